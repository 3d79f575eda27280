package gridwalk.runtime;

/** Tells when so little memory is left that the kernel would soon be unable to compile the cell that frees some. */
final class FreeMemory {
    private static final long RESERVE_BYTES = 24 << 20;

    /** A garbage collection must free this much beyond the reserve, or the next would be due at once. */
    private static final long SLACK_BYTES = 8 << 20;

    /** The recent peak of free memory decays over about this many polls. */
    private static final int LOOKS_REMEMBERED = 16;

    private static long recentlyFreeBytes;

    private FreeMemory() {}

    /**
     * Returns whether the heap would be full if it grew once more by as much as it just has. A loop can use up the
     * whole reserve between two polls, so this warns early. It is cheap, but counts garbage as used.
     */
    static boolean isFillingUp() {
        long free = freeBytes();
        long fall = Math.max(0, recentlyFreeBytes - free);
        recentlyFreeBytes = free + fall - fall / LOOKS_REMEMBERED;
        return free - fall < RESERVE_BYTES;
    }

    /** Returns whether the heap is full. If it seems so, this first collects the garbage, which can take a second. */
    static boolean isFull() {
        if (freeBytes() >= RESERVE_BYTES) {
            return false;
        }
        System.gc();
        return freeBytes() < RESERVE_BYTES + SLACK_BYTES;
    }

    private static long freeBytes() {
        Runtime java = Runtime.getRuntime();
        return java.maxMemory() - java.totalMemory() + java.freeMemory();
    }
}

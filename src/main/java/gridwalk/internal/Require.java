package gridwalk.internal;

import org.jspecify.annotations.Nullable;

/** Checks of arguments. Every message gives the name, the value and the rule. */
public final class Require {
    /** An allocation below this size is never checked, so that small work pays nothing. */
    private static final long SMALL_BYTES = 1 << 20;

    /** This much of the heap is left for short-lived objects, and for whoever shows the result. */
    private static final long SPARE_BYTES = 32 << 20;

    private Require() {}

    /** Returns the value if it is from {@code min} to {@code max}. */
    public static int between(String name, int value, int min, int max) {
        return (int) between(name, (long) value, min, max);
    }

    /** Returns the value if it is from {@code min} to {@code max}. */
    public static long between(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw broken(name, value, "from " + Words.count(min) + " to " + Words.count(max));
        }
        return value;
    }

    /** Returns the value if it is {@code min} or more. */
    public static int atLeast(String name, int value, int min) {
        if (value < min) {
            throw broken(name, value, "at least " + min);
        }
        return value;
    }

    /** Returns the value if it is not null. */
    public static <T> T present(String name, @Nullable T value) {
        if (value == null) {
            throw new IllegalArgumentException(name + " = null, but " + name + " must have a value");
        }
        return value;
    }

    /** Refuses an allocation that would take more than half of the heap, or more than is free, before it is tried. */
    public static void memory(String purpose, long bytes, String advice) {
        growth(purpose, bytes, bytes, advice);
    }

    /** Does what {@link #memory} does for something that grows by {@code addedBytes}, to {@code totalBytes}. */
    public static void growth(String purpose, long totalBytes, long addedBytes, String advice) {
        if (totalBytes < SMALL_BYTES) {
            return;
        }
        long half = Runtime.getRuntime().maxMemory() / 2;
        if (totalBytes > half) {
            throw new IllegalArgumentException(needs(purpose, totalBytes) + ", but at most half of Java's memory, "
                    + Words.count(half >> 20) + " MB, may be used: " + advice);
        }
        if (!fits(addedBytes)) {
            throw tooFull(purpose, totalBytes, totalBytes - addedBytes + freeBytes(), advice);
        }
    }

    /** Refuses an allocation that would take more of the heap than is free. It is for sizes that have a fixed limit. */
    public static void room(String purpose, long bytes) {
        if (bytes >= SMALL_BYTES && !fits(bytes)) {
            throw tooFull(purpose, bytes, freeBytes(), "ask for less");
        }
    }

    private static boolean fits(long bytes) {
        if (bytes > freeBytes()) {
            System.gc(); // Garbage counts as used until it has been collected.
        }
        return bytes <= freeBytes();
    }

    private static long freeBytes() {
        Runtime java = Runtime.getRuntime();
        long used = java.totalMemory() - java.freeMemory();
        return Math.max(0, java.maxMemory() - used - Math.min(SPARE_BYTES, java.maxMemory() / 4));
    }

    private static IllegalArgumentException tooFull(String purpose, long bytes, long free, String advice) {
        return new IllegalArgumentException(needs(purpose, bytes) + ", but only " + Words.count(free >> 20)
                + " MB of Java's memory is free: " + advice + ", or restart the kernel to let go of earlier values");
    }

    private static String needs(String purpose, long bytes) {
        return purpose + " needs " + Words.count((bytes >> 20) + 1) + " MB";
    }

    /** Returns the exception "name = value, but name must be rule". */
    public static IllegalArgumentException broken(String name, Object value, String rule) {
        return new IllegalArgumentException(name + " = " + value + ", but " + name + " must be " + rule);
    }
}

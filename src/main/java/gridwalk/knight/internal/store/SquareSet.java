package gridwalk.knight.internal.store;

import gridwalk.internal.Require;

/**
 * A set of squares of an endless board, small enough to hold millions.
 *
 * <p>The plane is cut into 8×8 patches, so a patch's squares are the 64 bits of one long. The patches in use sit in a
 * hash table with linear probing, where a slot with no bit set is free.
 */
public final class SquareSet {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L; // spreads neighbouring keys over the table

    private final int setsAlike;

    private long[] keys = new long[16];
    private long[] patches = new long[16];
    private int patchesInUse;

    /** Makes a set whose memory check counts only itself. */
    public SquareSet() {
        this(1);
    }

    /** Makes one of {@code setsAlike} sets. Its memory check assumes that they may all grow as large as this one. */
    SquareSet(int setsAlike) {
        this.setsAlike = setsAlike;
    }

    public boolean contains(int x, int y) {
        return (patches[slot(key(x, y))] & bit(x, y)) != 0;
    }

    /** Adds a square, and returns whether it was new. */
    public boolean add(int x, int y) {
        long key = key(x, y);
        int slot = slot(key);
        long before = patches[slot];
        keys[slot] = key;
        patches[slot] |= bit(x, y);
        if (before == 0 && ++patchesInUse > keys.length / 4 * 3) {
            grow();
        }
        return (before & bit(x, y)) == 0;
    }

    private static long key(int x, int y) {
        return ((long) (x >> 3) << 32) | Integer.toUnsignedLong(y >> 3);
    }

    private static long bit(int x, int y) {
        return 1L << (8 * (y & 7) + (x & 7));
    }

    /** Returns the slot that holds this patch, or the free one where it belongs. */
    private int slot(long key) {
        int mask = keys.length - 1;
        int slot = (int) (hash(key) >>> Long.numberOfLeadingZeros(mask));
        while (patches[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    /** Mixes twice. After one multiplication, the patches along a straight line would still fall in clumps. */
    private static long hash(long key) {
        long mixed = key * GOLDEN_RATIO;
        return (mixed ^ (mixed >>> 32)) * GOLDEN_RATIO;
    }

    private void grow() {
        long[] oldKeys = keys;
        long[] oldPatches = patches;
        long oldBytes = 2L * Long.BYTES * keys.length;
        Require.growth(
                "remembering where this walk has been",
                oldBytes + 2 * oldBytes * setsAlike,
                2 * oldBytes,
                "lower withLimit");
        keys = new long[2 * oldKeys.length];
        patches = new long[2 * oldPatches.length];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldPatches[old] != 0) {
                int slot = slot(oldKeys[old]);
                keys[slot] = oldKeys[old];
                patches[slot] = oldPatches[old];
            }
        }
    }
}

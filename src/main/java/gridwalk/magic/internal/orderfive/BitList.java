package gridwalk.magic.internal.orderfive;

/**
 * Turns bit sets into one list of pairs. Each pair is the <em>owner</em> of a set, which is any number that the caller
 * likes, and the position of one bit in it. To use it, call {@link #clear}, {@link #add} each set, then
 * {@link #spread}.
 *
 * <p>A loop over the bits of each set would find the same pairs. But most sets here have none, one or two, at random,
 * so each loop's exit would be a mispredicted branch. Instead the list is a branch-free queue: each entry stands for
 * its lowest bit, and appends its other bits as a new entry.
 */
final class BitList {
    private final int[] owners;
    private final long[] bits;
    private int size;

    /** Makes a list that can hold fewer than {@code capacity} bits. */
    BitList(int capacity) {
        owners = new int[capacity];
        bits = new long[capacity];
    }

    void clear() {
        size = 0;
    }

    /** Adds an owner's bits. They are always written, and the size grows only if one is set, which takes no branch. */
    void add(int owner, long setBits) {
        owners[size] = owner;
        bits[size] = setBits;
        size += (int) ((setBits | -setBits) >>> 63);
    }

    /** Gives every bit an entry of its own, in no promised order. */
    void spread() {
        for (int start = 0, end = size; start < end; start = end, end = size) {
            for (int i = start; i < end; i++) {
                add(owners[i], bits[i] & (bits[i] - 1));
            }
        }
    }

    int size() {
        return size;
    }

    int owner(int index) {
        return owners[index];
    }

    int bit(int index) {
        return Long.numberOfTrailingZeros(bits[index]);
    }
}

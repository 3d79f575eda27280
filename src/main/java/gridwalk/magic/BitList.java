package gridwalk.magic;

/**
 * The set bits of some words, as a list of pairs: which word, and which bit of it. It is cleared, given the words, and
 * spread, in that order.
 *
 * <p>A loop over the bits of each word would find the same pairs. But most words here have none, one or two, at random,
 * and the processor would spend its time on wrong guesses at where each such loop ends. So the list is a queue with
 * nothing to guess: each entry stands for its lowest bit, and sends the rest to the back.
 */
final class BitList {
    private final int[] words;
    private final long[] bits;
    private int size;

    /** Makes a list that can hold fewer than {@code capacity} bits. */
    BitList(int capacity) {
        words = new int[capacity];
        bits = new long[capacity];
    }

    void clear() {
        size = 0;
    }

    /** Adds a word. It is always written, and then kept or not, which takes no branch. */
    void add(int word, long setBits) {
        words[size] = word;
        bits[size] = setBits;
        size += (int) ((setBits | -setBits) >>> 63);
    }

    /** Gives every bit an entry of its own, in no promised order. */
    void spread() {
        for (int start = 0, end = size; start < end; start = end, end = size) {
            for (int i = start; i < end; i++) {
                add(words[i], bits[i] & (bits[i] - 1));
            }
        }
    }

    int size() {
        return size;
    }

    int word(int index) {
        return words[index];
    }

    int bit(int index) {
        return Long.numberOfTrailingZeros(bits[index]);
    }
}

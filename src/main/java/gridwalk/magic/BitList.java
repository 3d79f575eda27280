package gridwalk.magic;

/**
 * The set bits of an array of words, as a list of pairs: which word, and which bit of it.
 *
 * <p>A loop over the bits of each word would find the same pairs. But most words here have none, one or two, at random,
 * and the processor would spend its time on wrong guesses at where each such loop ends. So the list is made in sweeps
 * with nothing to guess: each takes one bit from every word that still has some.
 */
final class BitList {
    private final int[] words;
    private final int[] bits;
    private int size;

    /** Makes a list that can hold fewer than {@code capacity} bits. */
    BitList(int capacity) {
        words = new int[capacity];
        bits = new int[capacity];
    }

    /** Lists the set bits of the first {@code length} words, in no promised order, and clears them. */
    void takeFrom(long[] source, int length) {
        int end = 0;
        for (int word = 0; word < length; word++) {
            words[end] = word;
            end += oneIfAny(source[word]);
        }
        int start = 0;
        while (start < end) {
            int sweepEnd = end;
            for (int i = start; i < sweepEnd; i++) {
                int word = words[i];
                long rest = source[word];
                bits[i] = Long.numberOfTrailingZeros(rest);
                rest &= rest - 1;
                source[word] = rest;
                words[end] = word;
                end += oneIfAny(rest);
            }
            start = sweepEnd;
        }
        size = end;
    }

    /** Lets a loop always write an entry, and then keep it or not, without a branch. */
    private static int oneIfAny(long word) {
        return (int) ((word | -word) >>> 63);
    }

    int size() {
        return size;
    }

    int word(int index) {
        return words[index];
    }

    int bit(int index) {
        return bits[index];
    }
}

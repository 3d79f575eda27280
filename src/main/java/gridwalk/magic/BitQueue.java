package gridwalk.magic;

/**
 * Hands out the set bits of many words, one by one, each with its word's tag.
 *
 * <p>A loop over the bits of each word would do the same. But most words here have none, one or two, at random, and the
 * processor would spend its time on wrong guesses at where each loop ends. This queue has no such branch: it always
 * writes a word, and moves on only if the word had a bit; and a word with bits left goes to the back again.
 */
final class BitQueue {
    private final int[] tags;
    private final long[] words;
    private int head;
    private int tail;

    /** Makes a queue that can take fewer than {@code capacity} bits between one {@link #clear} and the next. */
    BitQueue(int capacity) {
        tags = new int[capacity];
        words = new long[capacity];
    }

    void clear() {
        head = 0;
        tail = 0;
    }

    void add(int tag, long word) {
        tags[tail] = tag;
        words[tail] = word;
        tail += (int) ((word | -word) >>> 63); // 1 unless the word is 0
    }

    boolean isEmpty() {
        return head == tail;
    }

    /** Returns the tag of the bit that {@link #takeBit} will give next. */
    int nextTag() {
        return tags[head];
    }

    /** Removes a bit, and returns its position in its word. */
    int takeBit() {
        int tag = tags[head];
        long word = words[head++];
        add(tag, word & (word - 1));
        return Long.numberOfTrailingZeros(word);
    }
}

package gridwalk.knight;

import gridwalk.internal.Require;
import java.util.Arrays;

/** A path kept as its moves. Each is an index into {@link Leaper#moves()}, and takes half a byte. */
final class MoveList {
    private static final int BITS = 4;
    private static final int PER_WORD = Long.SIZE / BITS;

    private long[] words = new long[16];
    private int size;

    void add(int move) {
        if (size / PER_WORD == words.length) {
            int capacity = words.length + words.length / 2;
            Require.memory(
                    "this walk's path",
                    (long) Long.BYTES * (words.length + capacity),
                    "ask for summary(), which keeps no path");
            words = Arrays.copyOf(words, capacity);
        }
        words[size / PER_WORD] |= (long) move << (size % PER_WORD * BITS);
        size++;
    }

    int get(int index) {
        return (int) (words[index / PER_WORD] >>> (index % PER_WORD * BITS)) & ((1 << BITS) - 1);
    }
}

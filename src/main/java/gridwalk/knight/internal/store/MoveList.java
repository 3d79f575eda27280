package gridwalk.knight.internal.store;

import gridwalk.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A path kept as its moves. Each is an index among the piece's moves, and takes half a byte if there are 16 or fewer,
 * and otherwise a byte. The list grows a page at a time, so a long path is never copied.
 */
public final class MoveList {
    private static final int PAGE_WORDS = 128;
    private static final int PAGES_PER_CHECK = 64;

    private final int bits;
    private final List<long[]> pages = new ArrayList<>();

    /** The latest moves, which wait here until they fill a word. */
    private long lastWord;

    private int size;

    /** Starts an empty path for a piece that has this many different moves, 256 at most. */
    public MoveList(int kinds) {
        bits = kinds <= 16 ? 4 : 8;
    }

    public void add(int move) {
        lastWord |= (long) move << shift(size);
        if (shift(++size) == 0) {
            store(word(size) - 1);
        }
    }

    public int get(int index) {
        return (int) (wordHolding(index) >>> shift(index)) & ((1 << bits) - 1);
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Takes the latest move off, and returns it. */
    public int removeLast() {
        int last = size - 1;
        int move = get(last);
        lastWord = wordHolding(last) ^ ((long) move << shift(last));
        size = last;
        return move;
    }

    private long wordHolding(int index) {
        int word = word(index);
        return word < word(size) ? pages.get(word / PAGE_WORDS)[word % PAGE_WORDS] : lastWord;
    }

    private int word(int index) {
        return (int) ((long) index * bits / Long.SIZE);
    }

    private int shift(int index) {
        return (index * bits) & (Long.SIZE - 1);
    }

    private void store(int word) {
        if (word / PAGE_WORDS == pages.size()) {
            if (pages.size() % PAGES_PER_CHECK == 0) {
                Require.growth(
                        "this walk's path",
                        (long) Long.BYTES * word,
                        Long.BYTES * PAGE_WORDS * PAGES_PER_CHECK,
                        "lower withLimit, or ask for summary(), which keeps a path only to retreat along it");
            }
            pages.add(new long[PAGE_WORDS]);
        }
        pages.get(word / PAGE_WORDS)[word % PAGE_WORDS] = lastWord;
        lastWord = 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveList list
                && size == list.size
                && lastWord == list.lastWord
                && Arrays.deepEquals(pages.toArray(), list.pages.toArray());
    }

    @Override
    public int hashCode() {
        return Objects.hash(size, lastWord, Arrays.deepHashCode(pages.toArray()));
    }
}

package gridwalk.knight;

import gridwalk.internal.Require;
import java.util.ArrayList;
import java.util.List;

/**
 * A path kept as its moves. Each is an index into {@link Leaper#moves()}, and takes half a byte. The list grows a page
 * at a time, so a long path is never copied.
 */
final class MoveList {
    private static final int BITS = 4;
    private static final int PAGE_BYTES = 1024;
    private static final int PAGE_MOVES = 2 * PAGE_BYTES;

    private final List<byte[]> pages = new ArrayList<>();
    private byte[] lastPage = {};
    private int size;

    void add(int move) {
        int place = size & (PAGE_MOVES - 1);
        if (place == 0) {
            addPage();
        }
        lastPage[place >> 1] |= (byte) (move << shift(place));
        size++;
    }

    int get(int index) {
        int place = index & (PAGE_MOVES - 1);
        return (pages.get(index / PAGE_MOVES)[place >> 1] >> shift(place)) & ((1 << BITS) - 1);
    }

    private static int shift(int place) {
        return (place & 1) * BITS;
    }

    private void addPage() {
        Require.memory("this walk's path", (pages.size() + 1L) * PAGE_BYTES, "ask for summary(), which keeps no path");
        lastPage = new byte[PAGE_BYTES];
        pages.add(lastPage);
    }
}

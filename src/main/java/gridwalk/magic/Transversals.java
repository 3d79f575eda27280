package gridwalk.magic;

import static gridwalk.magic.NumberSets.ORDER;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The 120 ways to pick one cell from each row and each column of a 5×5 square, and which two of them can be made its
 * diagonals by reordering the rows and columns.
 *
 * <p>A transversal is a permutation: the column that it picks in each row. Two are <em>partners</em> when they share one
 * cell, the centre, and their other cells are the corners of two rectangles. One is then the other with two pairs
 * swapped, so both are even permutations or both odd. The 60 even ones have ids from 0 and the 60 odd ones from 64, so
 * that a set of either kind fits in a long.
 */
final class Transversals {
    private static final int LAST = ORDER - 1;
    private static final int IDS = 2 * Long.SIZE;

    private static final byte[] ID_BY_KEY = new byte[Layout.KEYS];
    private static final long[] PARTNERS = new long[IDS];
    private static final byte[] SHARED_ROW = new byte[IDS * Long.SIZE];

    static {
        Map<Integer, int[]> byId = new HashMap<>();
        int[] nextId = {0, Long.SIZE};
        int[] columns = IntStream.range(0, ORDER).toArray();
        for (long rank = 0; rank < Permutations.count(ORDER); rank++) {
            int id = nextId[inversions(columns) % 2]++;
            fileUnderItsKeys(id, columns);
            byId.put(id, columns);
            columns = Permutations.next(columns);
        }
        byId.forEach((id, one) -> byId.forEach((otherId, other) -> {
            if (rectangles(one, other) == 2) {
                PARTNERS[id] |= bit(otherId);
                SHARED_ROW[id * Long.SIZE + otherId % Long.SIZE] = (byte) firstSharedRow(one, other);
            }
        }));
    }

    private Transversals() {}

    /** Returns the id of the transversal that has this {@linkplain Layout key}. */
    static int id(int key) {
        return ID_BY_KEY[key];
    }

    /** Returns 0 for an even permutation and 1 for an odd one. */
    static int parity(int id) {
        return id >>> 6;
    }

    /** Returns the transversal as a set of one, among those of its parity. */
    static long bit(int id) {
        return 1L << (id & 63);
    }

    /** Returns the set of its 15 partners. */
    static long partners(int id) {
        return PARTNERS[id];
    }

    /** Returns the row in which it meets a partner, given the position of that partner's {@link #bit}. */
    static int sharedRow(int id, int partner) {
        return SHARED_ROW[id * Long.SIZE + partner];
    }

    /** Any three of its inner cells, in any order, are a key. */
    private static void fileUnderItsKeys(int id, int[] columns) {
        int holds13 = columns[LAST] == LAST ? 1 : 0;
        int[] cells = IntStream.range(0, LAST)
                .filter(row -> columns[row] != LAST)
                .map(row -> Layout.cell(row, columns[row]))
                .toArray();
        for (long rank = 0; rank < Permutations.count(cells.length); rank++) {
            ID_BY_KEY[Layout.key(holds13, cells[0], cells[1], cells[2])] = (byte) id;
            Permutations.advance(cells);
        }
    }

    private static int inversions(int[] columns) {
        int inversions = 0;
        for (int row = 0; row < ORDER; row++) {
            for (int later = row + 1; later < ORDER; later++) {
                inversions += columns[row] > columns[later] ? 1 : 0;
            }
        }
        return inversions;
    }

    private static int rectangles(int[] one, int[] other) {
        int rectangles = 0;
        for (int row = 0; row < ORDER; row++) {
            for (int later = row + 1; later < ORDER; later++) {
                rectangles += one[row] == other[later] && one[later] == other[row] ? 1 : 0;
            }
        }
        return rectangles;
    }

    private static int firstSharedRow(int[] one, int[] other) {
        return IntStream.range(0, ORDER)
                .filter(row -> one[row] == other[row])
                .findFirst()
                .orElseThrow();
    }
}

package gridwalk.magic.internal.orderfive;

import static gridwalk.magic.internal.orderfive.NumberSets.ORDER;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The 120 ways to pick one cell from each row and each column of a 5×5 square, and which two of them can be made its
 * diagonals by reordering the rows and columns.
 *
 * <p>A transversal is a permutation: the column that it picks in each row. Two are <em>partners</em> when they share
 * one cell, the centre, and their other cells are the corners of two rectangles. One is then the other with two pairs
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
        for (int[] columns : arrangements(ORDER, ORDER)) {
            int id = nextId[inversions(columns) % 2]++;
            fileUnderItsKeys(id, columns);
            byId.put(id, columns);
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

    /** Returns the transversal's bit in a set of those that have its parity. */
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

    /** Indexes a transversal by each of its keys: any three of its inner cells, in any order. */
    private static void fileUnderItsKeys(int id, int[] columns) {
        int holds13 = columns[LAST] == LAST ? 1 : 0;
        int[] cells = IntStream.range(0, LAST)
                .filter(row -> columns[row] != LAST)
                .map(row -> Layout.cell(row, columns[row]))
                .toArray();
        for (int[] picks : arrangements(3, cells.length)) {
            ID_BY_KEY[Layout.key(holds13, cells[picks[0]], cells[picks[1]], cells[picks[2]])] = (byte) id;
        }
    }

    /** Returns every sequence of this length of different numbers from 0 to {@code bound - 1}. */
    private static List<int[]> arrangements(int length, int bound) {
        if (length == 0) {
            return List.of(new int[0]);
        }
        List<int[]> arrangements = new ArrayList<>();
        for (int[] shorter : arrangements(length - 1, bound)) {
            IntStream.range(0, bound)
                    .filter(next -> IntStream.of(shorter).noneMatch(used -> used == next))
                    .forEach(next -> arrangements.add(IntStream.concat(IntStream.of(shorter), IntStream.of(next))
                            .toArray()));
        }
        return arrangements;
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

package gridwalk.magic;

import static gridwalk.magic.NumberSets.ORDER;

import java.util.stream.IntStream;

/**
 * The 120 ways to pick one cell from each row and each column of a 5×5 square, and which two of them can be made its
 * diagonals by reordering the rows and columns.
 *
 * <p>A transversal is a permutation: the column that it picks in each row. Two are <em>partners</em> when they share one
 * cell, the centre, and their other cells are the corners of two rectangles. One is then the other with two pairs
 * swapped, so both are even permutations or both odd. There are 60 of each parity, so a set of either fits in a long.
 *
 * <p>A transversal is known by its <em>code</em>: its columns in rows 0 to 3, as the digits of a number in base 5.
 */
final class Transversals {
    private static final int CODES = ORDER * ORDER * ORDER * ORDER;

    private static final int[] PARITY = new int[CODES];
    private static final long[] BIT = new long[CODES];
    private static final long[] PARTNERS = new long[CODES];
    private static final long[][] PARTNERS_BY_ROW = new long[CODES][ORDER];

    static {
        int[][] all = IntStream.range(0, (int) Permutations.count(ORDER))
                .mapToObj(rank -> IntStream.of(Permutations.unrank(ORDER, rank))
                        .map(number -> number - 1)
                        .toArray())
                .toArray(int[][]::new);
        int[] numbered = new int[2];
        for (int[] columns : all) {
            int parity = inversions(columns) % 2;
            PARITY[code(columns)] = parity;
            BIT[code(columns)] = 1L << numbered[parity]++;
        }
        for (int[] one : all) {
            for (int[] other : all) {
                noteIfPartners(one, other);
            }
        }
    }

    private Transversals() {}

    static int code(int inRow0, int inRow1, int inRow2, int inRow3) {
        return ((inRow0 * ORDER + inRow1) * ORDER + inRow2) * ORDER + inRow3;
    }

    private static int code(int[] columns) {
        return code(columns[0], columns[1], columns[2], columns[3]);
    }

    /** Returns 0 for an even permutation and 1 for an odd one. */
    static int parity(int code) {
        return PARITY[code];
    }

    /** Returns the transversal as a set of one, among those of its parity. */
    static long bit(int code) {
        return BIT[code];
    }

    /** Returns the set of its 15 partners. */
    static long partners(int code) {
        return PARTNERS[code];
    }

    /** Returns the set of the three partners that meet it in this row. */
    static long partnersMeetingIn(int code, int row) {
        return PARTNERS_BY_ROW[code][row];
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

    private static void noteIfPartners(int[] one, int[] other) {
        int rectangles = 0;
        int sharedRow = 0;
        for (int row = 0; row < ORDER; row++) {
            if (one[row] == other[row]) {
                sharedRow = row;
            }
            for (int later = row + 1; later < ORDER; later++) {
                rectangles += one[row] == other[later] && one[later] == other[row] ? 1 : 0;
            }
        }
        if (rectangles == 2) {
            PARTNERS[code(one)] |= BIT[code(other)];
            PARTNERS_BY_ROW[code(one)][sharedRow] |= BIT[code(other)];
        }
    }
}

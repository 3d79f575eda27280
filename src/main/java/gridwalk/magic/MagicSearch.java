package gridwalk.magic;

import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The 3×3 magic squares, found by testing every permutation of 1 to 9. A permutation fills the square row by row.
 *
 * <p>The search goes once round the circle of permutations: it tests the one after the start first, wraps from the
 * last to the first, and tests the start itself last. So every start gives the same count, and a start that is
 * itself magic yields the <em>next</em> magic square.
 *
 * <pre>{@code
 * MagicSearch search = MagicSearch.after(2, 1, 4, 3, 6, 5, 8, 7, 9);
 * search.first()  // 2 7 6 / 9 5 1 / 4 3 8
 * search.count()  // 8
 * }</pre>
 */
public final class MagicSearch {
    private static final int CELLS = 9;
    private static final int PERMUTATIONS = 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2;
    private static final int LINE_SUM = (int) Magic.constant(3);

    /**
     * A magic square that the search met.
     *
     * @param tested how many permutations had been tested by then, this one included
     * @param square the magic square
     */
    public record Find(int tested, Grid square) {}

    private final int[] start;
    private final List<Find> finds;

    private MagicSearch(int[] start, List<Find> finds) {
        this.start = start;
        this.finds = List.copyOf(finds);
    }

    /**
     * Tests all 362,880 permutations, beginning with the one after {@code start}.
     *
     * @param start the numbers 1 to 9, once each, in any order
     * @return the finished search
     * @throws IllegalArgumentException if the start is not such a permutation
     */
    public static MagicSearch after(int... start) {
        requirePermutation(start);
        List<Find> finds = new ArrayList<>();
        int[] cells = start.clone();
        for (int tested = 1; tested <= PERMUTATIONS; tested++) {
            advance(cells);
            if (hasEqualLines(cells)) {
                finds.add(new Find(tested, Grid.square(cells)));
            }
        }
        return new MagicSearch(start.clone(), finds);
    }

    /** A faster {@link Permutations#advance}: five steps in six change only the bottom row, so those are unrolled. */
    static void advance(int[] cells) {
        int left = cells[6];
        int middle = cells[7];
        int right = cells[8];
        if (middle < right) {
            setBottomRow(cells, left, right, middle); // 1 2 3 becomes 1 3 2, and so for 2 1 3 and 3 1 2
        } else if (left < right) {
            setBottomRow(cells, right, left, middle); // 1 3 2 becomes 2 1 3
        } else if (left < middle) {
            setBottomRow(cells, middle, right, left); // 2 3 1 becomes 3 1 2
        } else {
            Permutations.advance(cells);
        }
    }

    private static void setBottomRow(int[] cells, int first, int second, int third) {
        cells[6] = first;
        cells[7] = second;
        cells[8] = third;
    }

    /** Tests the eight lines. A permutation has no repeats, so its sums are all that is left to check. */
    private static boolean hasEqualLines(int[] cells) {
        return cells[0] + cells[1] + cells[2] == LINE_SUM // the rows
                && cells[3] + cells[4] + cells[5] == LINE_SUM
                && cells[6] + cells[7] + cells[8] == LINE_SUM
                && cells[0] + cells[3] + cells[6] == LINE_SUM // the columns
                && cells[1] + cells[4] + cells[7] == LINE_SUM
                && cells[2] + cells[5] + cells[8] == LINE_SUM
                && cells[0] + cells[4] + cells[8] == LINE_SUM // the diagonals
                && cells[2] + cells[4] + cells[6] == LINE_SUM;
    }

    private static void requirePermutation(int[] start) {
        if (Require.present("start", start).length == 4 * 4) {
            throw new IllegalArgumentException("the start has 16 numbers, but it must have 9: a 4x4 square has "
                    + Words.count(Permutations.count(16)) + " permutations, and testing them would take many hours."
                    + " Census.squares(4) finds its magic squares without trying them all");
        }
        if (start.length != CELLS) {
            throw new IllegalArgumentException("the start has " + Words.count(start.length, "number")
                    + ", but it must have 9, one for each cell of a 3x3 square");
        }
        boolean[] seen = new boolean[CELLS + 1];
        for (int number : start) {
            if (number < 1 || number > CELLS) {
                throw new IllegalArgumentException(number + " is out of range: each number must be from 1 to 9");
            }
            if (seen[number]) {
                throw new IllegalArgumentException(number + " is repeated: each of 1 to 9 must appear once");
            }
            seen[number] = true;
        }
    }

    /** Returns the permutation that the search started after. */
    public int[] start() {
        return start.clone();
    }

    /** Returns the first magic square that the search met. */
    public Grid first() {
        return finds.get(0).square();
    }

    /** Returns how many magic squares there are, with turns and flips counted apart. */
    public int count() {
        return finds.size();
    }

    /** Returns how many permutations were tested. */
    public int tested() {
        return PERMUTATIONS;
    }

    /** Returns the magic squares in the order in which they were met, each with how far the search had gone. */
    public List<Find> finds() {
        return finds;
    }

    /** Returns whether the other is a search from the same start, since the start determines everything else. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MagicSearch search && Arrays.equals(start, search.start);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(start);
    }

    @Override
    public String toString() {
        return count() + " magic squares among the " + Words.count(tested()) + " permutations after "
                + Words.spaced(start) + "; the first came at test "
                + Words.count(finds.get(0).tested());
    }
}

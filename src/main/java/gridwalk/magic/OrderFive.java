package gridwalk.magic;

import static gridwalk.magic.NumberSets.NUMBERS;

import gridwalk.job.internal.Parallel;
import java.util.List;

/**
 * Counts the magic squares of order 5 without ever writing one down.
 *
 * <p>Forget the order of the rows and of the columns. What is left of a square is twelve {@linkplain NumberSets lines}:
 * five rows that share out the numbers, five columns that cross each row once, and two diagonals that cross each row
 * and each column once. The count finds these in four stages:
 *
 * <ol>
 *   <li>Choose the row and the column that hold 13: an {@link Anchor}. Each is a task of its own.
 *   <li>List the ways to finish the rows, and apart from them the ways to finish the columns: {@link Partitions}.
 *   <li>Pair the two lists wherever every row crosses every column: {@link SemiMagicJoin}.
 *   <li>In each such square, find the lines that cross every row and column ({@link DiagonalCandidates}), and count the
 *       pairs of them that can be its diagonals ({@link DiagonalCounter}).
 * </ol>
 *
 * <p>Replacing each number v by 26 - v keeps a square magic, so an anchor's count serves for its mirror too.
 */
final class OrderFive {
    /**
     * The ways to write down one find. Its rows are a middle one and two pairs. Any of the other four can go on top,
     * and either of the other pair second, which fixes the rest; either diagonal can start at the top left, which fixes
     * the columns; and rows and columns can change roles.
     */
    private static final int SQUARES_PER_FIND = 4 * 2 * 2 * 2;

    private OrderFive() {}

    /** Returns the number of magic squares with each centre: 1 at index 0, and so on. */
    static long[] countByCentre() {
        int[] lines = NumberSets.lines();
        List<Anchor> anchors = Anchor.upToMirroring(lines);
        List<long[]> finds = Parallel.map("Counting the magic squares of order 5", anchors.size(), () -> {
            SemiMagicJoin join = new SemiMagicJoin(lines);
            return task -> join.findsByCentre(anchors.get(task));
        });
        long[] squares = new long[NUMBERS];
        for (int task = 0; task < anchors.size(); task++) {
            boolean standsForTwo = !anchors.get(task).mirror().equals(anchors.get(task));
            for (int centre = 0; centre < NUMBERS; centre++) {
                long count = SQUARES_PER_FIND * finds.get(task)[centre];
                squares[centre] += count;
                if (standsForTwo) {
                    squares[NUMBERS - 1 - centre] += count;
                }
            }
        }
        return squares;
    }
}

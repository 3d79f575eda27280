package gridwalk.exercise;

import gridwalk.exercise.internal.comparison.Divergence;
import gridwalk.view.internal.paint.Board;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What a wrong answer tells of where to look in the input. */
record Clue(Divergence divergence, Function<Arguments, ?> solution) {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final int SHIFT = 1009;

    /**
     * Returns whether the answer's numbers are read from the squares of this argument, as those of a walk are. Counts
     * and indexes may be on the board by chance, so this adds a constant to every square and sees whether the
     * solution's answer rises by as much.
     */
    boolean namesSquaresOf(Arguments input, int index) {
        if (!(input.get(index, Object.class) instanceof int[][] board)
                || Arrays.asList(board).contains(null)
                || !isAllOn(board)) {
            return false;
        }
        Arguments raised = input.copy();
        for (int[] row : raised.board(index)) {
            Arrays.setAll(row, column -> row[column] + SHIFT);
        }
        Board due = divergence.expected().map(cell -> cell instanceof Integer number ? number + SHIFT : null);
        return Board.read(Attempt.of(() -> solution.apply(raised), PATIENCE).answer())
                .filter(answer -> cellsOf(answer).equals(cellsOf(due)))
                .isPresent();
    }

    private boolean isAllOn(int[][] board) {
        int[] numbers =
                Arrays.stream(board).flatMapToInt(Arrays::stream).sorted().toArray();
        List<?> due = cellsOf(divergence.expected());
        return !due.isEmpty()
                && due.stream().allMatch(cell -> cell instanceof Integer n && Arrays.binarySearch(numbers, n) >= 0);
    }

    private static List<?> cellsOf(Board board) {
        return IntStream.range(0, board.rows())
                .boxed()
                .flatMap(row -> board.row(row).stream())
                .toList();
    }
}

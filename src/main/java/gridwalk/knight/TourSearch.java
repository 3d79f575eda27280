package gridwalk.knight;

import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.job.Job;
import gridwalk.knight.internal.tour.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A finished search for a knight's tour, with every step that it took. Get one from {@link Tours}. */
public final class TourSearch {
    /** How the knight chooses. */
    public enum Method {
        /** It tries each free square in turn, and takes a jump back when that leads nowhere. */
        BACKTRACKING,
        /** It takes the free square with the fewest exits (onward jumps to free squares), and never goes back. */
        WARNSDORFF
    }

    /** Why a search ended. */
    public enum Result {
        /** Every square was visited. */
        TOUR,
        /** Every path was tried, so there is no tour from that start. */
        NONE,
        /** Warnsdorff's rule met a dead end. There may be a tour all the same. */
        STUCK,
        /** It stopped at its limit of about 100,000 steps. There may be a tour all the same. */
        GAVE_UP
    }

    /**
     * A square that the knight came to.
     *
     * @param row its row
     * @param column its column
     * @param number its place in the path, from 1
     * @param isBack whether the knight came by taking a jump back
     */
    public record Step(int row, int column, int number, boolean isBack) {}

    private static final int MAX_SIDE = 50;
    private static final int MAX_STEPS = 100_000;

    private final Rectangle board;
    private final Method method;
    private final int[][] numbers;
    private final List<Step> steps = new ArrayList<>();
    private final Result result;

    TourSearch(Rectangle board, int start, Method method) {
        Require.between("the longer side of a search", Math.max(board.rows(), board.columns()), 1, MAX_SIDE);
        this.board = board;
        this.method = method;
        numbers = new int[board.rows()][board.columns()];
        result = visit(start, 1);
    }

    /** Jumps to a square and searches on. If that finds {@link Result#NONE}, the board is left as it was. */
    private Result visit(int square, int number) {
        Job.stopIfInterrupted();
        int row = board.row(square);
        int column = board.column(square);
        numbers[row][column] = number;
        steps.add(new Step(row, column, number, false));
        if (number == board.area()) {
            return Result.TOUR;
        }
        if (method == Method.WARNSDORFF) {
            return freeFrom(square).stream()
                    .min(Comparator.comparingInt(next -> freeFrom(next).size()))
                    .map(next -> visit(next, number + 1))
                    .orElse(Result.STUCK);
        }
        for (int next : freeFrom(square)) {
            Result further = steps.size() < MAX_STEPS ? visit(next, number + 1) : Result.GAVE_UP;
            if (further != Result.NONE) {
                return further;
            }
            steps.add(new Step(row, column, number, true));
        }
        numbers[row][column] = 0;
        return Result.NONE;
    }

    private List<Integer> freeFrom(int square) {
        return IntStream.of(board.targets(square))
                .filter(target -> numbers[board.row(target)][board.column(target)] == 0)
                .boxed()
                .toList();
    }

    /** Returns how the knight chose. */
    public Method method() {
        return method;
    }

    /** Returns why it ended. */
    public Result result() {
        return result;
    }

    /** Returns its steps, the start first. */
    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    /** Returns the board as the search left it, with the path numbered from 1. */
    public Grid grid() {
        return Grid.of(numbers).emptyWhere(0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TourSearch search
                && board.equals(search.board)
                && method == search.method
                && steps.equals(search.steps);
    }

    @Override
    public int hashCode() {
        return Objects.hash(board, method, steps.get(0));
    }

    @Override
    public String toString() {
        long back = steps.stream().filter(Step::isBack).count();
        String effort = Words.count(steps.size() - 1 - back, "jump")
                + (back == 0 ? "" : ", " + Words.count(back) + " of them taken back");
        return (method == Method.WARNSDORFF ? "Warnsdorff's rule" : "Backtracking") + " on " + board.rows() + "×"
                + board.columns() + ", from row " + steps.get(0).row() + ", column "
                + steps.get(0).column() + ": "
                + switch (result) {
                    case TOUR -> "a tour";
                    case NONE -> "no tour";
                    case STUCK -> "stuck";
                    case GAVE_UP -> "gave up";
                }
                + " after " + effort;
    }
}

package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.range;
import static java.util.stream.IntStream.rangeClosed;

import gridwalk.exercise.Arguments;
import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.knight.Leaper;
import gridwalk.knight.Point;
import gridwalk.knight.TrappedKnight;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Boards for a knight. Each holds 1 to side² once. */
final class KnightBoards {
    static final int MAX_SIDE = 61;

    private static final List<Point> JUMPS = new Leaper(1, 2).moves();

    private KnightBoards() {}

    /** Returns the squares a jump away, whether they are on a board or not. */
    static Stream<Cell> reach(Cell from) {
        return JUMPS.stream().map(jump -> new Cell(from.row() + jump.y(), from.column() + jump.x()));
    }

    static Stream<Cell> reach(Cell from, int side) {
        return reach(from).filter(to -> Math.min(to.row(), to.column()) >= 0 && Math.max(to.row(), to.column()) < side);
    }

    static int[][] spiral(int side) {
        return TrappedKnight.initializeBoard(side / 2);
    }

    /** The first jump has only the board's highest numbers to choose from. */
    static int[][] inwardSpiral(int side) {
        int[][] outward = spiral(side);
        return Inputs.square(side, (row, column) -> side * side + 1 - outward[row][column]);
    }

    static int[][] shuffled(int side, Random random) {
        return Grid.square(Inputs.shuffled(rangeClosed(1, side * side), random)).toArray();
    }

    /** Numbers the squares along a Warnsdorff path, so that the knight's walk visits all of them or nearly. */
    static int[][] withLongWalk(int side) {
        int[][] board = new int[side][side];
        Function<Cell, Stream<Cell>> exits = from -> reach(from, side).filter(to -> board[to.row()][to.column()] == 0);
        Comparator<Cell> hardestToReach = Comparator.<Cell>comparingLong(
                        cell -> exits.apply(cell).count())
                .thenComparingDouble(
                        cell -> -Math.hypot(cell.row() - (side - 1) / 2.0, cell.column() - (side - 1) / 2.0));
        int number = 0;
        for (Optional<Cell> at = Optional.of(new Cell(side / 2, side / 2));
                at.isPresent();
                at = exits.apply(at.get()).min(hardestToReach)) {
            board[at.get().row()][at.get().column()] = ++number;
        }
        for (int[] row : board) {
            for (int column = 0; column < side; column++) {
                row[column] = row[column] == 0 ? ++number : row[column];
            }
        }
        return board;
    }

    /** Starts from every square of a small board. On a large one it takes those near each edge, and the middle. */
    static Stream<Arguments> fromEachPlace(int[][] board) {
        int side = board.length;
        int[] places =
                side <= 9 ? range(0, side).toArray() : new int[] {0, 1, 2, side / 2, side - 3, side - 2, side - 1};
        return Inputs.tuples(2, places).map(at -> Arguments.of(board, at[0], at[1]));
    }
}

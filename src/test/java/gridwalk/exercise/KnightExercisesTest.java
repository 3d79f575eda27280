package gridwalk.exercise;

import static gridwalk.Fixtures.rows;
import static gridwalk.exercise.Verdicts.assertRight;
import static gridwalk.exercise.Verdicts.assertWrong;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnightExercisesTest {
    private static final int[][] JUMPS = rows("1 2 / 2 1 / -1 2 / -2 1 / 1 -2 / 2 -1 / -1 -2 / -2 -1");

    private enum Slip {
        NONE,
        NO_EDGE_TEST,
        NO_ROW_ZERO,
        NO_START,
        PADDED,
        START_UNMARKED,
        STARTS_ON_ONE,
        OWN_SPIRAL,
        STOPS_AT_EDGE,
        FIRST_FREE,
        MARKS_THE_BOARD
    }

    @Test
    void rightMethodsAreRight() {
        assertRight(Check.ringEnd(ring -> (2 * ring + 1) * (2 * ring + 1)));
        assertRight(Check.spiral(n -> spiral(n, 1)));
        assertRight(Check.targets((board, row, column) ->
                targets(board, row, column, Slip.NONE).sorted().toArray()));
        assertRight(Check.walk(board -> walk(board, JUMPS, Slip.NONE)));
    }

    static Stream<?> mistakes() {
        return Stream.of(
                argumentSet(
                        "one over", "first number of the next ring", Check.ringEnd(r -> (2 * r + 1) * (2 * r + 1) + 1)),
                argumentSet("the ring's size", "how many squares this ring has", Check.ringEnd(r -> 8 * r)),
                argumentSet("the side", "the board's side", Check.ringEnd(r -> 2 * r + 1)),
                argumentSet(
                        "y flipped",
                        "upside down",
                        Check.spiral(n -> turned(n, (row, column) -> spiral(n, 1)[2 * n - row][column]))),
                argumentSet(
                        "board[x][y]",
                        "Rows and columns are swapped",
                        Check.spiral(n -> turned(n, (row, column) -> spiral(n, 1)[column][row]))),
                argumentSet(
                        "x flipped",
                        "turned or mirrored",
                        Check.spiral(n -> turned(n, (row, column) -> spiral(n, 1)[row][2 * n - column]))),
                argumentSet(
                        "up first",
                        "turned or mirrored",
                        Check.spiral(n -> turned(n, (row, column) -> spiral(n, 1)[column][2 * n - row]))),
                argumentSet("from 0", "The centre is 1", Check.spiral(n -> spiral(n, 0))),
                argumentSet("n rows", "2n + 1 rows", Check.spiral(n -> new int[n][n])),
                argumentSet("a corner missed", "off by one at a ring's corner", Check.spiral(n -> spiral(n, 1, -1))),
                argumentSet("a corner overrun", "A run is too long", Check.spiral(n -> spiral(n, 1, 1))),
                argumentSet(
                        "unsorted",
                        "Sort them",
                        Check.targets((board, row, column) -> targets(board, row, column, Slip.NONE)
                                .map(t -> -t)
                                .sorted()
                                .map(t -> -t)
                                .toArray())),
                argumentSet(
                        "x for the row",
                        "Rows and columns are swapped",
                        Check.targets((board, x, y) ->
                                targets(board, y, x, Slip.NONE).sorted().toArray())),
                argumentSet(
                        "padded to eight",
                        "unused places",
                        Check.targets((board, row, column) -> Arrays.copyOf(
                                targets(board, row, column, Slip.NONE).sorted().toArray(), 8))),
                argumentSet(
                        "> 0 for >= 0",
                        "row 0 and column 0 are on the board",
                        Check.targets((board, row, column) -> targets(board, row, column, Slip.NO_ROW_ZERO)
                                .sorted()
                                .toArray())),
                argumentSet(
                        "no edge test",
                        "Mind the edge",
                        Check.targets((board, row, column) -> targets(board, row, column, Slip.NO_EDGE_TEST)
                                .sorted()
                                .toArray())));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsNamed(String advice, Verdict verdict) {
        assertWrong(advice, verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "NO_EDGE_TEST, Mind the edge",
        "NO_ROW_ZERO, row 0 and column 0",
        "NO_START, begins with the start square",
        "PADDED, unused places",
        "START_UNMARKED, came back to a square",
        "STARTS_ON_ONE, not a spiral",
        "OWN_SPIRAL, not a spiral",
        "STOPS_AT_EDGE, stops only when no jump is left",
        "FIRST_FREE, take the lowest free number",
        "MARKS_THE_BOARD, changed its input in place"
    })
    void aSlipInTheWalkIsNamed(Slip slip, String advice) {
        assertWrong(advice, Check.walk(board -> walk(board, JUMPS, slip)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void aForgottenJumpIsNamed(int forgotten) {
        int[][] seven = IntStream.range(0, 8)
                .filter(i -> i != forgotten)
                .mapToObj(i -> JUMPS[i])
                .toArray(int[][]::new);
        assertWrong("all eight jumps", Check.walk(board -> walk(board, seven, Slip.NONE)));
    }

    private static int[][] spiral(int n, int first) {
        return spiral(n, first, 0);
    }

    /** Each ring is four runs: up, left, down and right. The last of them has {@code extra} squares too many. */
    private static int[][] spiral(int n, int first, int extra) {
        int[][] runs = rows("-1 0 / 0 -1 / 1 0 / 0 1");
        int[][] board = new int[2 * n + 1][2 * n + 1];
        int number = first;
        board[n][n] = number;
        for (int ring = 1; ring <= n; ring++) {
            int row = n + ring;
            int column = n + ring;
            for (int step = 0; step < 8 * ring + extra; step++) {
                int[] run = runs[Math.min(3, step / (2 * ring))];
                row += run[0];
                column += run[1];
                board[row][column] = ++number;
            }
        }
        return board;
    }

    private static int[][] turned(int n, IntBinaryOperator numberAt) {
        int side = 2 * n + 1;
        return Grid.square(IntStream.range(0, side * side)
                        .map(i -> numberAt.applyAsInt(i / side, i % side))
                        .toArray())
                .toArray();
    }

    private static List<Cell> reach(int side, Cell from, int[][] jumps, Slip slip) {
        int lowest = slip == Slip.NO_ROW_ZERO ? 1 : 0;
        return Arrays.stream(jumps)
                .map(jump -> new Cell(from.row() + jump[0], from.column() + jump[1]))
                .filter(to -> slip == Slip.NO_EDGE_TEST
                        || (Math.min(to.row(), to.column()) >= lowest && Math.max(to.row(), to.column()) < side))
                .toList();
    }

    private static IntStream targets(int[][] board, int row, int column, Slip slip) {
        return reach(board.length, new Cell(row, column), JUMPS, slip).stream()
                .mapToInt(to -> board[to.row()][to.column()]);
    }

    private static int[] walk(int[][] given, int[][] jumps, Slip slip) {
        int n = given.length / 2;
        int[][] board = slip == Slip.OWN_SPIRAL ? spiral(n, 1) : given;
        boolean[][] visited = new boolean[board.length][board.length];
        IntStream.Builder sequence = IntStream.builder();
        Optional<Cell> next = Optional.of(new Cell(n, n));
        for (int count = 0; next.isPresent(); count++) {
            Cell at = next.get();
            sequence.add(count == 0 && slip == Slip.STARTS_ON_ONE ? 1 : board[at.row()][at.column()]);
            visited[at.row()][at.column()] = count > 0 || slip != Slip.START_UNMARKED;
            if (slip == Slip.MARKS_THE_BOARD) {
                board[at.row()][at.column()] = 0;
            }
            List<Cell> reach = reach(board.length, at, jumps, slip);
            Stream<Cell> free = reach.stream().filter(to -> !visited[to.row()][to.column()]);
            next = slip == Slip.FIRST_FREE
                    ? free.findFirst()
                    : free.min(Comparator.comparingInt(to -> board[to.row()][to.column()]));
            if (slip == Slip.STOPS_AT_EDGE && reach.size() < 8) {
                break;
            }
        }
        int[] numbers = sequence.build().skip(slip == Slip.NO_START ? 1 : 0).toArray();
        return slip == Slip.PADDED ? Arrays.copyOf(numbers, board.length * board.length) : numbers;
    }
}

package gridwalk.exercise;

import static gridwalk.exercise.Verdicts.assertRight;
import static gridwalk.exercise.Verdicts.assertWrong;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SquareExercisesTest {
    private enum Slip {
        NONE,
        TRAILING_SPACE,
        ZERO_FOR_EMPTY,
        SWAPPED,
        NO_BREAK,
        BREAK_FROM_LAST,
        NO_WRAP
    }

    @Test
    void rightMethodsAreRight() {
        assertRight(Check.wrap((position, step, n) -> ((position + step) % n + n) % n));
        assertRight(Check.firstRun(SquareExercisesTest::firstRun));
        assertRight(Check.rowText(row -> joined(row).strip()));
        assertRight(Check.construct(construct(Slip.NONE)));
    }

    static Stream<?> mistakes() {
        return Stream.of(
                argumentSet("% on a negative step", "% keeps the sign", Check.wrap((at, step, n) -> (at + step) % n)),
                argumentSet(
                        "abs on a negative step",
                        "Math.abs mirrors",
                        Check.wrap((at, step, n) -> Math.abs(at + step) % n)),
                argumentSet("no wrap", "There is no wrap", Check.wrap((at, step, n) -> at + step)),
                argumentSet(
                        "one wrap",
                        "more than once",
                        Check.wrap((at, step, n) -> at + step < n ? at + step : at + step - n)),
                argumentSet("the 1 left out", "one short", Check.firstRun((n, a, b) -> firstRun(n, a, b) - 1)),
                argumentSet("the collision counted", "one over", Check.firstRun((n, a, b) -> firstRun(n, a, b) + 1)),
                argumentSet("always n", "not always n", Check.firstRun((n, a, b) -> n)),
                argumentSet("rows alone", "both 0 again", Check.firstRun((n, a, b) -> firstRun(n, a, 0))),
                argumentSet("a trailing space", "space at one end", Check.rowText(SquareExercisesTest::joined)),
                argumentSet("Arrays.toString", "brackets and commas", Check.rowText(Arrays::toString)),
                argumentSet(
                        "no spaces",
                        "Put one space",
                        Check.rowText(row -> joined(row).replace(" ", ""))));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsNamed(String advice, Verdict verdict) {
        assertWrong(advice, verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "TRAILING_SPACE, the spacing is not",
        "ZERO_FOR_EMPTY, An empty cell is written -1",
        "SWAPPED, Rows and columns are swapped",
        "NO_BREAK, The break step is missing",
        "BREAK_FROM_LAST, starts from the taken cell",
        "NO_WRAP, There is no wrap"
    })
    void aSlipInConstructIsNamed(Slip slip, String advice) {
        assertWrong(advice, Check.construct(construct(slip)));
    }

    private static int firstRun(int n, int a, int b) {
        int count = 1;
        while (count * a % n != 0 || count * b % n != 0) {
            count++;
        }
        return count;
    }

    private static String joined(int[] row) {
        return Arrays.stream(row).mapToObj(number -> number + " ").collect(Collectors.joining());
    }

    private static Check.Construct construct(Slip slip) {
        return (n, a, b, c, d) -> Arrays.stream(
                        slip == Slip.SWAPPED ? fill(slip, n, b, a, d, c) : fill(slip, n, a, b, c, d))
                .map(row -> Arrays.stream(row).map(number -> number > 0 || slip == Slip.ZERO_FOR_EMPTY ? number : -1))
                .map(row -> joined(row.toArray()))
                .map(row -> slip == Slip.TRAILING_SPACE ? row : row.strip())
                .toArray(String[]::new);
    }

    private static int[][] fill(Slip slip, int n, int a, int b, int c, int d) {
        int[][] square = new int[n][n];
        int wrap = slip == Slip.NO_WRAP ? Integer.MAX_VALUE : n;
        int row = 0;
        int column = 0;
        for (int number = 1; square[row][column] == 0; number++) {
            square[row][column] = number;
            int nextRow = (row + a) % wrap;
            int nextColumn = (column + b) % wrap;
            if (square[nextRow][nextColumn] != 0 && slip != Slip.NO_BREAK) {
                nextRow = ((slip == Slip.BREAK_FROM_LAST ? row : nextRow) + c) % wrap;
                nextColumn = ((slip == Slip.BREAK_FROM_LAST ? column : nextColumn) + d) % wrap;
            }
            row = nextRow;
            column = nextColumn;
        }
        return square;
    }
}

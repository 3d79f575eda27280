package gridwalk.exercise;

import static gridwalk.exercise.Verdicts.assertRight;
import static gridwalk.exercise.Verdicts.assertWrong;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.Arrays;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MagicExercisesTest {
    private enum Slip {
        NONE,
        IN_PLACE,
        NO_WRAP,
        NULL_AT_THE_END,
        NO_PIVOT_TEST,
        NO_REVERSE,
        NEIGHBOUR,
        EQUAL_PARTNER,
        PAST_THE_END
    }

    @Test
    void rightMethodsAreRight() {
        assertRight(Check.toSquare(items -> toSquare(items, 3, 1)));
        assertRight(Check.isMagic(square -> isMagic(square, "nothing")));
        assertRight(Check.pivot(MagicExercisesTest::pivot));
        assertRight(Check.next(items -> next(items, Slip.NONE)));
    }

    static Stream<?> mistakes() {
        return Stream.of(
                argumentSet("by columns", "column by column", Check.toSquare(items -> toSquare(items, 1, 3))),
                argumentSet("rows of four", "row i / 3", Check.toSquare(items -> toSquare(items, 4, 1))),
                argumentSet(
                        "order 3 alone",
                        "15 only for n = 3",
                        Check.isMagic(square -> square.length == 3 && isMagic(square, "nothing"))),
                argumentSet("never magic", "all eight lines", Check.isMagic(square -> false)),
                argumentSet("0 for no pivot", "the answer is -1", Check.pivot(items -> Math.max(0, pivot(items)))),
                argumentSet("the index after", "not the index after it", Check.pivot(items -> pivot(items) + 1)),
                argumentSet("the value", "not its value", Check.pivot(items -> items[pivot(items)])),
                argumentSet(
                        "from the left",
                        "Search from the right",
                        Check.pivot(items -> indexes(items)
                                .filter(i -> items[i] < items[i + 1])
                                .min()
                                .orElse(-1))),
                argumentSet(
                        "<= for <",
                        "Equal neighbours",
                        Check.pivot(items -> indexes(items)
                                .filter(i -> items[i] <= items[i + 1])
                                .max()
                                .orElse(-1))));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsNamed(String advice, Verdict verdict) {
        assertWrong(advice, verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "rows, Only rows fail",
        "columns, Only columns fail",
        "diagonal, Only the diagonal from the top left",
        "antidiagonal, Only the diagonal from the top right",
        "repeats, exactly once",
        "range, each of 1 to n²"
    })
    void aRuleThatTheMagicTestSkipsIsNamed(String skipped, String advice) {
        assertWrong(advice, Check.isMagic(square -> isMagic(square, skipped)));
    }

    @ParameterizedTest
    @CsvSource({
        "IN_PLACE, changed its input in place",
        "NO_WRAP, The wrap-around is lost",
        "NULL_AT_THE_END, The wrap-around is lost",
        "NO_PIVOT_TEST, The last permutation has no pivot",
        "NO_REVERSE, reverse the tail",
        "NEIGHBOUR, not always its neighbour",
        "EQUAL_PARTNER, Numbers may repeat",
        "PAST_THE_END, The last index is"
    })
    void aSlipInNextIsNamed(Slip slip, String advice) {
        assertWrong(advice, Check.next(items -> next(items, slip)));
    }

    private static int[][] toSquare(int[] items, int perRow, int perColumn) {
        int[][] square = new int[3][3];
        for (int i = 0; i < 9; i++) {
            square[i / 3][i % 3] = items[i / 3 * perRow + i % 3 * perColumn];
        }
        return square;
    }

    private static boolean isMagic(int[][] square, String skipped) {
        int n = square.length;
        int[] numbers = Arrays.stream(square).flatMapToInt(Arrays::stream).toArray();
        Map<String, Boolean> rules = Map.of(
                "rows", addUp(n, n, (line, i) -> square[line][i]),
                "columns", addUp(n, n, (line, i) -> square[i][line]),
                "diagonal", addUp(n, 1, (line, i) -> square[i][i]),
                "antidiagonal", addUp(n, 1, (line, i) -> square[i][n - 1 - i]),
                "repeats", Arrays.stream(numbers).distinct().count() == numbers.length,
                "range", Arrays.stream(numbers).allMatch(number -> number >= 1 && number <= n * n));
        return rules.entrySet().stream()
                .allMatch(rule -> rule.getValue() || rule.getKey().equals(skipped));
    }

    private static boolean addUp(int n, int lines, IntBinaryOperator cell) {
        return IntStream.range(0, lines)
                .allMatch(line ->
                        IntStream.range(0, n).map(i -> cell.applyAsInt(line, i)).sum() == (n * n * n + n) / 2);
    }

    private static IntStream indexes(int[] items) {
        return IntStream.range(0, items.length - 1);
    }

    private static int pivot(int[] items) {
        return indexes(items).filter(i -> items[i] < items[i + 1]).max().orElse(-1);
    }

    private static int[] next(int[] items, Slip slip) {
        int[] next = slip == Slip.IN_PLACE ? items : items.clone();
        int pivot = pivot(next);
        if (pivot < 0 && slip != Slip.NO_PIVOT_TEST) {
            Arrays.sort(next);
            return switch (slip) {
                case NO_WRAP -> items;
                case NULL_AT_THE_END -> null;
                default -> next;
            };
        }
        int partner = switch (slip) {
            case NEIGHBOUR -> pivot + 1;
            case PAST_THE_END -> next.length;
            default -> next.length - 1;
        };
        int held = next[pivot];
        while (next[partner] < held || (next[partner] == held && slip != Slip.EQUAL_PARTNER)) {
            partner--;
        }
        next[pivot] = next[partner];
        next[partner] = held;
        if (slip != Slip.NO_REVERSE) {
            Arrays.sort(next, pivot + 1, next.length);
        }
        return next;
    }
}

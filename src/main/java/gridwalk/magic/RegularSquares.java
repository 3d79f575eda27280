package gridwalk.magic;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Constructs pandiagonal squares of order 7, which are too rare for a search to find, from two orthogonal Latin
 * squares. Write each number, less 1, as two digits in base 7. Let each digit stay the same along lines of some slope
 * that is not a row's, a column's or a diagonal's. Then every line that must add up has each digit once.
 */
final class RegularSquares {
    static final int ORDER = 7;

    private static final int UNSET = -1;

    private RegularSquares() {}

    /** Returns a square that agrees with the given numbers for each pair of slopes that allows one. */
    static Stream<Grid> agreeingWith(Grid given) {
        return slopes().boxed()
                .flatMap(high ->
                        slopes().filter(low -> low != high).boxed().flatMap(low -> build(given, high, low).stream()));
    }

    private static IntStream slopes() {
        return IntStream.rangeClosed(2, ORDER - 2);
    }

    private static Optional<Grid> build(Grid given, int highSlope, int lowSlope) {
        return digits(given, highSlope, number -> (number - 1) / ORDER)
                .flatMap(high -> digits(given, lowSlope, number -> (number - 1) % ORDER)
                        .map(low -> Grid.square(given.cells()
                                .mapToInt(
                                        cell -> ORDER * high[lineOf(cell, highSlope)] + low[lineOf(cell, lowSlope)] + 1)
                                .toArray())));
    }

    /** Returns a different digit for each line of a slope, unless the given numbers forbid that. */
    private static Optional<int[]> digits(Grid given, int slope, IntUnaryOperator digitOf) {
        int[] digits = new int[ORDER];
        Arrays.fill(digits, UNSET);
        for (Cell cell :
                given.cells().filter(each -> given.at(each).isPresent()).toList()) {
            int digit = digitOf.applyAsInt(given.get(cell.row(), cell.column()));
            int line = lineOf(cell, slope);
            if (digits[line] != digit && (digits[line] != UNSET || has(digits, digit))) {
                return Optional.empty();
            }
            digits[line] = digit;
        }
        var spare = IntStream.range(0, ORDER)
                .filter(digit -> !has(digits, digit))
                .boxed()
                .toList()
                .iterator();
        return Optional.of(IntStream.of(digits)
                .map(digit -> digit == UNSET ? spare.next() : digit)
                .toArray());
    }

    private static boolean has(int[] digits, int digit) {
        return IntStream.of(digits).anyMatch(each -> each == digit);
    }

    /** The middle line goes through the centre, so with nothing given the square is associative too. */
    private static int lineOf(Cell cell, int slope) {
        return Math.floorMod(cell.column() + slope * (cell.row() - ORDER / 2), ORDER);
    }
}

package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.range;

import gridwalk.exercise.Arguments;
import gridwalk.exercise.Exercise;
import gridwalk.grid.Grid;
import gridwalk.magic.Magic;
import gridwalk.magic.Permutations;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The exercises on magic squares. */
public final class MagicExercises {
    /** What a magic square must satisfy. */
    private enum Rule {
        ROWS,
        COLUMNS,
        DIAGONAL,
        ANTIDIAGONAL,
        NO_REPEATS,
        RANGE
    }

    private MagicExercises() {}

    public static Exercise<int[][]> toSquare() {
        Random random = Inputs.seeded();
        Stream<Arguments> inputs = LongStream.concat(LongStream.of(0, 362_879), random.longs(200, 0, 362_880))
                .mapToObj(rank -> Arguments.of(Permutations.unrank(9, rank)));
        return Exercise.of(
                        List.of("items"), inputs, in -> Grid.square(in.array(0)).toArray())
                .withFaultySolution(
                        "Your numbers run down the columns, but they should run along the rows.",
                        in -> Inputs.square(3, (row, column) -> in.array(0)[3 * column + row]));
    }

    public static Exercise<Boolean> isMagic() {
        Stream<Arguments> inputs = NearlyMagic.SQUARES.stream().map(square -> Arguments.of(square.toArray()));
        return Exercise.judgedBy(List.of("square"), inputs, boolean.class, MagicExercises::contradiction)
                .withFaultySolution(
                        "Your method finds only 3×3 squares magic. Work from n: a line adds up to (n³ + n) / 2.",
                        in -> in.board(0).length == 3 && obeysAllBut(in))
                .withFaultySolution(
                        "Equal sums are not enough: each of 1 to n² must appear exactly once.",
                        in -> obeysAllBut(in, Rule.NO_REPEATS, Rule.RANGE))
                .withFaultySolution(
                        "A number that appears twice gets past your method.", in -> obeysAllBut(in, Rule.NO_REPEATS))
                .withFaultySolution(
                        "A number outside 1 to n² gets past your method.", in -> obeysAllBut(in, Rule.RANGE))
                .withFaultySolution(
                        "The rows' sums make no difference to your method.", in -> obeysAllBut(in, Rule.ROWS))
                .withFaultySolution(
                        "The columns' sums make no difference to your method.", in -> obeysAllBut(in, Rule.COLUMNS))
                .withFaultySolution(
                        "The diagonal from the top left makes no difference to your method.",
                        in -> obeysAllBut(in, Rule.DIAGONAL))
                .withFaultySolution(
                        "The diagonal from the top right makes no difference to your method.",
                        in -> obeysAllBut(in, Rule.ANTIDIAGONAL))
                .withFaultySolution(
                        "The two diagonals make no difference to your method.",
                        in -> obeysAllBut(in, Rule.DIAGONAL, Rule.ANTIDIAGONAL));
    }

    /** A bare true or false beside the other would not say which line matters. */
    private static Optional<String> contradiction(Arguments in, boolean answer) {
        Grid square = Grid.of(in.board(0));
        return answer == Magic.isMagic(square)
                ? Optional.empty()
                : Optional.of("It should return " + !answer + ". " + Magic.report(square));
    }

    private static boolean obeysAllBut(Arguments in, Rule... skipped) {
        return Stream.of(Rule.values()).allMatch(rule -> List.of(skipped).contains(rule) || obeys(in.board(0), rule));
    }

    private static boolean obeys(int[][] square, Rule rule) {
        int n = square.length;
        return switch (rule) {
            case ROWS -> range(0, n).allMatch(row -> addsUp(n, i -> square[row][i]));
            case COLUMNS -> range(0, n).allMatch(column -> addsUp(n, i -> square[i][column]));
            case DIAGONAL -> addsUp(n, i -> square[i][i]);
            case ANTIDIAGONAL -> addsUp(n, i -> square[i][n - 1 - i]);
            case NO_REPEATS -> Grid.of(square).repeatedNumber().isEmpty();
            case RANGE -> Grid.of(square).numbers().allMatch(number -> number >= 1 && number <= n * n);
        };
    }

    private static boolean addsUp(int n, IntUnaryOperator line) {
        return range(0, n).map(line).sum() == Magic.constant(n);
    }
}

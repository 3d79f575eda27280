package gridwalk.classroom.mutation;

import static java.util.stream.IntStream.range;
import static java.util.stream.IntStream.rangeClosed;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import gridwalk.grid.Grid;
import gridwalk.grid.Symmetry;
import gridwalk.magic.Magic;
import gridwalk.magic.Permutations;
import gridwalk.numbers.Numbers;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * For each exercise, far more of the inputs that its text allows than its check tries: all of them where that is quick,
 * and otherwise random ones. They are chosen apart from the check's, and in a plainer way.
 */
final class AllowedInputs {
    private final Random random = new Random(2);

    private AllowedInputs() {}

    static Stream<List<Object>> of(String check) {
        return new AllowedInputs().choose(check);
    }

    private Stream<List<Object>> choose(String check) {
        return switch (check) {
            case "wrap" -> sized(100_000, 1, 100, n -> input(below(n), between(-1000, 1000), n));
            case "firstRun" -> sized(100_000, 1, 100, n -> input(n, below(n), below(n)));
            case "rowText" -> sized(10_000, 1, 100, n -> input(random.ints(n).toArray()));
            case "construct" ->
                rangeClosed(1, 10)
                        .boxed()
                        .flatMap(n -> range(0, n * n * n * n)
                                .mapToObj(
                                        code -> input(n, code / n / n / n, code / n / n % n, code / n % n, code % n)));
            case "willFill" -> sized(100_000, 2, 100, n -> input(n, below(n), below(n), below(n), below(n)));
            case "toSquare" -> sized(20_000, 9, 9, n -> input(shuffled(n)));
            case "isMagic" ->
                Stream.concat(
                        Stream.iterate(shuffled(9), Permutations::next)
                                .limit(362_880)
                                .map(items -> input(Grid.square(items).toArray())),
                        sized(60_000, 1, 12, n -> input(spoilt(n))));
            case "pivot", "next" ->
                sized(100_000, 1, 9, n -> {
                    int most = random.nextBoolean() ? between(1, n) : 1_000_000;
                    return input(random.ints(n, -most, most + 1).toArray());
                });
            case "ringEnd" -> each(rangeClosed(0, 1000));
            case "spiral" -> each(rangeClosed(0, 50));
            case "targets" ->
                sized(20_000, 1, 20, n -> input(Grid.square(shuffled(n * n)).toArray(), below(n), below(n)));
            case "walk" ->
                sized(
                        4000,
                        0,
                        30,
                        n -> input(
                                Grid.square(shuffled((2 * n + 1) * (2 * n + 1))).toArray()));
            case "exits" -> sized(30_000, 1, 20, n -> input(board(n, between(1, 5)), below(n), below(n)));
            case "gcd" ->
                sized(100_000, 1, 100_000, n -> input(between(0, n), between(0, n)))
                        .filter(in -> (int) in.get(0) + (int) in.get(1) > 0);
            case "lcm" ->
                sized(100_000, 1, 100_000, n -> input(between(1, n), between(1, n)))
                        .filter(in -> Numbers.lcm((int) in.get(0), (int) in.get(1)) <= 10_000_000);
            case "inverse" -> sized(30_000, 2, 10_000, n -> input(between(0, 10_000), n));
            case "constant" -> each(rangeClosed(1, 50_000));
            case "turn" -> sized(5000, 1, 20, n -> input(board(n, between(1, 1000))));
            case "siamese" -> each(rangeClosed(1, 99).filter(n -> n % 2 == 1));
            case "doublyEven" -> each(rangeClosed(4, 100).filter(n -> n % 4 == 0));
            case "moveCount", "keepsColour" -> range(1, 101 * 101).mapToObj(code -> input(code / 101, code % 101));
            case "diagonalNumber" -> sized(100_000, 0, 1000, n -> input(between(0, n), between(0, n)));
            case "spiralNumber" -> sized(100_000, 0, 1000, n -> input(between(-n, n), between(-n, n)));
            case "ringOf" -> each(IntStream.concat(rangeClosed(1, 100_000), random.ints(100_000, 1, 1_000_001)));
            case "zigzag" -> each(rangeClosed(0, 5000));
            case "primes" -> each(IntStream.concat(rangeClosed(1, 3000), random.ints(100, 1, 50_001)));
            default -> throw new IllegalArgumentException(check);
        };
    }

    /** Makes inputs of random sizes, of which small ones are the likeliest. */
    private Stream<List<Object>> sized(int count, int least, int most, IntFunction<List<Object>> ofSize) {
        return range(0, count)
                .mapToObj(i -> ofSize.apply(least - 1 + (int) Math.pow(most - least + 2, random.nextDouble())));
    }

    private static Stream<List<Object>> each(IntStream numbers) {
        return numbers.mapToObj(number -> input(number));
    }

    private static List<Object> input(Object first, Object... rest) {
        return Lists.asList(first, rest);
    }

    private int below(int n) {
        return random.nextInt(n);
    }

    private int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    private int[] shuffled(int count) {
        int[] numbers = rangeClosed(1, count).toArray();
        Collections.shuffle(Ints.asList(numbers), random);
        return numbers;
    }

    private int[][] board(int side, int most) {
        return Grid.square(random.ints((long) side * side, -most, most + 1).toArray())
                .toArray();
    }

    /** Returns a magic square after up to two random changes. Orders 1 and 2 get any small numbers. */
    private int[][] spoilt(int n) {
        if (n <= 2) {
            return board(n, 4);
        }
        int[][] square =
                List.of(Symmetry.values()).get(below(8)).apply(Magic.square(n)).toArray();
        for (int changes = below(3); changes > 0; changes--) {
            int[] row = square[below(n)];
            int[] other = square[below(n)];
            int column = below(n);
            int otherColumn = below(n);
            int amount = random.nextBoolean() ? other[column] - row[column] : between(-n, n);
            switch (below(3)) {
                case 0 -> Collections.swap(Arrays.asList(square), column, otherColumn);
                case 1 -> {
                    row[column] += amount;
                    other[column] -= amount;
                }
                default -> {
                    row[column] += amount;
                    other[column] -= amount;
                    row[otherColumn] -= amount;
                    other[otherColumn] += amount;
                }
            }
        }
        return square;
    }
}

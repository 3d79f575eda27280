package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.rangeClosed;

import com.google.common.primitives.Ints;
import gridwalk.exercise.Arguments;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ways to choose inputs. Every random choice is seeded, so a check says the same on every computer. */
final class Inputs {
    private static final int RUN_AT_THE_TOP = 40;

    private Inputs() {}

    static Random seeded() {
        return new Random(1);
    }

    /** Returns a random number from 1 to {@code most}. Short numbers are as likely as long ones. */
    static int upTo(int most, Random random) {
        return (int) Math.pow(most + 1.0, random.nextDouble());
    }

    /**
     * Returns, in rising order, every number from {@code least} to {@code dense}, random ones beyond, the edge cases,
     * and a run of the largest, where rounding goes wrong for only some.
     */
    static Stream<Arguments> numbers(int least, int dense, int most, int... edges) {
        Random random = seeded();
        IntStream larger = IntStream.generate(() -> upTo(most, random))
                .filter(number -> number > dense)
                .limit(30);
        return each(Stream.of(
                        rangeClosed(least, dense),
                        larger,
                        IntStream.of(edges),
                        rangeClosed(most - RUN_AT_THE_TOP, most))
                .flatMapToInt(group -> group)
                .distinct()
                .sorted());
    }

    static Stream<Arguments> each(IntStream numbers) {
        return numbers.mapToObj(number -> Arguments.of(number));
    }

    /** Returns every list of this length that can be made of the values, in dictionary order. */
    static Stream<int[]> tuples(int length, int... values) {
        if (length == 0) {
            return Stream.of(new int[0]);
        }
        return tuples(length - 1, values)
                .flatMap(start -> IntStream.of(values).mapToObj(last -> Ints.concat(start, new int[] {last})));
    }

    /**
     * Returns lists of numbers up to {@code most} that expose a cache with a careless key. Some of them collide when
     * their digits are joined, or under a hash code, or as 100a + b.
     */
    static Stream<int[]> lookAlikes(int length, int most) {
        return tuples(
                length,
                IntStream.of(0, 1, 2, 10, 11, 31, 32, 100, 101, 1000)
                        .filter(number -> number <= most)
                        .toArray());
    }

    /** Returns numbers that change when cast to a narrower type, overflow when negated, or square to 0 in an int. */
    static int[] extremes() {
        return new int[] {-1, 0, 128, 256, 65_536, -65_536, Integer.MAX_VALUE, Integer.MIN_VALUE};
    }

    /** Returns every pair of numbers from {@code least} to {@code most}. */
    static Stream<int[]> pairs(int least, int most) {
        return tuples(2, rangeClosed(least, most).toArray());
    }

    /** Joins groups of lists, drops repeats, and puts first those whose largest number is nearest to 0. */
    static Stream<int[]> smallestFirst(List<Stream<int[]>> groups) {
        return firstOfEach(groups.stream().flatMap(group -> group), Ints::asList)
                .sorted(Comparator.comparingInt(
                        numbers -> IntStream.of(numbers).map(Math::abs).max().orElse(0)));
    }

    /** Keeps the first candidate of each kind. */
    static <T> Stream<T> firstOfEach(Stream<T> candidates, Function<T, ?> kind) {
        Map<Object, T> firsts = new LinkedHashMap<>();
        candidates.forEachOrdered(candidate -> firsts.putIfAbsent(kind.apply(candidate), candidate));
        return firsts.values().stream();
    }

    /** Makes each number of a list an argument of its own. */
    static Arguments spread(int... numbers) {
        return Arguments.of(numbers[0], IntStream.of(numbers).skip(1).boxed().toArray());
    }

    static int[] shuffled(IntStream numbers, Random random) {
        int[] items = numbers.toArray();
        Collections.shuffle(Ints.asList(items), random);
        return items;
    }

    /** Returns the square that holds a function of its row and column. */
    static int[][] square(int side, IntBinaryOperator numberAt) {
        int[][] square = new int[side][side];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                square[row][column] = numberAt.applyAsInt(row, column);
            }
        }
        return square;
    }
}

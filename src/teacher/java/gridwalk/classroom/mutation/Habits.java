package gridwalk.classroom.mutation;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Guesses which inputs an exercise's text allows from what all the inputs of its checks have in common, such as that
 * no number is negative, that {@code a < n}, or that a board has no number twice.
 */
final class Habits {
    /** A pattern in fewer inputs is more likely a gap in the check than a rule. Only signs are inferred from so few. */
    private static final int INPUTS_FOR_A_RULE = 8;

    private Habits() {}

    static Predicate<List<Object>> of(List<List<Object>> inputs) {
        List<Predicate<List<Object>>> habits = new ArrayList<>();
        List<Object> first = inputs.get(0);
        for (int index = 0; index < first.size(); index++) {
            habits.addAll(signsOf(index));
            if (inputs.size() >= INPUTS_FOR_A_RULE) {
                habits.addAll(first.get(index) instanceof Number ? ordersOf(index, first) : shapesOf(index, first));
            }
        }
        habits.removeIf(habit -> !inputs.stream().allMatch(habit));
        return input -> habits.stream().allMatch(habit -> habit.test(input));
    }

    private static List<Predicate<List<Object>>> signsOf(int index) {
        return List.of(
                input -> least(input.get(index)) >= 0,
                input -> least(input.get(index)) > 0,
                input -> size(input.get(index)) > 0);
    }

    /** Compares a number with each other number, and with the length of each array. */
    private static List<Predicate<List<Object>>> ordersOf(int index, List<Object> first) {
        List<Predicate<List<Object>>> orders = new ArrayList<>();
        IntStream.range(0, first.size()).forEach(other -> {
            ToDoubleFunction<Object> bound = first.get(other) instanceof Number ? Habits::least : Habits::size;
            orders.add(input -> least(input.get(index)) < bound.applyAsDouble(input.get(other)));
            orders.add(input -> least(input.get(index)) <= bound.applyAsDouble(input.get(other)));
        });
        return orders;
    }

    private static List<Predicate<List<Object>>> shapesOf(int index, List<Object> first) {
        int size = size(first.get(index));
        double greatest = greatest(first.get(index));
        return List.of(
                input -> size(input.get(index)) == size,
                input -> greatest(input.get(index)) == greatest,
                input -> isSorted(numbers(input.get(index))),
                input -> hasNoRepeat(numbers(input.get(index))));
    }

    private static boolean isSorted(double[] numbers) {
        return IntStream.range(1, numbers.length).allMatch(index -> numbers[index - 1] <= numbers[index]);
    }

    private static boolean hasNoRepeat(double[] numbers) {
        Arrays.sort(numbers);
        return IntStream.range(1, numbers.length).allMatch(index -> numbers[index - 1] < numbers[index]);
    }

    private static double least(Object value) {
        return numbersIn(value).min().orElse(Double.POSITIVE_INFINITY);
    }

    private static double greatest(Object value) {
        return numbersIn(value).max().orElse(Double.NEGATIVE_INFINITY);
    }

    private static double[] numbers(Object value) {
        return numbersIn(value).toArray();
    }

    private static DoubleStream numbersIn(Object value) {
        if (value instanceof Number number) {
            return DoubleStream.of(number.doubleValue());
        } else if (value instanceof int[] numbers) {
            return Arrays.stream(numbers).asDoubleStream();
        } else if (value instanceof List<?> list) {
            return numbersIn(list.toArray());
        }
        return isArray(value)
                ? IntStream.range(0, size(value)).boxed().flatMapToDouble(index -> numbersIn(Array.get(value, index)))
                : DoubleStream.empty();
    }

    private static int size(Object value) {
        if (value instanceof String text) {
            return text.length();
        } else if (value instanceof List<?> list) {
            return list.size();
        }
        return isArray(value) ? Array.getLength(value) : 1;
    }

    private static boolean isArray(Object value) {
        return value != null && value.getClass().isArray();
    }
}

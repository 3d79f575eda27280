package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.range;
import static java.util.stream.IntStream.rangeClosed;

import com.google.common.primitives.Ints;
import gridwalk.exercise.Arguments;
import gridwalk.exercise.Exercise;
import gridwalk.magic.PermutationStep;
import gridwalk.magic.Permutations;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The exercises on the next permutation. */
public final class PermutationExercises {
    private static final int MAX_LENGTH = 9;
    private static final int MAX_NUMBER = 1_000_000;
    private static final String LOST_WRAP = "The wrap-around is lost: after the last permutation comes the first.";

    private PermutationExercises() {}

    public static Exercise<Integer> pivot() {
        return Exercise.of(List.of("items"), arrangements(), in -> step(in).pivot())
                .withFaultySolution("With no pivot, the answer is -1, not 0.", in -> Math.max(0, step(in).pivot()))
                .withFaultySolution(
                        "Equal neighbours do not make a pivot: it must be smaller than the next.",
                        in -> rises(in.array(0), 0).max().orElse(-1))
                .withFaultySolution(
                        "Your answer is the first such index, but the pivot is the last.",
                        in -> rises(in.array(0), 1).min().orElse(-1))
                .withFaultySolution(
                        "Every answer is one too high. Return the index of the smaller number, or -1.",
                        in -> step(in).pivot() + 1)
                .withFaultySolution(
                        "Return the pivot's index, not its value.",
                        in -> step(in).wraps() ? -1 : in.array(0)[step(in).pivot()])
                .withFaultySolution(
                        "Index 0 can be the pivot too.", in -> step(in).pivot() == 0 ? -1 : step(in).pivot())
                .withFaultySolution(
                        "When there is no pivot, your method reaches outside the array. The answer is then -1.",
                        in -> pivotOrOutOfBounds(in.array(0)));
    }

    /** Returns the indexes after which the numbers rise by at least this much. */
    private static IntStream rises(int[] items, int least) {
        return range(0, items.length - 1).filter(i -> items[i + 1] - items[i] >= least);
    }

    private static int pivotOrOutOfBounds(int[] items) {
        return rises(items, 1).max().orElseThrow(ArrayIndexOutOfBoundsException::new);
    }

    public static Exercise<int[]> next() {
        return Exercise.of(List.of("items"), arrangements(), in -> Permutations.next(in.array(0)))
                .withFaultySolution(LOST_WRAP, in -> step(in).wraps() ? in.array(0) : Permutations.next(in.array(0)))
                .withFaultySolution(LOST_WRAP, in -> step(in).wraps() ? null : Permutations.next(in.array(0)))
                .withFaultySolution(
                        "The last permutation has no pivot, and there your method reaches outside the array. It wraps round:"
                                + " reverse all of it.",
                        in -> next(in.array(0), pivotOrOutOfBounds(in.array(0)), step(in).partner()))
                .withFaultySolution(
                        "The swap is right, but in your result the tail is not reversed.",
                        in -> step(in).wraps() ? Permutations.next(in.array(0)) : Ints.toArray(step(in).swapped()))
                .withFaultySolution(
                        "The pivot swaps with the smallest larger number in the tail, which is not always its neighbour.",
                        in -> next(in.array(0), step(in).pivot(), step(in).pivot() + 1))
                .withFaultySolution(
                        "Numbers may repeat, and the pivot's partner must be larger than it, not equal.",
                        in -> next(in.array(0), step(in).pivot(), lastAtLeast(in.array(0), step(in).pivot())));
    }

    /** Swaps the pivot, if there is one, with this partner, and reverses the tail. */
    private static int[] next(int[] items, int pivot, int partner) {
        if (pivot >= 0) {
            Collections.swap(Ints.asList(items), pivot, partner);
        }
        Ints.reverse(items, pivot + 1, items.length);
        return items;
    }

    private static int lastAtLeast(int[] items, int pivot) {
        return range(0, items.length)
                .filter(i -> pivot < 0 || items[i] >= items[pivot])
                .max()
                .orElseThrow();
    }

    private static PermutationStep step(Arguments in) {
        return Permutations.step(in.array(0));
    }

    private static Stream<Arguments> arrangements() {
        Random random = Inputs.seeded();
        return rangeClosed(1, MAX_LENGTH)
                .boxed()
                .flatMap(length -> Stream.of(
                                everyPattern(length),
                                withEachPivot(length, random),
                                Inputs.lookAlikes(length, length <= 3 ? MAX_NUMBER : 0))
                        .flatMap(group -> group))
                .map(items -> Arguments.of(items));
    }

    /** Returns every way that so few numbers can rise, fall and repeat; those without repeats first. */
    private static Stream<int[]> everyPattern(int length) {
        if (length > 5) {
            return Stream.of(
                    rangeClosed(1, length).toArray(),
                    range(0, length).map(i -> length - i).toArray());
        }
        return Inputs.tuples(length, rangeClosed(1, length).toArray())
                .filter(items -> IntStream.of(items).max().orElseThrow() == kindsIn(items))
                .sorted(Comparator.comparingLong(items -> -kindsIn(items)));
    }

    private static long kindsIn(int[] items) {
        return IntStream.of(items).distinct().count();
    }

    /** Makes the tail fall from each index on. The numbers are digits, or negative, or far apart, or at the limits. */
    private static Stream<int[]> withEachPivot(int length, Random random) {
        List<IntSupplier> kinds = List.of(
                () -> random.nextInt(10),
                () -> random.nextInt(-3, 3),
                () -> random.nextInt(-MAX_NUMBER, MAX_NUMBER),
                () -> (random.nextBoolean() ? 1 : -1) * (MAX_NUMBER - random.nextInt(3)));
        return kinds.stream()
                .flatMap(kind -> range(0, length).mapToObj(tail -> {
                    int[] items = IntStream.generate(kind).limit(length).toArray();
                    Ints.sortDescending(items, tail, length);
                    return items;
                }));
    }
}

package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.range;
import static java.util.stream.IntStream.rangeClosed;

import com.google.common.primitives.Ints;
import gridwalk.exercise.Arguments;
import gridwalk.exercise.Exercise;
import gridwalk.numbers.Numbers;
import gridwalk.torus.UniformStep;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The exercises on divisors, inverses and primes. */
public final class NumberExercises {
    private static final int MAX_OPERAND = 100_000;
    private static final int MAX_LCM = 10_000_000;
    private static final int MAX_MODULUS = 10_000;

    private NumberExercises() {}

    public static Exercise<Integer> gcd() {
        Stream<int[]> edges = Stream.concat(
                Inputs.tuples(2, 0, 1, 128, 32_768, 65_536, 99_991, MAX_OPERAND), Inputs.tuples(2, 46_368, 75_025));
        Stream<Arguments> inputs = Inputs.smallestFirst(List.of(
                        Inputs.pairs(0, 30),
                        Inputs.lookAlikes(2, MAX_OPERAND),
                        edges,
                        randomPairs().limit(300)))
                .filter(pair -> pair[0] + pair[1] > 0)
                .map(Inputs::spread);
        return Exercise.of(List.of("a", "b"), inputs, NumberExercises::gcd)
                .withFaultySolution(
                        "Every number divides 0, so gcd(a, 0) is a, not 1.", in -> hasZero(in) ? 1 : gcd(in))
                .withFaultySolution(
                        "Every number divides 0, so gcd(a, 0) is a, not 0.", in -> hasZero(in) ? 0 : gcd(in))
                .withMistake(
                        "A gcd is never 0. Do you return the last remainder, and not the last divisor?",
                        (in, answer) -> answer == 0 && !hasZero(in));
    }

    private static int gcd(Arguments in) {
        return (int) Numbers.gcd(in.number(0), in.number(1));
    }

    private static boolean hasZero(Arguments in) {
        return in.number(0) == 0 || in.number(1) == 0;
    }

    /** Few inputs have a large answer, since counting up to it is a right method too. 78,125 gives the largest. */
    public static Exercise<Integer> lcm() {
        Stream<int[]> edges = Stream.concat(
                Inputs.tuples(2, 1, 128, 60_000, 65_536, 78_125, 80_000, MAX_OPERAND),
                Inputs.tuples(2, 202, 3137, 3163, 99_002));
        Stream<int[]> overflowing = randomPairs()
                .filter(pair -> (long) pair[0] * pair[1] > Integer.MAX_VALUE)
                .filter(pair ->
                        Numbers.lcm(pair[0], pair[1]) > MAX_LCM / 2 && Numbers.lcm(pair[0], pair[1]) <= MAX_LCM);
        Stream<int[]> modest = randomPairs().filter(pair -> Numbers.lcm(pair[0], pair[1]) <= 2 * MAX_OPERAND);
        Stream<int[]> distant = IntStream.of(1, 2, 3, 7, 30, 101).boxed().flatMap(NumberExercises::slowestToMeet);
        Stream<Arguments> inputs = Inputs.smallestFirst(List.of(
                        Inputs.pairs(1, 30),
                        Inputs.lookAlikes(2, 101),
                        edges,
                        distant,
                        modest.limit(200),
                        overflowing.limit(8)))
                .filter(pair -> Ints.min(pair) > 0 && Numbers.lcm(pair[0], pair[1]) <= MAX_LCM)
                .map(Inputs::spread);
        return Exercise.of(List.of("a", "b"), inputs, in -> (int) Numbers.lcm(in.number(0), in.number(1)))
                .withFaultySolution(
                        "a × b is too large for an int. Divide before you multiply.",
                        in -> in.number(0) * in.number(1) / gcd(in))
                .withFaultySolution(
                        "a × b is a common multiple, but not always the least.", in -> in.number(0) * in.number(1));
    }

    /** Returns the pairs with this gcd whose lcm is the most multiples away, where a capped search gives up. */
    private static Stream<int[]> slowestToMeet(int gcd) {
        int most = (int) Math.sqrt((double) MAX_LCM / gcd);
        return Stream.of(new int[] {gcd * most, gcd * (most - 1)}, new int[] {gcd * (most - 1), gcd * most});
    }

    /** Two random numbers seldom share much, so these are given a common factor. */
    private static Stream<int[]> randomPairs() {
        Random random = Inputs.seeded();
        return Stream.generate(() -> Inputs.upTo(MAX_OPERAND / 2, random))
                .map(factor -> IntStream.generate(() -> factor * Inputs.upTo(MAX_OPERAND / factor, random))
                        .limit(2)
                        .toArray());
    }

    public static Exercise<Integer> inverse() {
        Random random = Inputs.seeded();
        Stream<int[]> edges = Inputs.tuples(2, 0, 1, 2, 9972, 9973, MAX_MODULUS - 1, MAX_MODULUS);
        Stream<int[]> any =
                Stream.generate(() -> new int[] {Inputs.upTo(MAX_MODULUS, random), Inputs.upTo(MAX_MODULUS, random)});
        Stream<Arguments> inputs = Inputs.smallestFirst(
                        List.of(Inputs.pairs(0, 40), Inputs.lookAlikes(2, MAX_MODULUS), edges, any.limit(400)))
                .filter(pair -> pair[1] >= 2)
                .map(Inputs::spread);
        return Exercise.of(List.of("a", "n"), inputs, NumberExercises::inverse)
                .withFaultySolution(
                        "When there is no inverse, the answer is -1, not 0.", in -> Math.max(0, inverse(in)))
                .withFaultySolution(
                        "Your method misses the inverse when that is n - 1.",
                        in -> inverse(in) == in.number(1) - 1 ? -1 : inverse(in))
                .withFaultySolution(
                        "An a above n can have an inverse too: only its remainder matters.",
                        in -> in.number(0) > in.number(1) ? -1 : inverse(in));
    }

    private static int inverse(Arguments in) {
        return (int) Numbers.inverse(in.number(0), in.number(1)).orElse(-1);
    }

    public static Exercise<Boolean> willFill() {
        return Exercise.of(List.of("n", "a", "b", "c", "d"), steps(), NumberExercises::fills)
                .withFaultySolution(
                        "Your method says no whenever ad - bc is negative, but its sign does not matter.",
                        in -> fills(in) && determinant(in) > 0)
                .withFaultySolution(
                        "It is not enough that ad - bc is no multiple of n: the two must share no factor.",
                        in -> determinant(in) % in.number(0) != 0)
                .withFaultySolution(
                        "It is not enough that ad - bc is not 0: it must share no factor with n.",
                        in -> determinant(in) != 0);
    }

    /**
     * Returns every input up to n = 6, and beyond that the edge cases and one input for each factor that ad - bc can
     * share with n, with each sign.
     */
    private static Stream<Arguments> steps() {
        Random random = Inputs.seeded();
        return rangeClosed(2, 100).boxed().flatMap(n -> {
            Function<int[], Arguments> withN = both -> Arguments.of(n, both[0], both[1], both[2], both[3]);
            if (n <= 6) {
                return Inputs.tuples(4, range(0, n).toArray()).map(withN);
            }
            Stream<Arguments> any = Stream.generate(() -> random.ints(4, 0, n).toArray())
                    .limit(4L * n)
                    .map(withN);
            return Stream.concat(
                    Inputs.firstOfEach(any, in -> Numbers.gcd(determinant(in), n) * Integer.signum(determinant(in))),
                    (n == 12 ? Inputs.lookAlikes(4, n - 1) : Inputs.tuples(4, 0, n - 1)).map(withN));
        });
    }

    private static boolean fills(Arguments in) {
        return UniformStep.of(in.number(0), in.number(1), in.number(2), in.number(3), in.number(4))
                .forecast()
                .full();
    }

    private static int determinant(Arguments in) {
        return in.number(1) * in.number(4) - in.number(2) * in.number(3);
    }

    /** There is only one very large limit, since plain trial division is right too, and takes long. */
    public static Exercise<int[]> primes() {
        IntStream limits =
                IntStream.concat(rangeClosed(1, 300), IntStream.of(961, 997, 1000, 1024, 2209, 4999, 50_000));
        return Exercise.of(List.of("limit"), Inputs.each(limits), in -> Numbers.primesUpTo(in.number(0)))
                .withFaultySolution(
                        "1 is not a prime.", in -> Ints.concat(new int[] {1}, Numbers.primesUpTo(in.number(0))))
                .withFaultySolution(
                        "0 and 1 are not primes.",
                        in -> Ints.concat(new int[] {0, 1}, Numbers.primesUpTo(in.number(0))))
                .withFaultySolution(
                        "The limit itself counts, if it is a prime.", in -> Numbers.primesUpTo(in.number(0) - 1))
                .withFaultySolution(
                        "When the limit is the square of a prime, it has to be crossed out too.",
                        in -> primesAnd(in.number(0), number -> number == in.number(0) && isSquareOfPrime(number)))
                .withFaultySolution(
                        "The squares of primes, such as 4 and 9, get past your method.",
                        in -> primesAnd(in.number(0), NumberExercises::isSquareOfPrime));
    }

    private static int[] primesAnd(int limit, IntPredicate isLetThrough) {
        return rangeClosed(2, limit).filter(isLetThrough.or(Numbers::isPrime)).toArray();
    }

    private static boolean isSquareOfPrime(int number) {
        int root = (int) Math.sqrt(number);
        return root * root == number && Numbers.isPrime(root);
    }
}

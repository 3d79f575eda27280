package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.range;
import static java.util.stream.IntStream.rangeClosed;

import com.google.common.primitives.Ints;
import gridwalk.exercise.Arguments;
import gridwalk.exercise.Exercise;
import gridwalk.internal.Words;
import gridwalk.numbers.Numbers;
import gridwalk.torus.SquareConstruction;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The exercises on the square filled by a wrap-around step. */
public final class SquareExercises {
    private static final String ADDS_N_ONCE =
            "Your answer goes wrong on a long step backward, which can go round several times.";

    private SquareExercises() {}

    public static Exercise<Integer> wrap() {
        return Exercise.of(List.of("position", "step", "n"), moves(), in -> Math.floorMod(unwrapped(in), in.number(2)))
                .withFaultySolution(
                        "In Java, % keeps the sign: -1 % 5 is -1, but with n = 5, one before position 0 is position 4.",
                        in -> unwrapped(in) % in.number(2))
                .withFaultySolution(
                        "Your answer mirrors a negative position; it does not wrap it. One before 0 is n - 1, not 1.",
                        in -> Math.abs(unwrapped(in)) % in.number(2))
                .withFaultySolution(
                        "There is no wrap: after position n - 1 comes position 0.", SquareExercises::unwrapped)
                .withFaultySolution(
                        "A long step can go round more than once.",
                        in -> unwrapped(in) - Integer.signum(Math.floorDiv(unwrapped(in), in.number(2))) * in.number(2))
                .withFaultySolution(
                        ADDS_N_ONCE,
                        in -> unwrapped(in) < 0 ? unwrapped(in) + in.number(2) : unwrapped(in) % in.number(2))
                .withFaultySolution(ADDS_N_ONCE, in -> (unwrapped(in) + in.number(2)) % in.number(2));
    }

    private static Stream<Arguments> moves() {
        Random random = Inputs.seeded();
        Stream<int[]> small = rangeClosed(1, 6)
                .boxed()
                .flatMap(n -> rangeClosed(0, 3 * n)
                        .boxed()
                        .flatMap(step -> range(0, n)
                                .boxed()
                                .flatMap(at -> Stream.of(new int[] {at, step, n}, new int[] {at, -step, n}))));
        Stream<int[]> edges = rangeClosed(1, 100)
                .boxed()
                .flatMap(n -> IntStream.of(1, n, 999, 1000, -1, -n, -999, -1000)
                        .boxed()
                        .flatMap(step ->
                                IntStream.of(0, random.nextInt(n), n - 1).mapToObj(at -> new int[] {at, step, n})));
        Stream<int[]> any =
                random.ints(500, 1, 101).mapToObj(n -> new int[] {random.nextInt(n), random.nextInt(-1000, 1001), n});
        return Inputs.smallestFirst(List.of(small, edges, any)).map(Inputs::spread);
    }

    private static int unwrapped(Arguments in) {
        return in.number(0) + in.number(1);
    }

    public static Exercise<Integer> firstRun() {
        return Exercise.of(List.of("n", "a", "b"), steps(), SquareExercises::runLength)
                .withFaultySolution(
                        "The run is not always n long: it can come back to the corner sooner.", in -> in.number(0))
                .withFaultySolution(
                        "The run ends only when the row and the column are both 0 again, not when one of them is.",
                        in -> Math.min(
                                runLength(in.number(0), in.number(1), 0), runLength(in.number(0), 0, in.number(2))))
                .withFaultySolution(
                        "The column makes no difference to your method, but it must be 0 again too.",
                        in -> runLength(in.number(0), in.number(1), 0))
                .withFaultySolution(
                        "You are one short. Count the numbers placed, the 1 included.", in -> runLength(in) - 1)
                .withFaultySolution(
                        "You are one over. The step that lands on a taken cell places no number.",
                        in -> runLength(in) + 1);
    }

    /** What matters about a step is which factors its two parts share with n, so each n has one step of every kind. */
    private static Stream<Arguments> steps() {
        Random random = Inputs.seeded();
        return rangeClosed(1, 100).boxed().flatMap(n -> {
            Stream<int[]> mixed = Inputs.tuples(
                    2,
                    Inputs.firstOfEach(
                                    IntStream.of(Inputs.shuffled(range(0, n), random))
                                            .boxed(),
                                    part -> Numbers.gcd(part, n))
                            .mapToInt(part -> part)
                            .toArray());
            Stream<int[]> steps = n <= 12 ? Inputs.pairs(0, n - 1) : Stream.concat(Inputs.tuples(2, 1, n - 1), mixed);
            return steps.map(step -> Arguments.of(n, step[0], step[1]));
        });
    }

    private static int runLength(Arguments in) {
        return runLength(in.number(0), in.number(1), in.number(2));
    }

    private static int runLength(int n, int a, int b) {
        return (int) (n / Numbers.gcd(n, Numbers.gcd(a, b)));
    }

    public static Exercise<String> rowText() {
        return Exercise.of(List.of("row"), rows().map(row -> Arguments.of(row)), SquareExercises::spaced)
                .withFaultySolution(
                        "There is a space at the end. Spaces go only between numbers.", in -> spaced(in) + " ")
                .withFaultySolution(
                        "There is a space at the start. Spaces go only between numbers.", in -> " " + spaced(in))
                .withFaultySolution("Leave out the brackets and commas.", in -> Arrays.toString(in.array(0)))
                .withFaultySolution(
                        "Put one space between each two numbers.",
                        in -> spaced(in).replace(" ", ""));
    }

    private static Stream<int[]> rows() {
        Random random = Inputs.seeded();
        Stream<int[]> small = rangeClosed(1, 4).boxed().flatMap(length -> Inputs.tuples(length, 1, 2, -1, 0, 12));
        Stream<int[]> extreme = Stream.concat(Inputs.lookAlikes(2, 1000), Inputs.tuples(2, Inputs.extremes()));
        Stream<int[]> larger = rangeClosed(1, 100)
                .mapToObj(length -> random.ints(length)
                        .map(number -> number >> random.nextInt(32))
                        .toArray());
        return Stream.of(small, extreme, larger).flatMap(group -> group);
    }

    private static String spaced(Arguments in) {
        return Words.spaced(in.array(0));
    }

    public static Exercise<String[]> construct() {
        return Exercise.of(
                        List.of("n", "a", "b", "c", "d"),
                        constructions(),
                        in -> construct(in, in.number(3), in.number(4)))
                .withFaultySolution(
                        "The numbers are right, but each row has a space at its end.",
                        in -> withEachRow(in, row -> row + " "))
                .withFaultySolution(
                        "An empty cell is written -1, not 0.", in -> withEachRow(in, row -> row.replace("-1", "0")))
                .withFaultySolution(
                        "In your result, rows and columns are swapped.",
                        in -> new SquareConstruction()
                                .construct(in.number(0), in.number(2), in.number(1), in.number(4), in.number(3)))
                .withFaultySolution(
                        "The break step never places a number: when the cell is taken, try c down and d right before you stop.",
                        in -> construct(in, 0, 0))
                .withFaultySolution(
                        "The break step starts from the taken cell, not from the last number.",
                        in -> construct(in, in.number(3) - in.number(1), in.number(4) - in.number(2)));
    }

    /**
     * Returns every input up to n = 6, and beyond that the edge cases, every step with a random break step, and every
     * break step with a random step.
     */
    private static Stream<Arguments> constructions() {
        Random random = Inputs.seeded();
        return rangeClosed(1, 10).boxed().flatMap(n -> {
            Stream<int[]> partnered = Inputs.pairs(0, n - 1)
                    .flatMap(pair -> Stream.of(
                            Ints.concat(pair, random.ints(2, 0, n).toArray()),
                            Ints.concat(random.ints(2, 0, n).toArray(), pair)));
            Stream<int[]> steps = n <= 6
                    ? Inputs.tuples(4, range(0, n).toArray())
                    : Stream.concat(Inputs.tuples(4, 0, 1, n - 1), partnered);
            return steps.map(both -> Arguments.of(n, both[0], both[1], both[2], both[3]));
        });
    }

    private static String[] withEachRow(Arguments in, UnaryOperator<String> change) {
        return Stream.of(construct(in, in.number(3), in.number(4))).map(change).toArray(String[]::new);
    }

    private static String[] construct(Arguments in, int c, int d) {
        int n = in.number(0);
        return new SquareConstruction()
                .construct(n, in.number(1), in.number(2), Math.floorMod(c, n), Math.floorMod(d, n));
    }
}

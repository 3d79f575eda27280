package gridwalk.exercise;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import gridwalk.exercise.Verdict.Status;
import gridwalk.exercise.internal.Cause;
import gridwalk.exercise.internal.lessons.ConstructionExercises;
import gridwalk.exercise.internal.lessons.KnightExercises;
import gridwalk.exercise.internal.lessons.MagicExercises;
import gridwalk.exercise.internal.lessons.NumberExercises;
import gridwalk.exercise.internal.lessons.PermutationExercises;
import gridwalk.exercise.internal.lessons.PlaneExercises;
import gridwalk.exercise.internal.lessons.SpiralExercises;
import gridwalk.exercise.internal.lessons.SquareExercises;
import gridwalk.internal.Require;
import gridwalk.trace.internal.replay.Finding;
import gridwalk.view.Picture;
import gridwalk.view.Show;
import gridwalk.view.internal.paint.Drawing;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/**
 * The lessons' checks. Each takes a student's method as a lambda, and answers "not attempted", "right", or with the
 * smallest input that fails.
 *
 * <pre>{@code
 * int[][] mySpiral(int n) { return Check.todo(); }
 * Check.spiral(n -> mySpiral(n))
 * }</pre>
 *
 * <p>A null in place of the lambda is refused with an {@link IllegalArgumentException}. To make your own check, see
 * {@link Exercise}.
 */
public final class Check {
    /** A method from three whole numbers to one. */
    @FunctionalInterface
    public interface OfThreeNumbers {
        /** Calls the method. */
        int apply(int first, int second, int third);
    }

    /** A method like the contest's {@code construct}. */
    @FunctionalInterface
    public interface Construct {
        /** Calls the method. */
        String[] apply(int n, int a, int b, int c, int d);
    }

    /** A method from a square of a board to some numbers. */
    @FunctionalInterface
    public interface Targets {
        /** Calls the method. */
        int[] apply(int[][] board, int row, int column);
    }

    /** A method that foretells whether a square fills. */
    @FunctionalInterface
    public interface WillFill {
        /** Calls the method. */
        boolean test(int n, int a, int b, int c, int d);
    }

    /** A method from a square of a board to a count. */
    @FunctionalInterface
    public interface Exits {
        /** Calls the method. */
        int apply(int[][] board, int row, int column);
    }

    /** A check is run again and again, and making its inputs can take longer than trying them. */
    private static final LoadingCache<Supplier<?>, Object> RECENT = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(2)
            .softValues()
            .build(CacheLoader.from(Supplier::get));

    private Check() {}

    /** Stands in for the body of a method that is not written yet. A check then answers "not attempted". */
    @SuppressWarnings({"TypeParameterUnusedInFormals", "DoNotCallSuggester"}) // It must fit any return type.
    public static <T> T todo() {
        throw new NotAttempted();
    }

    /** Draws what a student's code returns, or says briefly why there is nothing to draw. */
    public static Picture draw(Supplier<?> code) {
        return drawn(Require.present("code", code));
    }

    private static <T> Picture drawn(Supplier<T> code) {
        Attempt<T> attempt = Attempt.of(code, Exercise.PATIENCE.multipliedBy(4));
        if (attempt.isUntouchedStub()) {
            return Evidence.notAttempted(attempt, "Your own result is drawn here once you have written the method.");
        }
        if (attempt.failure() == null) {
            return Show.picture(attempt.answer());
        }
        Drawing run = OwnRun.draw(code, attempt, Finding::ofReturn).orElseGet(Drawing::stack);
        return new Verdict(Status.WRONG, "Your code " + attempt.describeFailure(), run)
                .because(Cause.of(attempt.failure()), "");
    }

    /**
     * Runs the JUnit 5 tests of a class. The verdict names each that fails, and opens the trace of the first.
     *
     * <pre>{@code
     * class WrapTest { @Test void wrapsBack() { assertEquals(4, myWrap(0, -1, 5)); } }
     * Check.tests(WrapTest.class)
     * }</pre>
     */
    public static Verdict tests(Class<?> type) {
        JunitRun run = new JunitRun(Require.present("type", type));
        return run.announced(run.verdict());
    }

    /** Checks (position, step, n) → where that step ends, wrapped into 0 to n - 1. */
    public static Verdict wrap(OfThreeNumbers method) {
        return check(method, SquareExercises::wrap, ofThree(method));
    }

    /** Checks (n, a, b) → how many numbers are placed before the first collision. */
    public static Verdict firstRun(OfThreeNumbers method) {
        return check(method, SquareExercises::firstRun, ofThree(method));
    }

    /** Checks row → its numbers joined by single spaces. */
    public static Verdict rowText(Function<int[], String> method) {
        return check(method, SquareExercises::rowText, in -> method.apply(in.array(0)));
    }

    /** Checks (n, a, b, c, d) → the contest's strings. */
    public static Verdict construct(Construct method) {
        return check(
                method,
                SquareExercises::construct,
                in -> method.apply(in.number(0), in.number(1), in.number(2), in.number(3), in.number(4)));
    }

    /** Checks nine numbers → the 3×3 square that they fill row by row. */
    public static Verdict toSquare(Function<int[], int[][]> method) {
        return check(method, MagicExercises::toSquare, in -> method.apply(in.array(0)));
    }

    /** Checks a square of any order → whether it is magic. */
    public static Verdict isMagic(Predicate<int[][]> method) {
        return check(method, MagicExercises::isMagic, in -> method.test(in.board(0)));
    }

    /** Checks items → the last index whose number is smaller than the next, or -1. */
    public static Verdict pivot(ToIntFunction<int[]> method) {
        return check(method, PermutationExercises::pivot, in -> method.applyAsInt(in.array(0)));
    }

    /** Checks items → the next permutation, as a new array. */
    public static Verdict next(UnaryOperator<int[]> method) {
        return check(method, PermutationExercises::next, in -> method.apply(in.array(0)));
    }

    /** Checks ring → the last number in that ring of the spiral. */
    public static Verdict ringEnd(IntUnaryOperator method) {
        return check(method, SpiralExercises::ringEnd, in -> method.applyAsInt(in.number(0)));
    }

    /** Checks n → the spiral board with n rings. */
    public static Verdict spiral(IntFunction<int[][]> method) {
        return check(method, SpiralExercises::spiral, in -> method.apply(in.number(0)));
    }

    /** Checks (board, row, column) → the numbers a knight's jump away, the lowest first. */
    public static Verdict targets(Targets method) {
        return check(method, KnightExercises::targets, in -> method.apply(in.board(0), in.number(1), in.number(2)));
    }

    /** Checks board → the numbers of the squares that the knight visits. */
    public static Verdict walk(Function<int[][], int[]> method) {
        return check(method, KnightExercises::walk, in -> method.apply(in.board(0)));
    }

    /** Checks (a, b) → their greatest common divisor. */
    public static Verdict gcd(IntBinaryOperator method) {
        return check(method, NumberExercises::gcd, ofTwo(method));
    }

    /** Checks (a, b) → their least common multiple. */
    public static Verdict lcm(IntBinaryOperator method) {
        return check(method, NumberExercises::lcm, ofTwo(method));
    }

    /** Checks (a, n) → the inverse of a mod n, or -1. */
    public static Verdict inverse(IntBinaryOperator method) {
        return check(method, NumberExercises::inverse, ofTwo(method));
    }

    /** Checks (n, a, b, c, d) → whether the square fills. */
    public static Verdict willFill(WillFill method) {
        return check(
                method,
                NumberExercises::willFill,
                in -> method.test(in.number(0), in.number(1), in.number(2), in.number(3), in.number(4)));
    }

    /** Checks limit → the primes up to it. */
    public static Verdict primes(IntFunction<int[]> method) {
        return check(method, NumberExercises::primes, in -> method.apply(in.number(0)));
    }

    /** Checks n → the magic constant. */
    public static Verdict constant(IntToLongFunction method) {
        return check(method, ConstructionExercises::constant, in -> method.applyAsLong(in.number(0)));
    }

    /** Checks square → a new one, turned a quarter clockwise. */
    public static Verdict turn(UnaryOperator<int[][]> method) {
        return check(method, ConstructionExercises::turn, in -> method.apply(in.board(0)));
    }

    /** Checks an odd n → the Siamese method's square. */
    public static Verdict siamese(IntFunction<int[][]> method) {
        return check(method, ConstructionExercises::siamese, in -> method.apply(in.number(0)));
    }

    /** Checks a multiple of 4 → the doubly even magic square. */
    public static Verdict doublyEven(IntFunction<int[][]> method) {
        return check(method, ConstructionExercises::doublyEven, in -> method.apply(in.number(0)));
    }

    /** Checks (m, n) → how many different moves that leaper has. */
    public static Verdict moveCount(IntBinaryOperator method) {
        return check(method, PlaneExercises::moveCount, ofTwo(method));
    }

    /** Checks (m, n) → whether that leaper stays on one colour of a chessboard. */
    public static Verdict keepsColour(BiPredicate<Integer, Integer> method) {
        return check(method, PlaneExercises::keepsColour, in -> method.test(in.number(0), in.number(1)));
    }

    /** Checks (x, y) → its number in the quarter plane. */
    public static Verdict diagonalNumber(IntBinaryOperator method) {
        return check(method, PlaneExercises::diagonalNumber, ofTwo(method));
    }

    /** Checks (x, y) → its number in the spiral. */
    public static Verdict spiralNumber(IntBinaryOperator method) {
        return check(method, PlaneExercises::spiralNumber, ofTwo(method));
    }

    /** Checks number → the ring of the spiral that holds it. */
    public static Verdict ringOf(IntUnaryOperator method) {
        return check(method, PlaneExercises::ringOf, in -> method.applyAsInt(in.number(0)));
    }

    /** Checks index → that term of 0, 1, -1, 2, -2, and so on. */
    public static Verdict zigzag(IntUnaryOperator method) {
        return check(method, PlaneExercises::zigzag, in -> method.applyAsInt(in.number(0)));
    }

    /** Checks (board, row, column) → how many squares a knight's jump away hold 0. */
    public static Verdict exits(Exits method) {
        return check(method, KnightExercises::exits, in -> method.apply(in.board(0), in.number(1), in.number(2)));
    }

    @SuppressWarnings("unchecked") // Each maker is stored with what it made.
    private static <T> Verdict check(Object method, Supplier<Exercise<T>> maker, Function<Arguments, T> call) {
        Require.present("method", method);
        return ((Exercise<T>) RECENT.getUnchecked(maker)).check(call);
    }

    private static Function<Arguments, Integer> ofTwo(IntBinaryOperator method) {
        return in -> method.applyAsInt(in.number(0), in.number(1));
    }

    private static Function<Arguments, Integer> ofThree(OfThreeNumbers method) {
        return in -> method.apply(in.number(0), in.number(1), in.number(2));
    }
}

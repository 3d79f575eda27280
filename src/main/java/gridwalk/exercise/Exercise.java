package gridwalk.exercise;

import com.google.common.primitives.Primitives;
import gridwalk.exercise.Verdict.Status;
import gridwalk.exercise.internal.Likeness;
import gridwalk.internal.Require;
import gridwalk.internal.Texts;
import gridwalk.internal.Words;
import gridwalk.trace.internal.replay.ChangedInput;
import gridwalk.view.internal.paint.Drawing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A check that tries a student's method on many inputs and reports the first that fails. It is immutable.
 *
 * <pre>{@code
 * Exercise.of(List.of("n"), IntStream.rangeClosed(0, 20).mapToObj(n -> Arguments.of(n)), in -> in.number(0) * 2)
 *         .withFaultySolution("You squared n.", in -> in.number(0) * in.number(0))
 *         .check(in -> myDouble(in.number(0)))
 * }</pre>
 *
 * <p>Every method refuses a null argument with an {@link IllegalArgumentException}.
 *
 * @param <T> the type of an answer
 */
public final class Exercise<T> {
    /** How long one call may take before it is taken for an endless loop. */
    static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final int MAX_RESULT = 200;

    static final String REPLACE_THE_STUB = "Replace Check.todo() with your own code, and run the cell again.";

    static final String ERRATIC = "Your method gave two different results for one input, so its result depends"
            + " on earlier calls, or on chance. Does it change a variable that is declared outside it?";

    /** Tells whether a student's method, which has just failed on an input, makes a known mistake. */
    @FunctionalInterface
    private interface Symptom<T> {
        boolean fits(Arguments input, Attempt<T> failed, Call.Method<T> student);
    }

    private record Mistake<T>(String advice, Symptom<T> symptom) {}

    private final List<String> names;
    private final List<Arguments> inputs;
    private final Judge<T> judge;
    private final List<Mistake<T>> mistakes;
    private final List<Doubt<T>> doubts;
    private final boolean isInPlace;

    private Exercise(
            List<String> names,
            List<Arguments> inputs,
            Judge<T> judge,
            List<Mistake<T>> mistakes,
            List<Doubt<T>> doubts,
            boolean isInPlace) {
        this.names = names;
        this.inputs = inputs;
        this.judge = judge;
        this.mistakes = mistakes;
        this.doubts = doubts;
        this.isInPlace = isInPlace;
    }

    /**
     * Returns an exercise with one right answer to each input.
     *
     * @param names the names of the method's parameters
     * @param inputs the inputs to try, the smallest first
     * @param solution gives the right answer
     * @throws IllegalArgumentException if there is no input, or one has not as many arguments as there are names
     */
    public static <T> Exercise<T> of(List<String> names, Stream<Arguments> inputs, Function<Arguments, T> solution) {
        return create(names, inputs, new Judge.BySolution<>(Require.present("solution", solution)), false);
    }

    /**
     * Returns an exercise whose answer is what a method leaves in its arguments. Try one with {@link #checkInPlace}.
     *
     * <pre>{@code
     * Exercise.inPlace(List.of("items"), inputs, in -> Arrays.sort(in.array(0))).checkInPlace(in -> mySort(in.array(0)))
     * }</pre>
     *
     * @throws IllegalArgumentException if there is no input, or one has not as many arguments as there are names
     */
    public static Exercise<Object> inPlace(List<String> names, Stream<Arguments> inputs, Consumer<Arguments> solution) {
        return create(names, inputs, new Judge.BySolution<>(leftBy(Require.present("solution", solution))), true);
    }

    @SuppressWarnings("unchecked") // An exercise in place is an Exercise<Object>.
    private static <T> Function<Arguments, T> leftBy(Consumer<Arguments> method) {
        return input -> {
            method.accept(input);
            return (T) input.changeable();
        };
    }

    private Function<Arguments, T> answerOf(Function<Arguments, T> method) {
        return isInPlace
                ? leftBy(input -> {
                    var unused = method.apply(input);
                })
                : method;
    }

    /**
     * Returns an exercise that may have many right answers to an input.
     *
     * <pre>{@code
     * Exercise.judgedBy(List.of("n"), inputs, int.class, (in, answer) ->
     *         answer > 1 && in.number(0) % answer == 0 ? Optional.empty() : Optional.of("That is no factor."))
     * }</pre>
     *
     * @param names the names of the method's parameters
     * @param inputs the inputs to try, the smallest first
     * @param type the type of an answer
     * @param rule says in a sentence what is wrong with an answer, or gives nothing if it is right. An answer is also
     *     wrong if it is null, or makes the rule throw.
     * @throws IllegalArgumentException if there is no input, or one has not as many arguments as there are names
     */
    public static <T> Exercise<T> judgedBy(
            List<String> names,
            Stream<Arguments> inputs,
            Class<T> type,
            BiFunction<Arguments, T, Optional<String>> rule) {
        Class<T> boxed = Primitives.wrap(Require.present("type", type));
        return create(names, inputs, new Judge.ByRule<>(boxed, Require.present("rule", rule)), false);
    }

    private static <T> Exercise<T> create(
            List<String> names, Stream<Arguments> inputs, Judge<T> judge, boolean isInPlace) {
        List<Arguments> tried = Require.present("inputs", inputs).toList();
        Require.atLeast("the number of inputs", tried.size(), 1);
        Require.present("names", names).forEach(name -> Require.present("each name", name));
        int count = names.size();
        tried.forEach(input -> Require.between(
                "the number of arguments", Require.present("each input", input).size(), count, count));
        return new Exercise<>(List.copyOf(names), tried, judge, List.of(), List.of(), isInPlace);
    }

    /**
     * Returns this exercise with advice for the wrong answers that pass a test. One answer proves little about the code
     * that gave it, so word the advice as a question. The first advice that fits is given.
     */
    public Exercise<T> withMistake(String advice, BiPredicate<Arguments, T> explains) {
        Require.present("explains", explains);
        return with(
                advice,
                (input, failed, student) -> failed.answer() != null && explains.test(input.copy(), failed.answer()));
    }

    /**
     * Returns this exercise with advice for a method that does what a known faulty solution does on every input: gives
     * the same answer, or throws the same kind of exception. The first advice that fits is given.
     */
    public Exercise<T> withFaultySolution(String advice, Function<Arguments, T> solution) {
        Function<Arguments, T> faulty = answerOf(Require.present("solution", solution));
        return with(
                advice,
                (input, failed, student) -> !failed.ranAway()
                        && failed.endedLike(Attempt.of(() -> faulty.apply(input.copy()), PATIENCE))
                        && student.firstRefused(inputs, 0, call -> agrees(call, faulty))
                                .isEmpty());
    }

    /**
     * Returns this exercise with a test for the refused answers that may yet be right, such as output in a layout that
     * the check cannot read. If no input shows a certain fault, the verdict says that it cannot tell, and in grading the
     * teacher marks the answer. Such a verdict is not {@linkplain Verdict#isRight right}.
     */
    public Exercise<T> withDoubt(String reason, BiPredicate<Arguments, T> isUnclear) {
        Doubt<T> doubt = new Doubt<>(Require.present("reason", reason), Require.present("isUnclear", isUnclear));
        List<Doubt<T>> more = Stream.concat(doubts.stream(), Stream.of(doubt)).toList();
        return new Exercise<>(names, inputs, judge, mistakes, more, isInPlace);
    }

    /**
     * Returns this exercise with names for the rows of its answer, which is an array of rows. A verdict then labels the
     * rows, and speaks of {@code xs[3]} and not of row 0, column 3.
     *
     * @throws IllegalArgumentException if there is no name
     */
    public Exercise<T> withRowNames(String... names) {
        Require.atLeast("the number of names", Require.present("names", names).length, 1);
        List<String> rowNames =
                Stream.of(names).map(name -> Require.present("each name", name)).toList();
        return new Exercise<>(this.names, inputs, judge.withRowNames(rowNames), mistakes, doubts, isInPlace);
    }

    /**
     * Returns this exercise with room for rounding: each double or float of an answer may be this far from the
     * solution's.
     *
     * @throws IllegalArgumentException if it is negative or no number, or a rule judges the answers
     */
    public Exercise<T> withTolerance(double tolerance) {
        if (!(tolerance >= 0 && judge instanceof Judge.BySolution<T> exact)) {
            throw Require.broken("tolerance", tolerance, "at least 0, and for an exercise with a solution");
        }
        Judge<T> lenient = new Judge.BySolution<>(exact.solution(), exact.rowNames(), new Likeness(tolerance));
        return new Exercise<>(names, inputs, lenient, mistakes, doubts, isInPlace);
    }

    private static <T> boolean agrees(Call<T> call, Function<Arguments, T> faulty) {
        try {
            return call.attempt()
                    .endedLike(new Attempt<>(faulty.apply(call.input().copy()), null, "", 0));
        } catch (RuntimeException | StackOverflowError thrown) {
            return call.attempt().endedLike(new Attempt<>(null, thrown, "", 0));
        }
    }

    private Exercise<T> with(String advice, Symptom<T> symptom) {
        List<Mistake<T>> more = new ArrayList<>(mistakes);
        more.add(new Mistake<>(Require.present("advice", advice), symptom));
        return new Exercise<>(names, inputs, judge, List.copyOf(more), doubts, isInPlace);
    }

    /**
     * Tries the student's method on each input in turn. Whatever a method that compiles does, this returns a verdict.
     * Each call gets a deep copy of its input; to change an {@code int[]} or an {@code int[][]} is wrong, unless the
     * exercise is {@link #inPlace}. An answer whose class has no {@code equals} is compared field by field.
     * Some inputs are then tried again in other orders, so a result must not depend on earlier calls.
     */
    public Verdict check(Function<Arguments, T> student) {
        return check(student, PATIENCE);
    }

    /**
     * Does the same for a method that returns nothing.
     *
     * @throws IllegalArgumentException unless the exercise was made by {@link #inPlace}
     */
    public Verdict checkInPlace(Consumer<Arguments> student) {
        if (!isInPlace) {
            throw Require.broken("the exercise", "one that asks for a result", "made by inPlace; call check instead");
        }
        return check(leftBy(Require.present("student", student)));
    }

    Verdict check(Function<Arguments, T> student, Duration patience) {
        Call.Method<T> method = new Call.Method<>(answerOf(Require.present("student", student)), patience, isInPlace);
        Examination<T> examination = new Examination<>(inputs, judge, doubts, method);
        Optional<Examination.Failure<T>> failure = examination.firstFailure();
        Verdict verdict = failure.map(found -> verdictOn(found, method))
                .or(() -> examination.firstUnclear().map(this::verdictOn))
                .orElseGet(() -> new Verdict(
                        Status.RIGHT, "Your method passed all " + Words.count(inputs.size(), "input") + "."));
        Optional<Call<T>> wrong =
                failure.map(Examination.Failure::call).filter(any -> verdict.status() == Status.WRONG);
        return verdict.announced(
                "",
                () -> wrong.map(call -> briefly(call.input()::text)).orElse(""),
                () -> wrong.map(this::resultOf).orElse(""));
    }

    private String resultOf(Call<T> call) {
        Attempt<T> attempt = call.attempt();
        return attempt.failure() != null
                ? attempt.describeFailure()
                : (isInPlace ? "left " : "gave ") + briefly(() -> Texts.of(attempt.answer(), MAX_RESULT));
    }

    /** A student's own {@code toString} may throw, print or never end, and that must not cost them the verdict. */
    private static String briefly(Supplier<String> text) {
        return Objects.requireNonNullElse(
                Attempt.of(text, Duration.ofMillis(100)).answer(), "…");
    }

    private Verdict verdictOn(Examination.Unclear<T> unclear) {
        return new Evidence(names, unclear.call().input())
                .undecided(unclear.doubt().reason(), unclear.call().attempt().answer());
    }

    private Verdict verdictOn(Examination.Failure<T> failure, Call.Method<T> student) {
        Arguments input = failure.call().input();
        Attempt<T> attempt = failure.call().attempt();
        if (attempt.isUntouchedStub()) {
            return Evidence.notAttempted(attempt, REPLACE_THE_STUB);
        }
        Evidence evidence = new Evidence(names, input);
        if (failure.fault().isEmpty()) {
            return evidence.changedInto(
                    failure.call().given(),
                    OwnRun.draw(() -> student.code().apply(input.copy()), attempt, ChangedInput::find));
        }
        Judge.Fault fault = failure.fault().get();
        Optional<Drawing> run = OwnRun.draw(() -> student.code().apply(input.copy()), attempt, fault.finder());
        Optional<String> advice = failure.isErratic() ? Optional.of(ERRATIC) : advice(input, attempt, student);
        return evidence.wrong(fault, advice, attempt, run);
    }

    private Optional<String> advice(Arguments input, Attempt<T> failed, Call.Method<T> student) {
        return mistakes.stream()
                .filter(mistake -> mistake.symptom().fits(input, failed, student))
                .map(Mistake::advice)
                .findFirst();
    }

    /** Returns the advice of every known mistake. */
    List<String> advice() {
        return mistakes.stream().map(Mistake::advice).toList();
    }
}

package gridwalk.exercise;

import com.google.common.primitives.Primitives;
import gridwalk.exercise.Verdict.Status;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Drawing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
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

    /** Tells whether a student's method, which has just failed on an input, makes a known mistake. */
    @FunctionalInterface
    private interface Symptom<T> {
        boolean fits(Arguments input, Attempt<T> failed, Function<Arguments, Attempt<T>> student);
    }

    private record Mistake<T>(String advice, Symptom<T> symptom) {}

    private final List<String> names;
    private final List<Arguments> inputs;
    private final Judge<T> judge;
    private final List<Mistake<T>> mistakes;

    private Exercise(List<String> names, List<Arguments> inputs, Judge<T> judge, List<Mistake<T>> mistakes) {
        this.names = names;
        this.inputs = inputs;
        this.judge = judge;
        this.mistakes = mistakes;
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
        return create(names, inputs, new Judge.BySolution<>(Require.present("solution", solution)));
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
        return create(names, inputs, new Judge.ByRule<>(boxed, Require.present("rule", rule)));
    }

    private static <T> Exercise<T> create(List<String> names, Stream<Arguments> inputs, Judge<T> judge) {
        List<Arguments> tried = Require.present("inputs", inputs).toList();
        Require.atLeast("the number of inputs", tried.size(), 1);
        Require.present("names", names).forEach(name -> Require.present("each name", name));
        int count = names.size();
        tried.forEach(input -> Require.between(
                "the number of arguments", Require.present("each input", input).size(), count, count));
        return new Exercise<>(List.copyOf(names), tried, judge, List.of());
    }

    /** Returns this exercise with advice for the wrong answers that pass a test. The first advice that fits is given. */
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
    public Exercise<T> withFaultySolution(String advice, Function<Arguments, T> faulty) {
        Function<Arguments, Attempt<T>> known = onCopies(Require.present("faulty", faulty), PATIENCE);
        return with(
                advice,
                (input, failed, student) -> !failed.ranAway()
                        && failed.endedLike(known.apply(input))
                        && inputs.stream().allMatch(each -> student.apply(each).endedLike(known.apply(each))));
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
        return new Exercise<>(this.names, inputs, judge.withRowNames(rowNames), mistakes);
    }

    private Exercise<T> with(String advice, Symptom<T> symptom) {
        List<Mistake<T>> more = new ArrayList<>(mistakes);
        more.add(new Mistake<>(Require.present("advice", advice), symptom));
        return new Exercise<>(names, inputs, judge, List.copyOf(more));
    }

    private static <T> Function<Arguments, Attempt<T>> onCopies(Function<Arguments, T> method, Duration patience) {
        return input -> Attempt.of(() -> method.apply(input.copy()), patience);
    }

    /**
     * Tries the student's method on each input in turn. Whatever a method that compiles does, this returns a verdict.
     * Each call gets its own copy of any array or {@code ArrayList}; to change an {@code int[]} or an {@code int[][]}
     * is wrong.
     */
    public Verdict check(Function<Arguments, T> student) {
        return check(student, PATIENCE);
    }

    Verdict check(Function<Arguments, T> student, Duration patience) {
        Require.present("student", student);
        for (Arguments input : inputs) {
            Arguments given = input.copy();
            Attempt<T> attempt = Attempt.of(() -> student.apply(given), patience);
            if (attempt.isUntouchedStub()) {
                return Evidence.notAttempted(
                        attempt, "Replace Check.todo() with your own code, and run the cell again.");
            }
            Evidence evidence = new Evidence(names, input);
            if (attempt.failure() == null && !given.hasSameIntArrays(input)) {
                return evidence.changedInto(given);
            }
            Optional<Judge.Fault> fault = attempt.failure() == null
                    ? judge.faultOf(input, attempt.answer())
                    : Optional.of(new Judge.Fault(attempt.describeFailure(), judge.drawExpected(input)));
            if (fault.isPresent()) {
                Optional<Drawing> run = OwnRun.draw(
                        () -> student.apply(input.copy()), attempt, fault.get().finder());
                return evidence.wrong(
                        fault.get(), advice(input, attempt, onCopies(student, patience)), attempt.printed(), run);
            }
        }
        return new Verdict(Status.RIGHT, "Your method passed all " + Words.count(inputs.size(), "input") + ".");
    }

    private Optional<String> advice(Arguments input, Attempt<T> failed, Function<Arguments, Attempt<T>> student) {
        return mistakes.stream()
                .filter(mistake -> mistake.symptom().fits(input, failed, student))
                .map(Mistake::advice)
                .findFirst();
    }
}

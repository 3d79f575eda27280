package gridwalk.exercise;

import com.google.common.collect.Lists;
import gridwalk.exercise.internal.program.ProgramFailure;
import gridwalk.exercise.internal.program.ProgramFailure.Kind;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Html;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Looks for a call on which a student's method fails. It tries the inputs in their order, and then some of them again
 * in other orders, since a method may leave something behind that spoils a later call.
 */
final class Examination<T> {
    /** This many of the first inputs are all repeated. After them the sample takes ever longer strides. */
    private static final int CLOSELY_REPEATED = 25;

    /** Inputs are repeated only until they have cost this many steps, so that a slow method's check stays short. */
    private static final long MAX_REPEATED_STEPS = 5_000_000;

    /**
     * A call that failed.
     *
     * @param fault what is wrong with its result; nothing if its fault was to change its input
     * @param isErratic whether the method has been seen to give two results for one input
     */
    record Failure<T>(Call<T> call, Optional<Judge.Fault> fault, boolean isErratic) {}

    /** A call whose answer the judge did not accept, but which may be right. */
    record Unclear<T>(Call<T> call, Doubt<T> doubt) {}

    private final List<Arguments> inputs;
    private final Judge<T> judge;
    private final List<Doubt<T>> doubts;
    private final Call.Method<T> student;
    private final long[] stepsByInput;
    private final AtomicReference<Unclear<T>> firstUnclear = new AtomicReference<>();

    Examination(List<Arguments> inputs, Judge<T> judge, List<Doubt<T>> doubts, Call.Method<T> student) {
        this.inputs = inputs;
        this.judge = judge;
        this.doubts = doubts;
        this.student = student;
        this.stepsByInput = new long[inputs.size()];
    }

    Optional<Failure<T>> firstFailure() {
        return firstFailureAmong(inputs, stepsByInput)
                .map(found -> new Failure<>(found.call, found.fault, turnsOutErratic(found.call)))
                .or(() -> firstFailureOnRepeating(inputs.size())
                        .map(found -> new Failure<>(found.call, found.fault, !overflowed(found.call))));
    }

    /** A refused call is judged again here, so that a solution's own exception is not blamed on the student. */
    private Optional<Failure<T>> firstFailureAmong(List<Arguments> tried, long[] steps) {
        for (int from = 0; from < tried.size(); ) {
            Optional<Call<T>> refused = student.firstRefused(tried, from, call -> {
                steps[call.index()] = call.attempt().steps();
                return call.attempt().failure() == null
                        && !student.spoiltItsInput(call)
                        && (judge.accepts(call) || isUnclear(call));
            });
            Optional<Failure<T>> failure = refused.flatMap(this::failureOf);
            if (refused.isEmpty() || failure.isPresent()) {
                return failure;
            }
            from = refused.get().index() + 1;
        }
        return Optional.empty();
    }

    private boolean isUnclear(Call<T> call) {
        Optional<Doubt<T>> doubt =
                doubts.stream().filter(each -> each.appliesTo(call)).findFirst();
        doubt.ifPresent(found -> firstUnclear.compareAndSet(null, new Unclear<>(call, found)));
        return doubt.isPresent();
    }

    /** Returns the first such call that {@link #firstFailure} has passed over. */
    Optional<Unclear<T>> firstUnclear() {
        return Optional.ofNullable(firstUnclear.get());
    }

    private Optional<Failure<T>> failureOf(Call<T> call) {
        if (student.spoiltItsInput(call)) {
            return Optional.of(new Failure<>(call, Optional.empty(), false));
        }
        Attempt<T> attempt = call.attempt();
        Optional<Judge.Fault> fault =
                attempt.failure() == null ? judge.faultOf(call) : Optional.of(faultOfNoAnswer(call));
        return fault.map(found -> new Failure<>(call, fault, false));
    }

    private Judge.Fault faultOfNoAnswer(Call<T> call) {
        if (call.attempt().failure() instanceof ProgramFailure failure && failure.kind() == Kind.DOES_NOT_COMPILE) {
            String errors = String.valueOf(failure.getMessage());
            return new Judge.Fault("could not be run.", List.of(Drawing.markup(Html.preformatted(errors), errors)));
        }
        return new Judge.Fault(call.attempt().describeFailure(), judge.drawExpected(call.input()));
    }

    /**
     * Calls again to see whether the result varies. Answers are compared only in an exercise with a solution, since a
     * rule's answers may have no useful {@code equals}.
     */
    private boolean turnsOutErratic(Call<T> failed) {
        if (failed.attempt().ranAway()
                || failed.attempt().isUntouchedStub()
                || student.spoiltItsInput(failed)
                || overflowed(failed)) {
            return false;
        }
        return (judge instanceof Judge.BySolution<T>
                        && !student.attempt(failed.input()).endedLike(failed.attempt()))
                || firstFailureOnRepeating(failed.index()).isPresent();
    }

    /** The JIT compiler shrinks a method's stack frames, so the same recursion may overflow only the first time. */
    private static boolean overflowed(Call<?> call) {
        return call.attempt().failure() instanceof StackOverflowError;
    }

    /** Repeats a sample of the first inputs, which have all passed: backward and twice each, then shuffled. */
    private Optional<Failure<T>> firstFailureOnRepeating(int passed) {
        List<Arguments> sample = new ArrayList<>();
        long steps = 0;
        for (int index = 0; index < passed; index += 1 + index / CLOSELY_REPEATED) {
            steps += stepsByInput[index];
            if (steps > MAX_REPEATED_STEPS && !sample.isEmpty()) {
                break;
            }
            sample.add(inputs.get(index));
        }
        List<Arguments> again = new ArrayList<>();
        Lists.reverse(sample).forEach(input -> Collections.addAll(again, input, input));
        Collections.shuffle(sample, new Random(0));
        again.addAll(sample);
        return firstFailureAmong(again, new long[again.size()]);
    }
}

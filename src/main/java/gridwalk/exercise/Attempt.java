package gridwalk.exercise;

import gridwalk.exercise.internal.Failures;
import gridwalk.exercise.internal.Values;
import gridwalk.runtime.Stop;
import gridwalk.runtime.Stop.Reason;
import gridwalk.runtime.Watch;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What came of running a student's code once.
 *
 * @param answer what it returned
 * @param failure what it threw instead; a {@link Stop} if it was stopped, or a {@link TimeoutException} if time ran out
 * @param printed what it wrote to stdout and stderr
 * @param steps how often it entered a method of a cell or went round a loop there; 0 without the agent
 */
record Attempt<T>(@Nullable T answer, @Nullable Throwable failure, String printed, long steps) {
    /** Runs the code with a step budget worth this much time. Without the agent, the time itself is the limit. */
    static <T> Attempt<T> of(Supplier<T> code, Duration patience) {
        return Series.firstRefused(List.of(code), (index, attempt) -> false, patience)
                .orElseThrow()
                .attempt();
    }

    boolean isUntouchedStub() {
        return failure instanceof NotAttempted;
    }

    boolean isOutOfSteps() {
        return failure instanceof Stop stop && stop.reason() == Reason.OUT_OF_STEPS;
    }

    /** Returns whether it was stopped, or used up the memory, so that another call would be as costly. */
    boolean ranAway() {
        return failure != null
                && !(failure instanceof RuntimeException
                        || failure instanceof StackOverflowError
                        || failure instanceof AssertionError);
    }

    /** Returns whether both gave the same answer, or threw the same kind of exception. */
    boolean endedLike(Attempt<T> other) {
        if (failure != null && other.failure != null) {
            return failure.getClass() == other.failure.getClass();
        }
        return failure == null && other.failure == null && Values.areSame(answer, other.answer);
    }

    /** Finishes the sentence "your method …" for a call that gave no answer. */
    String describeFailure() {
        if (!(failure instanceof TimeoutException)) {
            return Failures.describe(failure);
        }
        return Watch.isOn()
                ? "did not come back in time, and was stopped. Look for a loop whose condition never becomes false,"
                        + " or a call that waits for ever."
                : "did not come back. Look for a loop whose condition never becomes false. This kernel cannot stop"
                        + " such a loop, so choose Kernel ▸ Restart Kernel, mend it, and run the cells again.";
    }
}

package gridwalk.exercise.internal;

import gridwalk.exercise.internal.program.ProgramFailure;
import gridwalk.internal.Words;
import gridwalk.runtime.CannotRun;
import gridwalk.runtime.Capture;
import gridwalk.runtime.Guard;
import gridwalk.runtime.Stop;
import org.jspecify.annotations.Nullable;

/** Puts what a student's code threw into a few plain words. */
public final class Failures {
    private Failures() {}

    /** Finishes the sentence "your code …". */
    public static String describe(@Nullable Throwable failure) {
        if (failure == null) {
            return "failed.";
        }
        if (failure instanceof Stop stop) {
            return stop.describe();
        }
        if (failure instanceof Guard.Refused refused) {
            return refused.describe();
        }
        if (failure instanceof ProgramFailure) {
            return "gave no result. " + failure.getMessage();
        }
        if (failure instanceof StackOverflowError) {
            return "overflowed the stack: too many calls were in progress. Does the recursion end, and soon enough?";
        }
        if (failure instanceof OutOfMemoryError) {
            return "ran out of memory. Look for a loop that adds to a list and never ends.";
        }
        if (failure instanceof Capture.Flood) {
            return "printed megabytes and was stopped. Look for a loop that never ends.";
        }
        if (failure instanceof CannotRun) {
            return "cannot run. " + failure.getMessage();
        }
        String message = failure.getMessage() == null ? "" : ": " + Words.shortened(failure.getMessage(), 300);
        return "threw " + failure.getClass().getSimpleName() + message + ".";
    }
}

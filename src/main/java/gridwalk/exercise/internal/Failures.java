package gridwalk.exercise.internal;

import gridwalk.exercise.internal.program.ProgramFailure;
import gridwalk.internal.Words;
import gridwalk.runtime.Capture;
import gridwalk.runtime.Stop;
import org.jspecify.annotations.Nullable;

/** Puts what a student's code threw into a few plain words. */
public final class Failures {
    private Failures() {}

    /** Returns whether this is how JShell stops a method that uses a misspelt or undeclared name. */
    public static boolean isUnknownName(@Nullable Throwable failure) {
        return failure != null && failure.getClass().getSimpleName().equals("SPIResolutionException");
    }

    /** Finishes the sentence "your code …". */
    public static String describe(@Nullable Throwable failure) {
        if (failure == null) {
            return "failed.";
        }
        if (failure instanceof Stop stop) {
            return stop.describe();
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
        if (isUnknownName(failure)) {
            return "uses a name that Java does not know. To see which, call your method in a cell of its own.";
        }
        String message = failure.getMessage() == null ? "" : ": " + Words.shortened(failure.getMessage(), 300);
        return "threw " + failure.getClass().getSimpleName() + message + ".";
    }
}

package gridwalk.exercise.internal;

import gridwalk.internal.Words;
import org.jspecify.annotations.Nullable;

/** Puts what a student's code threw into a few plain words. */
public final class Failures {
    private Failures() {}

    /** Finishes the sentence "your code …". */
    public static String describe(@Nullable Throwable failure) {
        if (failure == null) {
            return "failed.";
        }
        if (failure instanceof StackOverflowError) {
            return "overflowed the stack: it keeps calling itself. Check the case that should end the recursion.";
        }
        if (failure instanceof OutOfMemoryError) {
            return "ran out of memory. Look for a loop that adds to a list and never ends.";
        }
        if (failure.getClass().getSimpleName().equals("SPIResolutionException")) {
            return "uses a method or variable that is not defined yet. Run the cell that defines it first.";
        }
        String message = failure.getMessage() == null ? "" : ": " + Words.shortened(failure.getMessage(), 300);
        return "threw " + failure.getClass().getSimpleName() + message + ".";
    }
}

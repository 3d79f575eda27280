package gridwalk.exercise.internal;

import gridwalk.exercise.internal.program.ProgramFailure;
import gridwalk.runtime.CannotRun;
import gridwalk.runtime.Capture;
import gridwalk.runtime.Guard;
import gridwalk.runtime.Stop;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Why a student's code gave no answer, or none that could be judged. */
public enum Cause {
    /** The code gave an answer, right or wrong. */
    NONE,
    /** The check could not tell whether the answer is right, so the teacher decides. */
    UNDECIDED,
    NOT_ATTEMPTED,
    COMPILE_ERROR,
    NOTHING_TO_CALL,
    FAILED_ASSERTION,
    EXCEPTION,
    STACK_OVERFLOW,
    OUT_OF_MEMORY,
    OUT_OF_STEPS,
    OUT_OF_TIME,
    FLOOD,
    EXIT,
    REFUSED,
    SKIPPED;

    /** Returns the cause of what some code threw. */
    public static Cause of(@Nullable Throwable failure) {
        if (failure == null) {
            return NONE;
        }
        if (failure instanceof Stop stop) {
            return switch (stop.reason()) {
                case OUT_OF_MEMORY -> OUT_OF_MEMORY;
                case EXIT -> EXIT;
                case OUT_OF_STEPS, INTERRUPTED -> OUT_OF_STEPS;
            };
        }
        if (failure instanceof ProgramFailure program) {
            return switch (program.kind()) {
                case DOES_NOT_COMPILE -> COMPILE_ERROR;
                case NOTHING_TO_CALL, WRONG_TYPE -> NOTHING_TO_CALL;
                case THREW -> EXCEPTION;
                case EXITED -> EXIT;
            };
        }
        if (failure instanceof Guard.Refused) {
            return REFUSED;
        }
        if (failure instanceof CannotRun) {
            return COMPILE_ERROR;
        }
        if (failure instanceof Capture.Flood) {
            return FLOOD;
        }
        if (failure instanceof TimeoutException) {
            return OUT_OF_TIME;
        }
        return switch (failure.getClass().getName()) {
            case "gridwalk.exercise.NotAttempted" -> NOT_ATTEMPTED;

            case "java.lang.StackOverflowError" -> STACK_OVERFLOW;
            case "java.lang.OutOfMemoryError" -> OUT_OF_MEMORY;
            default -> EXCEPTION;
        };
    }
}

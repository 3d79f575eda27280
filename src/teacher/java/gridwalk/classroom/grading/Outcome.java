package gridwalk.classroom.grading;

import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.exercise.internal.Cause;
import java.util.Optional;

/**
 * What came of running a cell.
 *
 * @param error what it threw, or why it was stopped; empty if it finished
 * @param text its value as plain text
 * @param html its value drawn
 * @param value what kind of value it ended on
 * @param failure why it, or the method that its verdict is about, gave no answer
 * @param advice what its verdict says of a known mistake, or what was refused; otherwise empty
 */
public record Outcome(
        CodeCell cell,
        double points,
        String error,
        String text,
        String html,
        Value value,
        Cause failure,
        String advice) {
    /** The first three are the statuses of a verdict. */
    public enum Value {
        RIGHT,
        WRONG,
        NOT_ATTEMPTED,
        TRUE,
        FALSE,
        NONE,
        OTHER
    }

    private static final String NO_METHOD = "no method to check";

    boolean isCheck() {
        return cell.role() == Role.CHECK;
    }

    public boolean hasFullPoints() {
        return points == cell.points();
    }

    /** Returns in a few words what went wrong, unless that was nothing or a plain wrong answer. */
    Optional<String> cause() {
        if (cell.role() == Role.GIVEN || (!isCheck() && value == Value.NOT_ATTEMPTED)) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (failure) {
                    case NONE, UNDECIDED -> null;
                    case NOT_ATTEMPTED -> "not attempted";
                    case COMPILE_ERROR -> isUncompiledCheck() ? NO_METHOD : "compile error";
                    case NOTHING_TO_CALL -> NO_METHOD;
                    case FAILED_ASSERTION -> isCheck() ? null : "exception";
                    case EXCEPTION -> "exception";
                    case STACK_OVERFLOW -> "stack overflow";
                    case OUT_OF_MEMORY -> "out of memory";
                    case OUT_OF_STEPS, OUT_OF_TIME -> "timed out, perhaps an endless loop";
                    case FLOOD -> "flood of output";
                    case EXIT -> "System.exit";
                    case REFUSED -> "not allowed in grading: " + advice;
                    case SKIPPED -> "skipped for lack of time";
                });
    }

    /** Returns the advice that the verdict gave, or else the cause. */
    public Optional<String> mistake() {
        return advice.isEmpty() || failure == Cause.REFUSED ? cause() : Optional.of(advice);
    }

    /** Returns the error as a student may see it. The compiler quotes code, and a check's code is secret. */
    public String publicError() {
        if (isUncompiledCheck()) {
            return "The check could not call your method: it is missing, does not compile, or has another name or"
                    + " other types.";
        }
        return error;
    }

    private boolean isUncompiledCheck() {
        return isCheck() && failure == Cause.COMPILE_ERROR && value == Value.NONE;
    }
}

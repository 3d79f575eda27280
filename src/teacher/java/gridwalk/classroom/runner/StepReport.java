package gridwalk.classroom.runner;

import gridwalk.classroom.grading.Outcome.Value;
import gridwalk.exercise.internal.Cause;

/**
 * What came of a step. A child sends one as a line of JSON for each step that it takes, in order.
 *
 * @param error what it threw, or why it was stopped; empty if it finished
 * @param seconds of work
 */
record StepReport(Value value, Cause cause, String error, String text, String html, String advice, double seconds) {
    static StepReport of(Cause cause, String error, double seconds) {
        return new StepReport(Value.NONE, cause, error, "", "", "", seconds);
    }

    /** Returns whether the heap may still be full, or a thread still running. The child ends after such a step. */
    boolean isRuinous() {
        return cause == Cause.OUT_OF_MEMORY
                || cause == Cause.OUT_OF_TIME
                || (cause == Cause.FLOOD && value == Value.NONE);
    }
}

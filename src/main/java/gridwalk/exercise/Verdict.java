package gridwalk.exercise;

import gridwalk.exercise.internal.Cause;
import gridwalk.exercise.internal.Checked;
import gridwalk.exercise.internal.Diagnosis;
import gridwalk.view.Picture;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Html;
import java.util.function.Supplier;

/** What a check found. On the last line of a cell it draws itself. */
public final class Verdict implements Picture {
    /** The three things that a check can say. */
    public enum Status {
        /** The stub is untouched. */
        NOT_ATTEMPTED("○ Not attempted", "#888888"),
        /** Every input gave a right answer. */
        RIGHT("✓ Right", "#1e88e5"),
        /** An input gave a wrong answer, or none. */
        WRONG("✗ Not right yet", "#d7301f");

        private final String headline;
        private final String colour;

        Status(String headline, String colour) {
            this.headline = headline;
            this.colour = colour;
        }
    }

    private final Status status;
    private final String message;
    private final Drawing evidence;

    Verdict(Status status, String message, Drawing... evidence) {
        this.status = status;
        this.message = message;
        this.evidence = Drawing.stack(evidence);
    }

    /** Returns this verdict, with the reasons that the grader reads. */
    Verdict because(Cause cause, String advice) {
        new Diagnosis(cause, advice).attachTo(this);
        return this;
    }

    /** Returns this verdict, once whoever listens has been told of it. {@link Checked} describes the texts. */
    Verdict announced(String testClass, Supplier<String> input, Supplier<String> result) {
        Checked.announce(() -> new Checked(
                status.name(),
                testClass,
                input.get(),
                result.get(),
                Diagnosis.of(this).advice(),
                evidence.html()));
        return this;
    }

    Verdict prefixed(String sentence) {
        Diagnosis reasons = Diagnosis.of(this);
        return new Verdict(status, sentence + message, evidence).because(reasons.cause(), reasons.advice());
    }

    /** Returns what the check found. */
    public Status status() {
        return status;
    }

    /** Returns whether every input gave a right answer. */
    public boolean isRight() {
        return status == Status.RIGHT;
    }

    @Override
    public String html() {
        return "<div style=\"padding:2px 12px;border-left:6px solid " + status.colour + "\">"
                + "<div style=\"font-size:16px;line-height:1.4;margin:4px 0\"><b>" + status.headline + ".</b> "
                + Html.escape(message) + "</div>" + evidence.html() + "</div>";
    }

    @Override
    public String text() {
        return (status.headline + ". " + message + "\n" + evidence.text()).strip();
    }

    @Override
    public String toString() {
        return text();
    }
}

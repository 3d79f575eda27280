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
        NOT_ATTEMPTED,
        /** Every input gave a right answer. */
        RIGHT,
        /** An input gave a wrong answer, none, or one that the check could not judge. */
        WRONG
    }

    private record Heading(String words, String colour) {
        static final Heading UNDECIDED = new Heading("? The check cannot tell", "#e69f00");

        static Heading of(Status status) {
            return switch (status) {
                case NOT_ATTEMPTED -> new Heading("○ Not attempted", "#888888");
                case RIGHT -> new Heading("✓ Right", "#1e88e5");
                case WRONG -> new Heading("✗ Not right yet", "#d7301f");
            };
        }
    }

    private final Status status;
    private final Heading heading;
    private final String message;
    private final Drawing evidence;

    Verdict(Status status, String message, Drawing... evidence) {
        this(status, Heading.of(status), message, Drawing.stack(evidence));
    }

    private Verdict(Status status, Heading heading, String message, Drawing evidence) {
        this.status = status;
        this.heading = heading;
        this.message = message;
        this.evidence = evidence;
    }

    /** It has no status of its own, since a fourth would break a user's switch over the three. */
    static Verdict undecided(String message, Drawing... evidence) {
        return new Verdict(Status.WRONG, Heading.UNDECIDED, message, Drawing.stack(evidence));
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
        return new Verdict(status, heading, sentence + message, evidence).because(reasons.cause(), reasons.advice());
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
        return "<div style=\"padding:2px 12px;border-left:6px solid " + heading.colour + "\">"
                + "<div style=\"font-size:16px;line-height:1.4;margin:4px 0\"><b>" + heading.words + ".</b> "
                + Html.escape(message) + "</div>" + evidence.html() + "</div>";
    }

    @Override
    public String text() {
        return (heading.words + ". " + message + "\n" + evidence.text()).strip();
    }

    @Override
    public String toString() {
        return text();
    }
}

package gridwalk.classroom.internal;

/** A fault in what the teacher or a student supplied. Its message is shown as it is. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final String reason;

    Refusal(String reason) {
        super(reason);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}

package gridwalk.classroom.shared;

/** A fault in what the teacher or a student supplied. Its message is shown as it is. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final String reason;

    public Refusal(String reason) {
        super(reason);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}

package gridwalk.exercise.internal.program;

/** Says why a program gave no result, in a sentence that is fit for its author. */
public final class ProgramFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** How far the program got. */
    public enum Kind {
        DOES_NOT_COMPILE,
        NOTHING_TO_CALL,
        THREW,
        EXITED,
        WRONG_TYPE
    }

    private final Kind kind;

    /** Makes one. */
    public ProgramFailure(Kind kind, String sentence) {
        super(sentence, null, false, false); // Its stack would show Gridwalk's code, and none of the program's.
        this.kind = kind;
    }

    /** Returns how far the program got. */
    public Kind kind() {
        return kind;
    }
}

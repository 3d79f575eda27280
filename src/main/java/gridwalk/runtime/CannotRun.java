package gridwalk.runtime;

/**
 * What a cell's method throws when it must not run: it uses an undeclared name, or the notebook has changed under it.
 * It is an {@code Error}, so that a student's {@code catch} does not take it for a result. A check gives no verdict.
 */
@SuppressWarnings("OverrideThrowableToString") // A student is shown the sentence without the name of this class.
public final class CannotRun extends Error {
    private static final long serialVersionUID = 1;

    /** Takes whole sentences that say why, and what to do. */
    public CannotRun(String reason) {
        super(reason);
    }

    @Override
    public String toString() {
        return String.valueOf(getMessage());
    }
}

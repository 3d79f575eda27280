package gridwalk.cell.classes;

/**
 * Where the declaration in a wrapper stands in the notebook as it is now.
 *
 * @param reason what its code says if it cannot run
 */
public record Standing(State state, String reason) {
    /** The standing of a statement, and of a declaration that compiles. */
    public static final Standing CURRENT = new Standing(State.CURRENT, "");

    /** Which of a wrapper's code can run. */
    public enum State {
        /** All but JShell's stubs. */
        CURRENT,
        /** None: it is a type that has been replaced or removed, or that does not compile as it is now written. */
        BLOCKED,
        /** It is a method or a variable that has been replaced or removed. Its uses go to its successor, if it has one. */
        RETIRED
    }
}

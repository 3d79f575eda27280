package gridwalk.exercise;

/** Thrown by an exercise's untouched stub. */
final class NotAttempted extends RuntimeException {
    private static final long serialVersionUID = 1;

    NotAttempted() {
        super("this method is not written yet: replace Check.todo() with your own code");
    }
}

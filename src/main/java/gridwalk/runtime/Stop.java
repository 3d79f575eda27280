package gridwalk.runtime;

/**
 * What a tick throws to end a cell's code. Catching it does not help, since the thread's next tick throws another.
 */
@SuppressWarnings("OverrideThrowableToString") // A student is shown the sentence without the name of this class.
public final class Stop extends Error {
    private static final long serialVersionUID = 1;

    /** Why code is stopped. */
    public enum Reason {
        INTERRUPTED("was interrupted."),
        OUT_OF_STEPS("did not come back, and was stopped. Look for a loop whose condition never becomes false."),
        OUT_OF_MEMORY("ran out of memory, and was stopped. Look for a loop that adds to a list and never ends. If a"
                + " variable of the notebook holds that list, free the memory first: run list.clear(); or"
                + " list = null; with your variable's name."),
        EXIT("called System.exit, which ends it here.");

        private final String words;

        Reason(String words) {
            this.words = words;
        }
    }

    private final Reason reason;
    private final String words;

    /** Makes one whose stack trace is that of the calling thread. */
    public Stop(Reason reason) {
        this(reason, true);
    }

    Stop(Reason reason, boolean hasStackTrace) {
        this(reason, reason.words, hasStackTrace);
    }

    Stop(int exitStatus) {
        this(Reason.EXIT, "called System.exit(" + exitStatus + "), which ends it here.", true);
    }

    private Stop(Reason reason, String words, boolean hasStackTrace) {
        super("Your code " + words, null, true, hasStackTrace);
        this.reason = reason;
        this.words = words;
    }

    /** Returns why the code was stopped. */
    public Reason reason() {
        return reason;
    }

    /** Finishes the sentence "your code …". */
    public String describe() {
        return words;
    }

    @Override
    public String toString() {
        return "Your code " + words;
    }
}

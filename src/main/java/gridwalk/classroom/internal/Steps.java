package gridwalk.classroom.internal;

/** Counts the steps of the one answer that is being tried, and stops it when it has had its share. */
public final class Steps {
    static final long UNLIMITED = Long.MAX_VALUE;

    private static long left = UNLIMITED;

    /** Ends an answer that has no steps left. Catching it does not help, since the next step throws another. */
    static final class UsedUp extends Error {
        private static final long serialVersionUID = 1;

        UsedUp() {
            super("it does not seem to end");
        }
    }

    private Steps() {}

    /** Is called at the start of each method, and on each round of a loop. */
    public static void tick() {
        if (--left < 0) {
            throw new UsedUp();
        }
    }

    static void allow(long steps) {
        left = steps;
    }

    static long left() {
        return left;
    }
}

package gridwalk.runtime;

/** Counts the steps of one thread while ticks are on. */
final class Meter {
    static final long NO_LIMIT = Long.MAX_VALUE;

    /** A thread polls {@link Watch} for a reason to stop once in this many steps, or at each one during an alert. */
    private static final int STEPS_BETWEEN_QUESTIONS = 1 << 14;

    /** A deep recursion can be stopped once in each of its finally blocks, and so many stack traces take minutes. */
    private static final int STOPS_WITH_A_STACK_TRACE = 1000;

    private static final ThreadLocal<Meter> OWN = ThreadLocal.withInitial(() -> Leash.withMeter(new Meter()));

    /** The meters of the newest checks, newest first. Scanning them is several times faster than a {@code ThreadLocal}. */
    private static final Meter[] FAVOURITES = {new Meter(), new Meter(), new Meter(), new Meter()};

    private final Thread thread = Thread.currentThread();
    private long steps;
    private long nextQuestion = STEPS_BETWEEN_QUESTIONS;
    private long limit = NO_LIMIT;
    private int stops;

    /** Counts one step, and may throw {@link Stop}. Every tick calls this while ticks are on. */
    static void step() {
        Meter meter = FAVOURITES[0];
        if (meter.thread != Thread.currentThread()) {
            meter = ofThisThread();
        }
        if (++meter.steps >= meter.nextQuestion || Watch.isAlert()) {
            meter.askToGoOn();
        }
    }

    private static Meter ofThisThread() {
        for (Meter meter : FAVOURITES) {
            if (meter.thread == Thread.currentThread()) {
                return meter;
            }
        }
        return OWN.get();
    }

    private void askToGoOn() {
        if (steps > limit) {
            throw new Stop(Stop.Reason.OUT_OF_STEPS, false);
        }
        setLimit(limit);
        Stop.Reason reason = Watch.reasonToStop(steps);
        if (reason != null) {
            throw new Stop(reason, ++stops <= STOPS_WITH_A_STACK_TRACE);
        }
    }

    /** Makes every step past this count throw. Under a limit, the thread polls {@link Watch} only during an alert. */
    void setLimit(long reading) {
        limit = reading;
        nextQuestion = reading == NO_LIMIT ? (steps | (STEPS_BETWEEN_QUESTIONS - 1)) + 1 : reading + 1;
    }

    /** Gives the calling thread a new meter that reads 0, and makes it a favourite. */
    static void restart() {
        OWN.remove();
        favour();
    }

    /** Returns the calling thread's meter, and makes it one that ticks find without a lookup. */
    static synchronized Meter favour() {
        Meter own = OWN.get();
        int slot = 0;
        while (slot < FAVOURITES.length - 1 && FAVOURITES[slot].thread != own.thread) {
            slot++;
        }
        if (FAVOURITES[0] != own) {
            System.arraycopy(FAVOURITES, 0, FAVOURITES, 1, slot);
            FAVOURITES[0] = own;
        }
        return own;
    }

    Thread thread() {
        return thread;
    }

    long steps() {
        return steps;
    }
}

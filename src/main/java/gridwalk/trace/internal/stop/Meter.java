package gridwalk.trace.internal.stop;

/** Counts the steps of one thread while ticks are on. */
final class Meter {
    /** Unless the watch is alert, a thread asks whether it may go on only once in so many steps. */
    private static final int STEPS_BETWEEN_QUESTIONS = 1 << 14;

    /** A deep recursion can be stopped once in each of its finally blocks, and a stack trace for each takes minutes. */
    private static final int STOPS_WITH_A_STACK_TRACE = 1000;

    private static final ThreadLocal<Meter> OWN = ThreadLocal.withInitial(() -> Leash.withMeter(new Meter()));

    /** The meter of the newest check. Finding it here is several times faster than asking a {@code ThreadLocal}. */
    private static Meter favourite = new Meter();

    private final Thread thread = Thread.currentThread();
    private long steps;
    private int stops;

    /** Is what a tick does while ticks are on. */
    static void step() {
        Meter meter = favourite;
        if (meter.thread != Thread.currentThread()) {
            meter = OWN.get();
        }
        if ((++meter.steps & (STEPS_BETWEEN_QUESTIONS - 1)) == 0 || Watch.isAlert()) {
            Stop.Reason reason = Watch.reasonToStop(meter.steps);
            if (reason != null) {
                throw new Stop(reason, ++meter.stops <= STOPS_WITH_A_STACK_TRACE);
            }
        }
    }

    /** Gives the calling thread a meter that reads 0, and the fast way to it. */
    static void restart() {
        OWN.remove();
        favour();
    }

    /** Gives the calling thread the fast way to its meter. */
    static void favour() {
        favourite = OWN.get();
    }

    Thread thread() {
        return thread;
    }

    long steps() {
        return steps;
    }
}

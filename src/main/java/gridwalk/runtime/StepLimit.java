package gridwalk.runtime;

/**
 * Limits the steps of the calling thread until it is closed. Unlike a {@link Leash} it needs no new thread and
 * interrupts none, so it is cheap enough for millions of calls. It does not reach threads that the code starts.
 */
public final class StepLimit implements AutoCloseable {
    private final Meter meter = Meter.favour();
    private final long start = meter.steps();

    /** Allows this many steps. Each one after them throws a {@link Stop}. */
    public StepLimit(long steps) {
        Watch.addCountedRuns(1);
        meter.setLimit(start + steps);
    }

    /** Returns how many steps have been taken under this limit. */
    public long stepsTaken() {
        return meter.steps() - start;
    }

    @Override
    public void close() {
        meter.setLimit(Meter.NO_LIMIT);
        Watch.addCountedRuns(-1);
    }
}

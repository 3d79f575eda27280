package gridwalk.runtime;

import gridwalk.runtime.Stop.Reason;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Groups the threads of one run of a check or a slider, so that it can have a step budget and be stopped alone. */
public final class Leash {
    private static final long ENDLESS = Long.MAX_VALUE;
    private static final ThreadLocal<Leash> OWN = new InheritableThreadLocal<>();

    private final Queue<Meter> meters = new ConcurrentLinkedQueue<>();
    private volatile long budget;
    private volatile @Nullable Reason ending;

    /** Makes one that counts no steps, and so lets the code run at full speed. */
    public Leash() {
        this(ENDLESS);
    }

    /** Makes one that stops the code when its threads together have taken more than this many steps. */
    public Leash(long budget) {
        this.budget = budget;
    }

    /** Runs the code on this leash. The executor must make new threads for it, since they inherit the leash. */
    public void start(Executor executor, Runnable code) {
        Leash outer = OWN.get();
        OWN.set(this);
        try {
            executor.execute(() -> run(code));
        } finally {
            OWN.set(outer);
        }
    }

    private void run(Runnable code) {
        Meter.restart();
        if (budget == ENDLESS) {
            code.run();
        } else {
            Watch.countDuring(code);
            budget = ENDLESS; // A thread that outlives the run may go on to work for other cells.
        }
    }

    /** Allows this many steps from now, in place of what was left. It is called on the thread that will take them. */
    public void allow(long steps) {
        budget = steps() + steps;
        Meter.favour();
    }

    /** Interrupts the code and has its next tick throw. Only the first reason counts. */
    public synchronized void stop(Reason reason) {
        if (ending == null) {
            ending = reason;
            Watch.stop(meters.stream().map(Meter::thread).toList(), reason);
        }
    }

    /** Returns why the code was stopped, if it was. */
    public Optional<Reason> ending() {
        return Optional.ofNullable(ending);
    }

    /** Returns how many steps have been counted. It is exact once the code has ended. */
    public long steps() {
        long steps = 0;
        for (Meter meter : meters) {
            steps += meter.steps();
        }
        return steps;
    }

    /** Adds the calling thread's new meter to its leash, if it is on one, and returns the meter. */
    static Meter withMeter(Meter meter) {
        Leash leash = OWN.get();
        if (leash != null) {
            leash.meters.add(meter);
        }
        return meter;
    }

    /** Returns the leash that the calling thread is on. */
    static @Nullable Leash ofThisThread() {
        return OWN.get();
    }

    /** Returns why the code must stop now, or null if it may go on. */
    @Nullable
    Reason reasonToStop() {
        return ending == null && budget != ENDLESS && steps() > budget ? Reason.OUT_OF_STEPS : ending;
    }
}

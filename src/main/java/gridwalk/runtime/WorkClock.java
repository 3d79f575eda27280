package gridwalk.runtime;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * The clock by which code runs out of time. In a notebook it is the wall clock. In grading it counts the processor time
 * that this JVM uses, and the time for which its code chooses to wait, so it stands still while other programs keep
 * the machine busy.
 */
public final class WorkClock {
    private static final long NANOS_BETWEEN_READINGS = Duration.ofMillis(100).toNanos();

    private static volatile boolean countsWork;
    private static volatile long work;

    private static volatile long lastCall;

    private WorkClock() {}

    /** Notes that a check has begun a call, which has limits of its own. */
    public static void beginCall() {
        lastCall = nanos();
    }

    /** Returns when a check last began a call. */
    public static long lastCall() {
        return lastCall;
    }

    /** Returns the time, of which only differences mean anything. */
    public static long nanos() {
        return countsWork ? work : System.nanoTime();
    }

    /** Counts work from now on, and runs the listener whenever the clock has moved. */
    public static void countWork(Runnable listener) {
        work = System.nanoTime();
        lastCall = work;
        countsWork = true;
        Thread keeper = new Thread(() -> keepTime(listener), "gridwalk-clock");
        keeper.setDaemon(true);
        keeper.start();
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // No other thread writes it.
    private static void keepTime(Runnable listener) {
        OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long before = system.getProcessCpuTime();
        while (true) {
            LockSupport.parkNanos(NANOS_BETWEEN_READINGS);
            long now = system.getProcessCpuTime();
            // A wait counts for the pause that was asked for, however late this thread was woken from it.
            work += Math.max(now - before, isEveryThreadWaiting() ? NANOS_BETWEEN_READINGS : 0);
            before = now;
            listener.run();
        }
    }

    /** A thread that waits for a processor is RUNNABLE. So is one of ours that waits on a pipe, which is ignored. */
    private static boolean isEveryThreadWaiting() {
        return Watch.threadsIn(Thread.currentThread().getThreadGroup()).stream()
                .filter(thread -> thread.getState() == Thread.State.RUNNABLE)
                .map(Thread::getName)
                .allMatch(name -> name.matches("gridwalk-clock|gridwalk-pipe"));
    }
}

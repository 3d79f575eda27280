package gridwalk.runtime;

import gridwalk.runtime.Stop.Reason;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides which threads must stop, and keeps ticks on for just as long as they are needed. A thread that must stop is
 * <em>doomed</em> until it has left the cells' code: each of its ticks throws, and it is interrupted again and again. A
 * background thread does that in a <em>round</em> every 10 ms. While a thread is doomed or the heap is filling there is
 * an <em>alert</em>, in which every tick asks whether to stop.
 */
public final class Watch {
    private static final long NANOS_BETWEEN_ROUNDS = Duration.ofMillis(10).toNanos();

    /** An alert lasts this many rounds, to catch a parallel stream's threads, which enter and leave a cell's code. */
    private static final int ROUNDS_OF_AN_ALERT = 10;

    /** Each switch deoptimises the cells' code, so ticks stay on between one call of a check and the next. */
    private static final int ROUNDS_BEFORE_TICKS_GO_OFF = 20;

    /** With a full heap, code may still take this many steps. That is enough to free a variable. */
    private static final int STEPS_WITH_A_FULL_HEAP = 8;

    private static final Map<Thread, Reason> DOOMED = new ConcurrentHashMap<>();

    private static volatile boolean isOn;
    private static volatile boolean isAlert;
    private static volatile boolean isInterrupting;
    private static Predicate<Thread> isFragile = thread -> false;
    private static boolean isHeapFilling;
    private static int countedRuns;
    private static int alertRoundsLeft;
    private static int tickRoundsLeft;

    private Watch() {}

    /** Starts to watch, unless it has. A thread that {@code fragile} accepts is never sent an interrupt. */
    public static synchronized void start(Predicate<Thread> fragile) {
        isFragile = isFragile.or(fragile);
        if (isOn) {
            return;
        }
        isOn = true;
        Thread watchman = new Thread(Watch::patrol, "gridwalk-watch");
        watchman.setDaemon(true);
        watchman.start();
    }

    /** Returns whether cells have ticks, so that they can be stopped and their steps counted. */
    public static boolean isOn() {
        return isOn;
    }

    /** Stops every thread that is running a cell's code, whichever cell, check or slider started it. */
    public static synchronized void interruptAll() {
        isInterrupting = true;
        stop(threadsIn(rootGroup()).stream().filter(Watch::isInACell).toList(), Reason.INTERRUPTED);
    }

    /** Returns a group's live threads. {@code getAllStackTraces} could fill the heap with a deep recursion's frames. */
    public static List<Thread> threadsIn(ThreadGroup group) {
        Thread[] found = new Thread[2 * group.activeCount() + 1];
        return Arrays.asList(found).subList(0, group.enumerate(found));
    }

    private static ThreadGroup rootGroup() {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) {
            group = group.getParent();
        }
        return group;
    }

    /** Readies the calling thread for a new cell, which must not be hit by what was meant for the one before. */
    public static synchronized void beginCell() throws InterruptedException {
        DOOMED.remove(Thread.currentThread());
        Thread.interrupted();
        while (isInterrupting) {
            Watch.class.wait();
        }
        Meter.restart();
    }

    static boolean isAlert() {
        return isAlert;
    }

    /** Returns why the calling thread must stop, and dooms it, or returns null if it may go on. */
    static @Nullable Reason reasonToStop(long steps) {
        Reason reason = DOOMED.get(Thread.currentThread());
        if (reason == null) {
            reason = newReasonToStop(steps);
            if (reason == null) {
                return null;
            }
            Leash leash = Leash.ofThisThread();
            if (leash != null) {
                leash.stop(reason);
            }
            stop(List.of(Thread.currentThread()), reason);
        }
        return reason;
    }

    private static @Nullable Reason newReasonToStop(long steps) {
        if (isInterrupting) {
            return Reason.INTERRUPTED;
        }
        if (steps > STEPS_WITH_A_FULL_HEAP && FreeMemory.isFull()) {
            return Reason.OUT_OF_MEMORY;
        }
        Leash leash = Leash.ofThisThread();
        return leash == null ? null : leash.reasonToStop();
    }

    static synchronized void stop(Collection<Thread> threads, Reason reason) {
        if (isOn) {
            threads.forEach(thread -> DOOMED.putIfAbsent(thread, reason));
            alertRoundsLeft = ROUNDS_OF_AN_ALERT;
            setSwitches();
        }
        threads.forEach(Watch::interrupt);
    }

    /** Runs the code with ticks on. */
    static void countDuring(Runnable code) {
        addCountedRuns(1);
        try {
            code.run();
        } finally {
            addCountedRuns(-1);
        }
    }

    /** Ticks stay on while any run is counted. */
    static synchronized void addCountedRuns(int change) {
        countedRuns += change;
        setSwitches();
    }

    private static void patrol() {
        while (true) {
            LockSupport.parkNanos(NANOS_BETWEEN_ROUNDS);
            try {
                makeRound();
            } catch (OutOfMemoryError e) {
                // The heap is full for now, and the next round matters all the more.
            }
        }
    }

    private static synchronized void makeRound() {
        isHeapFilling = FreeMemory.isFillingUp();
        if (!DOOMED.isEmpty()) {
            DOOMED.keySet().removeIf(thread -> !isInACell(thread));
            DOOMED.keySet().forEach(Watch::interrupt);
        }
        tickRoundsLeft = Math.max(0, tickRoundsLeft - 1);
        alertRoundsLeft = Math.max(0, alertRoundsLeft - 1);
        if (isInterrupting && alertRoundsLeft == 0) {
            isInterrupting = false;
            Watch.class.notifyAll();
        }
        setSwitches();
    }

    private static void setSwitches() {
        isAlert = alertRoundsLeft > 0 || !DOOMED.isEmpty() || isHeapFilling;
        if (isAlert || countedRuns > 0) {
            tickRoundsLeft = ROUNDS_BEFORE_TICKS_GO_OFF;
        }
        Ticks.setOn(tickRoundsLeft > 0);
    }

    private static void interrupt(Thread thread) {
        if (!isFragile.test(thread)) {
            thread.interrupt();
        }
    }

    /** Returns whether a thread is running a cell's code, or something that it called. */
    public static boolean isInACell(Thread thread) {
        return Arrays.stream(thread.getStackTrace()).anyMatch(frame -> Agent.isFromACell(frame.getClassName()));
    }
}

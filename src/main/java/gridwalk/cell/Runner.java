package gridwalk.cell;

import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;

import gridwalk.runtime.Watch;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Runs the cells' code on a thread of its own, named "main", so that Interrupt can always give up on it. */
final class Runner {
    private static final int MILLIS_BETWEEN_LOOKS = 20;

    private final CellThreads threads = new CellThreads();
    private final ClassLoader loader;
    private @Nullable ExecutorService main;
    private volatile @Nullable Thread mainThread;
    private volatile @Nullable FutureTask<?> running;
    private volatile boolean isInterrupted;
    private List<Thread> fromEarlierCells = List.of();

    /** A piece of a cell's code. */
    interface Code {
        @Nullable
        Object run() throws Throwable;
    }

    Runner(ClassLoader loader) {
        this.loader = loader;
    }

    void beginCell() {
        isInterrupted = false;
        fromEarlierCells = Watch.threadsIn(threads);
    }

    /**
     * Returns what the code returns.
     *
     * @throws ExecutionException with whatever it threw
     * @throws CancellationException if the cell has been interrupted
     */
    @Nullable
    Object run(Code code) throws ExecutionException {
        if (threads.parentOf(Thread.currentThread().getThreadGroup())) {
            return call(code); // A cell's code is loading a file.
        }
        FutureTask<@Nullable Object> task = new FutureTask<>(() -> {
            Watch.beginCell();
            return call(code);
        });
        running = task;
        checkInterrupt();
        if (main == null) {
            main = Executors.newSingleThreadExecutor(this::newMainThread);
        }
        main.execute(task);
        try {
            return task.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof ExecutionException thrown ? thrown : e;
        } catch (CancellationException | InterruptedException e) {
            close(); // The thread may be stuck inside the JDK, so the next cell gets a new one.
            throw new CancellationException();
        }
    }

    private static @Nullable Object call(Code code) throws ExecutionException {
        try {
            return code.run();
        } catch (Throwable thrown) {
            throw new ExecutionException(null, thrown); // Its own message would run the student's toString.
        }
    }

    private Thread newMainThread(Runnable work) {
        Thread thread = new Thread(threads, work, "main");
        thread.setDaemon(false);
        thread.setContextClassLoader(loader);
        mainThread = thread;
        return thread;
    }

    /** Waits, as Java does before it exits, for the threads that the cell started. Returns whether they ended. */
    boolean awaitThreads(Duration patience) {
        for (long waited = 0;
                Watch.threadsIn(threads).stream().anyMatch(this::isAtWork);
                waited += MILLIS_BETWEEN_LOOKS) {
            checkInterrupt();
            if (waited >= patience.toMillis()) {
                return false;
            }
            sleepUninterruptibly(Duration.ofMillis(MILLIS_BETWEEN_LOOKS));
        }
        return true;
    }

    /** The idle threads of a pool that was never shut down do not count. */
    private boolean isAtWork(Thread thread) {
        return !thread.isDaemon()
                && !thread.equals(mainThread)
                && !fromEarlierCells.contains(thread)
                && (thread.getState() == Thread.State.RUNNABLE || Watch.isInACell(thread));
    }

    void checkInterrupt() {
        if (isInterrupted) {
            throw new CancellationException();
        }
    }

    /** Stops every cell's code, and the wait for it. It may be called on any thread. */
    void interrupt() {
        isInterrupted = true;
        threads.noteInterrupt();
        FutureTask<?> task = running;
        if (task != null) {
            task.cancel(true);
        }
        Watch.interruptAll();
    }

    void close() {
        if (main != null) {
            main.shutdown();
            main = null;
        }
    }
}

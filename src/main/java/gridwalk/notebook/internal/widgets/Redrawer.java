package gridwalk.notebook.internal.widgets;

import gridwalk.notebook.internal.output.Rendering;
import gridwalk.runtime.Capture;
import gridwalk.runtime.Leash;
import gridwalk.runtime.Stop.Reason;
import gridwalk.runtime.Watch;
import gridwalk.view.Picture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a student's lambda away from the kernel's own thread. Only the newest request waits, so a fast drag skips
 * stale values and ends on the last. A slow run is stopped as soon as there is a newer request.
 */
final class Redrawer {
    private static final String THREAD_NAME = "gridwalk-slider";
    private static final int POLL_MILLIS = 50;
    private static final int SLOW_MILLIS = 400;
    private static final int STUCK_MILLIS = 10_000;

    /** This is set on a redrawer's thread, and inherited by every thread that it starts, such as a check's. */
    private static final ThreadLocal<Boolean> WITHIN = new InheritableThreadLocal<>();

    /** A run that is inside the JDK, or has no ticks, cannot be stopped, so the number alive is limited. */
    private final Semaphore runs = new Semaphore(4);

    private final Consumer<Picture> onPicture;
    private final Consumer<String> onNote;
    private @Nullable Supplier<Object> waiting;
    private boolean busy;
    private volatile boolean closed;

    Redrawer(Consumer<Picture> onPicture, Consumer<String> onNote) {
        this.onPicture = onPicture;
        this.onNote = onNote;
    }

    /** Returns whether the calling thread works for a slider. */
    static boolean ownsThisThread() {
        return WITHIN.get() != null;
    }

    synchronized void request(Supplier<Object> value) {
        waiting = value;
        if (!busy) {
            busy = true;
            Thread thread = new Thread(this::serve, THREAD_NAME);
            thread.setDaemon(true);
            thread.start();
        }
    }

    void close() {
        closed = true;
    }

    private synchronized @Nullable Supplier<Object> take() {
        Supplier<Object> next = closed ? null : waiting;
        waiting = null;
        busy = next != null;
        return next;
    }

    private synchronized boolean isOvertaken() {
        return closed || waiting != null;
    }

    private void serve() {
        WITHIN.set(true);
        try {
            for (Supplier<Object> value = take(); value != null; value = take()) {
                if (awaitTurn()) {
                    draw(value);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean awaitTurn() throws InterruptedException {
        while (!runs.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            onNote.accept(stuck("Restart Kernel"));
            if (isOvertaken()) {
                return false;
            }
        }
        return true;
    }

    private static String stuck(String remedy) {
        return "Still working. If your code has a loop that never ends, choose Kernel ▸ " + remedy + ".";
    }

    private void draw(Supplier<Object> value) throws InterruptedException {
        try (Capture capture = new Capture(THREAD_NAME)) {
            FutureTask<Picture> task = new FutureTask<>(() -> Rendering.of(value, capture::text));
            Leash leash = new Leash();
            leash.start(capture::start, () -> {
                task.run();
                runs.release();
            });
            showWhenReady(task, leash);
        }
    }

    private void showWhenReady(FutureTask<Picture> task, Leash leash) throws InterruptedException {
        for (long waited = POLL_MILLIS; ; waited += POLL_MILLIS) {
            try {
                onPicture.accept(task.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
                return;
            } catch (ExecutionException | OutOfMemoryError e) {
                onPicture.accept(Rendering.message("The result could not be shown. It may be too large."));
                return;
            } catch (TimeoutException e) {
                if (waited >= SLOW_MILLIS && isOvertaken()) {
                    leash.stop(Reason.INTERRUPTED);
                    task.cancel(true);
                    return;
                }
                if (waited >= SLOW_MILLIS) {
                    onNote.accept(
                            waited < STUCK_MILLIS
                                    ? "Working…"
                                    : stuck(Watch.isOn() ? "Interrupt Kernel" : "Restart Kernel"));
                }
            }
        }
    }
}

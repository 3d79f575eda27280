package gridwalk.job.internal;

import gridwalk.job.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs numbered tasks on every core as one {@link Job}. It joins its threads before it returns or throws. */
public final class Parallel<T> {
    private static final long POLL_MILLIS = 50;

    private final AtomicReferenceArray<T> results;
    private final AtomicInteger nextTask = new AtomicInteger();
    private final AtomicInteger tasksDone = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final List<Thread> threads = new ArrayList<>();

    private Parallel(int tasks) {
        results = new AtomicReferenceArray<>(tasks);
    }

    /**
     * Returns the results of tasks 0 to {@code tasks - 1}, in order. A task that takes long must itself call {@link
     * Job#stopIfInterrupted}.
     *
     * @param newWorker is called once on each thread, so a worker may keep scratch space between its tasks
     */
    public static <T> List<T> map(String title, int tasks, Supplier<IntFunction<T>> newWorker) {
        return new Parallel<T>(tasks).run(title, newWorker);
    }

    private List<T> run(String title, Supplier<IntFunction<T>> newWorker) {
        try (Job job = Job.start(title, results.length())) {
            int cores = Math.min(results.length(), Runtime.getRuntime().availableProcessors());
            for (int core = 0; core < cores; core++) {
                Thread thread = new Thread(() -> work(newWorker), "gridwalk-worker-" + core);
                threads.add(thread);
                thread.start();
            }
            for (Thread thread : threads) {
                while (thread.isAlive() && failure.get() == null) {
                    thread.join(POLL_MILLIS);
                    job.reach(tasksDone.get());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            stopWorkers();
        }
        rethrowFailure();
        return IntStream.range(0, results.length()).mapToObj(results::get).toList();
    }

    private void work(Supplier<IntFunction<T>> newWorker) {
        try {
            IntFunction<T> worker = newWorker.get();
            for (int task = nextTask.getAndIncrement(); task < results.length(); task = nextTask.getAndIncrement()) {
                Job.stopIfInterrupted();
                results.set(task, worker.apply(task));
                tasksDone.incrementAndGet();
            }
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
        }
    }

    private void stopWorkers() {
        threads.forEach(Thread::interrupt);
        boolean interrupted = Thread.interrupted();
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void rethrowFailure() {
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure.get() instanceof Error error) {
            throw error;
        }
    }
}

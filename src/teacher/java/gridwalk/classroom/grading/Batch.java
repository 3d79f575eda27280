package gridwalk.classroom.grading;

import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs tasks that each need a JVM, as many at once as the machine can bear. */
public final class Batch {
    /** Each JVM may fill its heap, so a laptop's memory runs out before its cores do. */
    private static final int MAX_AT_ONCE = 4;

    @FunctionalInterface
    public interface Task<T, R> {
        R apply(T item) throws IOException, Refusal;
    }

    private Batch() {}

    /** Returns the results in the order of the items. */
    public static <T, R> List<R> map(List<T> items, Task<T, R> task) throws IOException, Refusal, InterruptedException {
        int cores = Runtime.getRuntime().availableProcessors();
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(cores, MAX_AT_ONCE));
        try {
            List<Callable<R>> calls = items.stream()
                    .<Callable<R>>map(item -> () -> task.apply(item))
                    .toList();
            List<R> results = new ArrayList<>();
            for (Future<R> result : pool.invokeAll(calls)) {
                results.add(result.get());
            }
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Refusal refusal) {
                throw refusal;
            }
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }
}

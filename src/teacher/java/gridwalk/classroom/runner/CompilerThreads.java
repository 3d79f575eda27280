package gridwalk.classroom.runner;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A few nested lambdas can keep javac busy for years, and nothing stops it. So it gets threads that can be left behind. */
final class CompilerThreads {
    /** They are used again, since each has read the index of every jar. */
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setDaemon(true).build());

    private CompilerThreads() {}

    /** Refuses if the compiler fails, or takes more than these seconds by the clock. */
    static <T> T call(Callable<T> compiling, int seconds) throws IOException, Refusal {
        try {
            return Objects.requireNonNull(
                    Uninterruptibles.getUninterruptibly(THREADS.submit(compiling), seconds, TimeUnit.SECONDS));
        } catch (TimeoutException e) {
            throw new Refusal("it had not compiled after " + seconds + " seconds by the clock");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw new Refusal("the compiler failed on it: " + e.getCause());
        }
    }
}

package gridwalk.notebook.internal.kernel;

import gridwalk.runtime.Watch;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** Makes the kernel's Interrupt stop the cells' code. By itself the kernel only stops waiting for that code. */
final class Interrupts {
    private Interrupts() {}

    static void install(BaseKernel kernel) {
        Object evaluator = Hidden.get(kernel, "evaluator");
        Map<?, ?> controls = (Map<?, ?>) Hidden.get(Hidden.get(evaluator, "executionControlProvider"), "controllers");
        for (Object control : controls.values()) {
            Hidden.set(control, "running", new RunningStatements());
            Hidden.set(control, "executor", new StatementRunner((ThreadPoolExecutor) Hidden.get(control, "executor")));
        }
    }

    /** The kernel iterates over this map at every Interrupt, even when it is idle, and at no other time. */
    @SuppressWarnings("serial") // It is never serialized.
    private static final class RunningStatements extends ConcurrentHashMap<String, Future<Object>> {
        @Override
        public void forEach(BiConsumer<? super String, ? super Future<Object>> cancel) {
            super.forEach(cancel);
            Watch.interruptAll();
        }
    }

    /** Runs statements as the kernel's own pool does, but tells {@link Watch} as each begins. */
    private static final class StatementRunner extends ThreadPoolExecutor {
        StatementRunner(ThreadPoolExecutor original) {
            super(0, Integer.MAX_VALUE, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), original.getThreadFactory());
            original.shutdown();
        }

        @Override
        public <T> Future<T> submit(Callable<T> statement) {
            return super.submit(() -> {
                Watch.beginCell();
                return statement.call();
            });
        }
    }
}

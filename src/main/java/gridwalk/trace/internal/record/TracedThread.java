package gridwalk.trace.internal.record;

import org.jspecify.annotations.Nullable;

/** The thread on which a trace runs. It carries its recorder, so that a probe finds that at no cost. */
final class TracedThread extends Thread {
    /** The recorder refuses deep calls long before this runs out, so the stack never overflows inside a probe. */
    private static final long STACK_BYTES = 64L << 20;

    /** Without a recorder, the steps are only counted. */
    final @Nullable Recorder recorder;

    long steps;

    TracedThread(Runnable code, @Nullable Recorder recorder) {
        super(null, code, "main", STACK_BYTES);
        this.recorder = recorder;
        setDaemon(true);
    }
}

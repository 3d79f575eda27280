package gridwalk.job;

import java.util.concurrent.CancellationException;

/** A long piece of work, which stops soon after its thread is interrupted. */
public final class Job {
    private Job() {}

    /**
     * Stops the work if this thread has been interrupted. A loop of your own that calls this obeys JupyterLab's
     * Interrupt button.
     *
     * @throws CancellationException if the thread has been interrupted
     */
    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }
}

package gridwalk.notebook.internal.kernel;

import com.google.common.base.Throwables;
import io.github.spencerpark.jupyter.channels.Loop;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import java.util.function.Consumer;

/**
 * Takes the running cell away from the stock kernel, which would otherwise go on to run the rest of it. It is an {@code
 * Error}, because the kernel reports every {@code Exception} as the cell's.
 */
public final class Handover extends Error {
    private static final long serialVersionUID = 1;

    private Handover() {
        super(null, null, false, false);
    }

    /** Has {@code finisher} finish and answer the running cell, as soon as its present statement has ended. */
    public static void arrange(Ijava ijava, Consumer<ShellReplyEnvironment> finisher) {
        ShellReplyEnvironment cell = ijava.runningCell();
        ijava.stockShell().onSnippetEvent(event -> {
            // The statements of a loaded file end on other threads.
            if (Thread.currentThread() instanceof Loop requests) {
                requests.onError(Handover::carryOn);
                finisher.accept(cell);
                throw new Handover();
            }
        });
    }

    /** Returns how long the kernel's loop is to sleep. */
    private static long carryOn(Throwable thrown) {
        if (!(thrown instanceof Handover)) {
            Throwables.throwIfUnchecked(thrown);
        }
        return 0;
    }
}

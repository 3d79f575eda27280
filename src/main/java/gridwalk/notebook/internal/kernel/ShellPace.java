package gridwalk.notebook.internal.kernel;

import io.github.spencerpark.jupyter.channels.Loop;
import java.util.function.LongSupplier;

/** Makes the kernel poll for requests more often. Its own 50 ms is half of the delay allowed to a slider. */
public final class ShellPace {
    private static final long MILLIS_BETWEEN_LOOKS = 10;

    private ShellPace() {}

    /** Must be called on the thread that starts cells. A loop's body returns how long it is to sleep. */
    public static void quicken(Loop shell) {
        LongSupplier body = (LongSupplier) Hidden.get(shell, "loopBody");
        LongSupplier quicker = () -> Math.min(body.getAsLong(), MILLIS_BETWEEN_LOOKS);
        Hidden.set(shell, "loopBody", quicker);
    }
}

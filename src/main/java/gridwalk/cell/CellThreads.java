package gridwalk.cell;

import com.google.common.base.Throwables;
import gridwalk.runtime.Stop;
import gridwalk.runtime.Watch;
import java.util.List;

/**
 * The threads of the cells' code. One that Interrupt ends says nothing: its cell is over, so its stack trace would land
 * under whichever cell runs next.
 */
final class CellThreads extends ThreadGroup {
    private volatile List<Thread> interrupted = List.of();

    CellThreads() {
        super("main");
    }

    void noteInterrupt() {
        interrupted = Watch.threadsIn(this);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Throwable root = Throwables.getRootCause(thrown);
        if (root instanceof Stop stop) {
            if (stop.reason() != Stop.Reason.INTERRUPTED) {
                System.err.println("In thread \"" + thread.getName() + "\": " + stop);
            }
        } else if (!(root instanceof InterruptedException && interrupted.contains(thread))) {
            super.uncaughtException(thread, thrown);
        }
    }
}

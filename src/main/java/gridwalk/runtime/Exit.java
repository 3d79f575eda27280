package gridwalk.runtime;

import java.util.List;

/** Stands in for the calls that would end the JVM. They end the calling thread's share of a cell's code instead. */
public final class Exit {
    private Exit() {}

    /** Stands in for {@code System.exit}. */
    public static void exit(int status) {
        Watch.stop(List.of(Thread.currentThread()), Stop.Reason.EXIT);
        throw new Stop(status);
    }

    /** Stands in for {@code Runtime.exit} and {@code Runtime.halt}. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }
}

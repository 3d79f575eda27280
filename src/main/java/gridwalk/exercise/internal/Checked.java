package gridwalk.exercise.internal;

import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What a check has just found, as data for whoever listens. A text that does not apply is empty.
 *
 * @param status the name of the verdict's status
 * @param testClass the simple name of the tests that were run
 * @param input the arguments of the call that failed, or the name of the test that did
 * @param result what came of that call
 * @param html the verdict's own picture, which holds the trace
 */
public record Checked(String status, String testClass, String input, String result, String advice, String html) {
    private static volatile Consumer<Supplier<Checked>> listener = checked -> {};

    /** Sets the listener. It is called on the check's thread, and nothing is worked out unless it asks. */
    public static void setListener(Consumer<Supplier<Checked>> newListener) {
        listener = newListener;
    }

    /** Tells the listener. */
    public static void announce(Supplier<Checked> checked) {
        listener.accept(checked);
    }
}

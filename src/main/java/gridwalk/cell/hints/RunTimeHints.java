package gridwalk.cell.hints;

import java.awt.HeadlessException;
import java.util.Optional;

/** Explains the exceptions that come of running in a notebook, or whose names say too little. */
public final class RunTimeHints {
    private RunTimeHints() {}

    /** Returns a sentence to put under what was thrown. */
    public static Optional<String> forThrown(Throwable failure) {
        if (failure instanceof HeadlessException) {
            return Optional.of("A notebook cannot open a window. To see a chart or an image, put it alone on a cell's"
                    + " last line. A program with windows runs from a terminal, with javac and java.");
        } else if (failure instanceof NullPointerException
                && String.valueOf(failure).contains("java.io.Console.")) {
            return Optional.of("A notebook has no console, so System.console() is null. Read with new"
                    + " Scanner(System.in), and print with System.out.");
        } else if (failure instanceof StackOverflowError) {
            return Optional.of("Too many calls were in progress. Does the recursion end, and soon enough?");
        }
        return Optional.empty();
    }
}

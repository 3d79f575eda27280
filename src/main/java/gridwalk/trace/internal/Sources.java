package gridwalk.trace.internal;

import java.util.Optional;

/** Maps a line of a compiled class back to its cell, by a finder that the notebook installs. It is thread-safe. */
public final class Sources {
    /**
     * A line of a cell.
     *
     * @param cell the cell's whole text, as it was when it was run
     * @param number the line's number in it, from 1
     */
    public record Line(String cell, int number) {}

    /** Finds a compiled line in the cells. */
    @FunctionalInterface
    public interface Finder {
        /**
         * Returns the line, or nothing if it is in no cell that may be shown.
         *
         * @param className as {@link Class#getName} gives it, for a nested class too
         * @param line its number in the class file
         */
        Optional<Line> find(String className, int line);
    }

    /** No line of a class has this number, so it stands for the line on which the class's snippet begins. */
    public static final int FIRST_LINE = 0;

    private static volatile Finder finder = (className, line) -> Optional.empty();
    private static volatile boolean isGrading;

    private Sources() {}

    /** Installs the finder. Until then no line is found. */
    public static void setFinder(Finder newFinder) {
        finder = newFinder;
    }

    /** Returns the line of a cell that a class's line was compiled from, if that cell may be shown. */
    public static Optional<Line> find(String className, int line) {
        return finder.find(className, line);
    }

    /** Says that the cells from now on are a teacher's checks, which the finder must not give away. */
    public static void startGrading() {
        isGrading = true;
    }

    /** Returns whether the cells now running are a teacher's checks. */
    public static boolean isGrading() {
        return isGrading;
    }
}

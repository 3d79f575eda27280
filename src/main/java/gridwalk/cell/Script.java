package gridwalk.cell;

import org.jspecify.annotations.Nullable;

/**
 * One run of a cell, or of a file that a cell loads.
 *
 * @param text as it was written
 * @param java what JShell is given, with the magics turned into calls and every line in its place
 * @param cellId the front end's name for the cell; null if it sends none, and for a file
 * @param count the number in brackets beside the cell
 * @param isLoaded whether it is a file
 * @param isShown whether a trace may show it
 */
public record Script(String text, String java, @Nullable Object cellId, int count, boolean isLoaded, boolean isShown) {
    /** Returns the number, from 1, of the line that has this position of the Java. */
    public int lineAt(int position) {
        return 1 + (int) java.chars().limit(position).filter(c -> c == '\n').count();
    }
}

package gridwalk.cell.text;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One run of a cell, or of a file that a cell loads.
 *
 * @param name what a message calls it, such as "cell [3]"
 * @param cellId the front end's name for the cell; null if it sends none, and for a file
 * @param isShown whether a trace or a stack trace may quote it
 */
@SuppressWarnings("serial") // An id is a string.
public record Script(String text, String name, @Nullable Object cellId, boolean isShown) implements Serializable {
    /** Returns a line, counted from 1, as it was written. */
    public String line(int number) {
        return text.lines().skip(number - 1L).findFirst().orElse("");
    }

    /** Returns how a message to the reader of the {@code running} script names one of this script's lines. */
    public String place(int line, Script running) {
        return "line " + line + (equals(running) ? "" : " of " + name);
    }
}

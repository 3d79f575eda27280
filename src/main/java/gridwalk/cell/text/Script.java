package gridwalk.cell.text;

import java.io.Serializable;
import java.util.regex.Pattern;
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
    private static final Pattern TRACE = Pattern.compile("\\A(\\s*)%%trace\\b");

    /** Returns a line, counted from 1, as it was written. */
    public String line(int number) {
        return text.lines().skip(number - 1L).findFirst().orElse("");
    }

    /** Returns whether its first line is {@code %%trace}. The rest is then ordinary Java. */
    public boolean isTraced() {
        return TRACE.matcher(text).lookingAt();
    }

    /** Returns its text with that line blanked out, and any byte order mark, which a loaded file may have. */
    String code() {
        return TRACE.matcher(text.replaceFirst("^\uFEFF", " ")).replaceFirst("$1       ");
    }

    /** Returns how a message to the reader of the {@code running} script names one of this script's lines. */
    public String place(int line, Script running) {
        return "line " + line + (equals(running) ? "" : " of " + name);
    }
}

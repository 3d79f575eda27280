package gridwalk.notebook.internal.output;

import gridwalk.internal.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How much one cell may still show. A browser takes seconds to lay out much more. */
final class Allowance {
    static final int MAX_CHARACTERS = 500_000;
    static final int MAX_OUTPUTS = 1000;
    private static final int MAX_LINES = 10_000;
    private static final int MAX_DISPLAYED_MEGABYTES = 30;

    private int characters;
    private int lines;
    private int displays;
    private long displayedCharacters;
    private volatile @Nullable String exceeded;

    /** Returns as much of the start of the text as there is room for. */
    String take(String text) {
        int end = 0;
        for (; end < text.length() && exceeded == null; end++) {
            if (characters++ == MAX_CHARACTERS || lines == MAX_LINES) {
                exceeded =
                        lines == MAX_LINES ? Words.count(MAX_LINES, "line") : Words.count(MAX_CHARACTERS, "character");
                break;
            }
            lines += text.charAt(end) == '\n' ? 1 : 0;
        }
        return text.substring(0, end);
    }

    /** Returns whether there is room for a display of this many characters. */
    boolean takeDisplay(long size) {
        if (exceeded == null && ++displays > MAX_OUTPUTS) {
            exceeded = Words.count(MAX_OUTPUTS, "output");
        } else if (exceeded == null && displayedCharacters > MAX_DISPLAYED_MEGABYTES * 1_000_000L) {
            exceeded = MAX_DISPLAYED_MEGABYTES + " MB of pictures";
        }
        displayedCharacters += size;
        return exceeded == null;
    }

    /** Returns the limit that the cell has gone past, such as "10,000 lines". */
    Optional<String> exceeded() {
        return Optional.ofNullable(exceeded);
    }
}

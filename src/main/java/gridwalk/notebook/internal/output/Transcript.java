package gridwalk.notebook.internal.output;

import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the running cell has shown, and the end of what was dropped, for when its output is cut. */
final class Transcript {
    private static final int ENDING_CHARACTERS = 1000;
    private static final int ENDING_LINES = 5;

    /** The displays, and between them the text that came before each. */
    private final List<DisplayData> earlier = new ArrayList<>();

    private final StringBuilder text = new StringBuilder();
    private final StringBuilder dropped = new StringBuilder();

    void add(String printed) {
        text.append(printed);
    }

    void add(DisplayData data) {
        endText();
        earlier.add(data);
    }

    void update(DisplayData data) {
        earlier.replaceAll(
                shown -> shown.hasDisplayId() && shown.getDisplayId().equals(data.getDisplayId()) ? data : shown);
    }

    void addDropped(String printed) {
        dropped.append(printed);
        if (dropped.length() > 2 * ENDING_CHARACTERS) {
            dropped.delete(0, dropped.length() - ENDING_CHARACTERS);
        }
    }

    boolean isInMidLine() {
        return text.length() > 0 && text.charAt(text.length() - 1) != '\n';
    }

    /** Returns all that was shown, with each run of text in a box that scrolls. */
    Stream<DisplayData> boxed() {
        endText();
        return earlier.stream();
    }

    /** Returns the last few lines that were dropped, once. */
    Optional<String> takeEnding() {
        List<String> lines = dropped.toString().lines().toList();
        dropped.setLength(0);
        return Optional.of(String.join("\n", lines.subList(Math.max(0, lines.size() - ENDING_LINES), lines.size())))
                .filter(ending -> !ending.isBlank());
    }

    private void endText() {
        if (text.length() > 0) {
            DisplayData box = new DisplayData(text.toString().stripTrailing());
            box.putHTML(Rendering.scrolling(text.toString().stripTrailing()));
            earlier.add(box);
            text.setLength(0);
        }
    }
}

package gridwalk.notebook.internal.widgets;

import java.util.List;

/**
 * A control as the page sees it: a whole-number position.
 *
 * @param name its label
 * @param min its lowest position
 * @param max its highest position
 * @param start its first position
 * @param choices a drop-down's label for each position; empty for a slider
 */
public record Knob(String name, int min, int max, int start, List<String> choices) {
    boolean isSlider() {
        return choices.isEmpty();
    }

    /** Returns "name = value" for its first position. */
    public String describeStart() {
        return name + " = " + (isSlider() ? Integer.toString(start) : choices.get(start));
    }
}

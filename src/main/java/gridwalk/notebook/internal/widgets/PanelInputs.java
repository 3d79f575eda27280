package gridwalk.notebook.internal.widgets;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** What a user acts on in a {@link Panel}: some controls, or a board. */
public abstract class PanelInputs {
    PanelInputs() {}

    /** Opens its widgets, with a function that takes a kind and its properties. They report each action. */
    abstract List<Widget> open(BiFunction<String, Map<String, ?>, Widget> add, Runnable onAction);

    /** Returns the code that makes the picture for the actions so far. */
    abstract Supplier<Object> picture();

    /** Returns what follows the panel's own CSS selector to match while the page has an action that the kernel has not. */
    abstract String whileUnheard();

    /** Returns the sentence above the still picture. */
    abstract String describeStart();

    /** Returns any script that the page needs. */
    String script() {
        return "";
    }
}

package gridwalk.notebook.internal.widgets;

import com.google.common.base.Splitter;
import gridwalk.view.internal.paint.Resources;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Carries a board's clicks to its {@link Game}. The page adds each to the text of a hidden widget. A busy kernel is sent
 * only that widget's latest value, so the text keeps them all, and the kernel reads on from where it was.
 */
public final class Clicks extends PanelInputs {
    private static final String SCRIPT = Resources.text(Clicks.class, "clicks.js");

    private final Game<?> game;
    private final Queue<String> unplayed = new ConcurrentLinkedQueue<>();
    private int heard;

    public Clicks(Game<?> game) {
        this.game = game;
    }

    @Override
    List<Widget> open(BiFunction<String, Map<String, ?>, Widget> add, Runnable onAction) {
        Widget log = add.apply("Text", Map.of("_dom_classes", List.of("gw-clicks")));
        log.onChange(changes -> {
            if (changes.has("value")) {
                String all = changes.get("value").getAsString();
                Splitter.on(';')
                        .omitEmptyStrings()
                        .split(all.substring(Math.min(heard, all.length())))
                        .forEach(unplayed::add);
                heard = all.length();
                onAction.run();
            }
        });
        String buttons = "<button data-move=\"undo\">Undo</button> <button data-move=\"restart\">Restart</button>";
        return List.of(add.apply("HTML", Map.of("value", buttons)), log);
    }

    @Override
    Supplier<Object> picture() {
        return () -> {
            for (String move = unplayed.poll(); move != null; move = unplayed.poll()) {
                game.play(move);
            }
            return game.picture();
        };
    }

    @Override
    String whileUnheard() {
        return "[data-sent]:not([data-sent='" + heard + "'])";
    }

    @Override
    String describeStart() {
        return "This is how the board starts. Run the cell to play on it.";
    }

    @Override
    String script() {
        return "<script>" + SCRIPT + "</script>";
    }
}

package gridwalk.notebook.internal.widgets;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A row of sliders and drop-downs, and what is made of their positions. */
public final class Knobs extends PanelInputs {
    private final List<Knob> knobs;
    private final Function<int[], Object> valueAt;
    private final int[] positions;

    public Knobs(List<Knob> knobs, Function<int[], Object> valueAt) {
        this.knobs = knobs;
        this.valueAt = valueAt;
        positions = knobs.stream().mapToInt(Knob::start).toArray();
    }

    @Override
    List<Widget> open(BiFunction<String, Map<String, ?>, Widget> add, Runnable onAction) {
        return IntStream.range(0, knobs.size())
                .mapToObj(index -> open(index, add, onAction))
                .toList();
    }

    private Widget open(int index, BiFunction<String, Map<String, ?>, Widget> add, Runnable onAction) {
        Knob knob = knobs.get(index);
        String property = knob.isSlider() ? "value" : "index";
        Widget control = knob.isSlider()
                ? add.apply(
                        "IntSlider",
                        Map.of(
                                "description",
                                knob.name(),
                                "min",
                                knob.min(),
                                "max",
                                knob.max(),
                                property,
                                knob.start()))
                : add.apply(
                        "Dropdown",
                        Map.of("description", knob.name(), "_options_labels", knob.choices(), property, knob.start()));
        control.onChange(changes -> {
            if (changes.has(property)) {
                positions[index] = changes.get(property).getAsInt();
                onAction.run();
            }
        });
        return control;
    }

    @Override
    Supplier<Object> picture() {
        int[] current = positions.clone();
        return () -> valueAt.apply(current);
    }

    @Override
    String whileUnheard() {
        return IntStream.range(0, knobs.size())
                .mapToObj(index ->
                        ".gw-knobs > :nth-child(" + (index + 1) + ") " + awayFrom(knobs.get(index), positions[index]))
                .collect(joining(", ", ":has(", ")"));
    }

    private static String awayFrom(Knob knob, int position) {
        return knob.isSlider()
                ? "[aria-valuetext]:not([aria-valuetext='" + position + "'])"
                : "option:checked:not(:nth-child(" + (position + 1) + "))";
    }

    @Override
    String describeStart() {
        String start = knobs.stream().map(Knob::describeStart).collect(joining(", "));
        return "This is the picture for " + start + ". Run the cell to change that.";
    }
}

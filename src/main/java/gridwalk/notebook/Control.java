package gridwalk.notebook;

import gridwalk.notebook.internal.widgets.Knob;
import java.util.function.IntFunction;

/**
 * A slider or a drop-down, which feeds one parameter of a lambda. {@link Live} makes and shows them, and refuses
 * what would make a bad one, so nothing here throws.
 *
 * @param <T> the type of the parameter
 */
public final class Control<T> {
    private final Knob knob;
    private final IntFunction<T> valueAt;

    Control(Knob knob, IntFunction<T> valueAt) {
        this.knob = knob;
        this.valueAt = valueAt;
    }

    Knob knob() {
        return knob;
    }

    T valueAt(int position) {
        return valueAt.apply(position);
    }

    /** Returns its name and its first value, such as "n = 5". */
    @Override
    public String toString() {
        return knob.describeStart();
    }
}

package gridwalk.notebook.internal.kernel;

import gridwalk.exercise.internal.Failures;
import gridwalk.internal.Words;
import gridwalk.notebook.internal.output.CellOutput;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.kernel.display.RenderFunction;
import io.github.spencerpark.jupyter.kernel.display.Renderer;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The kernel's renderer, made safe. A last line's value is rendered on the kernel's own thread, which an {@code Error}
 * would end, so that every later cell would wait for ever.
 */
public final class GuardedRenderer extends Renderer {
    private final Renderer original;
    private final Consumer<Object> listener;

    private GuardedRenderer(Renderer original, Consumer<Object> listener) {
        this.original = original;
        this.listener = listener;
    }

    /** The listener hears of each value that is drawn. */
    public static void install(BaseKernel kernel, Consumer<Object> listener) {
        Hidden.set(kernel, "renderer", new GuardedRenderer(kernel.getRenderer(), listener));
    }

    @Override
    public <T> void register(
            Set<MIMEType> supported,
            Set<MIMEType> preferred,
            Set<Class<? extends T>> types,
            RenderFunction<T> function) {
        original.register(supported, preferred, types, function);
    }

    @Override
    public DisplayData render(Object value, Map<String, Object> parameters) {
        listener.accept(value);
        return guarded(() -> original.render(value, parameters));
    }

    @Override
    public DisplayData renderAs(Object value, Map<String, Object> parameters, String... types) {
        return guarded(() -> original.renderAs(value, parameters, types));
    }

    private static DisplayData guarded(Supplier<DisplayData> rendering) {
        try {
            return withShortText(rendering.get());
        } catch (StackOverflowError e) {
            throw new IllegalStateException("the value could not be drawn: it holds itself, as two lists that hold each"
                    + " other do, or its toString() or html() keeps calling itself (StackOverflowError).");
        } catch (Error e) {
            throw new IllegalStateException("the value could not be drawn: its code " + Failures.describe(e));
        }
    }

    private static DisplayData withShortText(DisplayData data) {
        if (data.getData(MIMEType.TEXT_PLAIN) instanceof String text && text.length() > CellOutput.MAX_CHARACTERS) {
            data.putText(text.substring(0, CellOutput.MAX_CHARACTERS) + "\nOutput cut: a value shows only its first "
                    + Words.count(CellOutput.MAX_CHARACTERS) + " characters.");
        }
        return data;
    }
}

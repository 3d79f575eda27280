package gridwalk.notebook.internal.kernel;

import gridwalk.notebook.internal.output.ShortTrace;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.util.StringStyler;
import io.github.spencerpark.jupyter.kernel.util.TextColor;
import java.util.List;

/** Makes the kernel show what a cell threw as a {@link ShortTrace}. */
public final class ShortErrors extends StringStyler {
    private ShortErrors() {
        super("", TextColor.BOLD_RED_FG.toString(), "", line -> "");
    }

    public static void install(BaseKernel kernel) {
        KernelParts.setStackTraceStyler(kernel, new ShortErrors());
    }

    @Override
    public List<String> secondaryLines(String stackTrace) {
        ShortTrace trace = ShortTrace.of(stackTrace);
        List<String> lines = super.secondaryLines(trace.message());
        lines.addAll(trace.places());
        return lines;
    }
}

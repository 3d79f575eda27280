package gridwalk.notebook.internal.widgets;

import gridwalk.job.Progress;
import gridwalk.view.internal.paint.Html;
import io.github.spencerpark.jupyter.kernel.DisplayStream;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.util.UUID;
import java.util.function.Consumer;

/** Shows a long job's progress in its cell, and clears it away at the end. */
public final class ProgressBar implements Consumer<Progress> {
    private static final int WIDTH = 400;

    /** The id of the display that shows the calling thread's job. */
    private static final ThreadLocal<String> SHOWN = new ThreadLocal<>();

    private final DisplayStream display;

    public ProgressBar(DisplayStream display) {
        this.display = display;
    }

    @Override
    public void accept(Progress progress) {
        if (Redrawer.ownsThisThread()) {
            return; // a slider has no running cell to draw in, and shows a note of its own
        }
        boolean interrupted = Thread.interrupted(); // the kernel's sockets refuse an interrupted thread
        DisplayData bar = new DisplayData("");
        bar.putHTML(progress.isOver() ? "" : html(progress));
        if (SHOWN.get() == null) {
            SHOWN.set(UUID.randomUUID().toString());
            bar.setDisplayId(SHOWN.get());
            display.display(bar);
        } else {
            display.updateDisplay(SHOWN.get(), bar);
        }
        if (progress.isOver()) {
            SHOWN.remove();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static String html(Progress progress) {
        String left = progress.timeLeft()
                .map(time -> ", about " + (time.toSeconds() + 1) + " s left")
                .orElse("");
        return Html.paragraph(
                        progress.title() + ": " + (int) (100 * progress.fraction()) + "%" + left + ". Press ■ to stop.")
                + "<div role=\"progressbar\" style=\"background:#cccccc;width:" + WIDTH + "px\">"
                + "<div style=\"background:#1e88e5;height:14px;width:" + (int) (WIDTH * progress.fraction())
                + "px\"></div></div>";
    }
}

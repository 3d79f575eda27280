package gridwalk.notebook.internal;

import gridwalk.internal.Notices;
import gridwalk.job.Job;
import gridwalk.notebook.internal.kernel.Attachment;
import gridwalk.notebook.internal.kernel.CellStreams;
import gridwalk.notebook.internal.kernel.KernelParts;
import gridwalk.notebook.internal.kernel.ShortErrors;
import gridwalk.notebook.internal.output.Rendering;
import gridwalk.notebook.internal.widgets.Panels;
import gridwalk.notebook.internal.widgets.ProgressBar;
import gridwalk.view.Picture;
import gridwalk.view.Show;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.kernel.display.RenderContext;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import org.jspecify.annotations.Nullable;

/** Connects Gridwalk to the running kernel. */
public final class Setup {
    /** A harmless first import. JShell keys a snippet by its first import, and drops it if a cell repeats that. */
    private static final String IMPORT_OF_NOTHING = "import static java.lang.Cloneable.*;\n";

    private static @Nullable Panels panels;

    private Setup() {}

    /** Makes these imports as one snippet, which takes a tenth of the time, and then does as {@link #install} does. */
    public static synchronized void install(BaseKernel kernel, String imports) {
        KernelParts.shell(kernel).eval(IMPORT_OF_NOTHING + imports);
        install(kernel);
    }

    /** Installs the pictures, the progress bar, the sliders and short errors, once, and turns {@code assert} on. */
    public static synchronized void install(BaseKernel kernel) {
        if (panels == null) {
            Attachment.install(kernel);
            CellStreams.install(kernel, KernelParts.shell(kernel));
            panels = new Panels(kernel);
            ShortErrors.install(kernel);
            CellWatcher.install(kernel);
            Job.setListener(new ProgressBar(kernel.getIO().display));
            Notices.setListener(notice -> System.out.println(notice));
            System.setProperty("java.awt.headless", "true");
            Setup.class.getClassLoader().setPackageAssertionStatus("REPL", true); // JShell's package for cells
            kernel.getRenderer()
                    .createRegistration(Object.class)
                    .preferring(MIMEType.TEXT_HTML)
                    .register(Setup::render);
        }
        kernel.display(new DisplayData("Gridwalk is ready."));
    }

    /** Returns the kernel's sliders. */
    public static synchronized Panels panels() {
        if (panels == null) {
            throw new IllegalStateException("sliders work only in a notebook, after %load ../lib/setup.jsh");
        }
        return panels;
    }

    private static void render(Object value, RenderContext context) {
        if (Show.canDraw(value)) {
            Picture picture = Rendering.of(Show.picture(value));
            context.getOutputContainer().putText(picture.text());
            context.getOutputContainer().putHTML(picture.html());
        }
    }
}

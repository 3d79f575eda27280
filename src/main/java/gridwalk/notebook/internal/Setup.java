package gridwalk.notebook.internal;

import gridwalk.view.Picture;
import gridwalk.view.Show;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.kernel.display.RenderContext;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import org.jspecify.annotations.Nullable;

/** Connects Gridwalk to the running kernel. */
public final class Setup {
    private static @Nullable BaseKernel installedIn;

    private Setup() {}

    /** Makes values draw themselves, turns {@code assert} on, and says so. Calling it again only says so again. */
    public static synchronized void install(BaseKernel kernel) {
        if (installedIn == null) {
            installedIn = kernel;
            System.setProperty("java.awt.headless", "true");
            Setup.class.getClassLoader().setPackageAssertionStatus("REPL", true); // JShell's package for cells
            kernel.getRenderer()
                    .createRegistration(Object.class)
                    .preferring(MIMEType.TEXT_HTML)
                    .register(Setup::render);
        }
        kernel.display(new DisplayData("Gridwalk is ready."));
    }

    private static void render(Object value, RenderContext context) {
        if (Show.canDraw(value)) {
            Picture picture = Show.picture(value);
            context.getOutputContainer().putText(picture.text());
            context.getOutputContainer().putHTML(picture.html());
        }
    }
}

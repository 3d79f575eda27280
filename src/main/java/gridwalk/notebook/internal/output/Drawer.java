package gridwalk.notebook.internal.output;

import gridwalk.cell.CellFailure;
import gridwalk.view.Picture;
import gridwalk.view.Show;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.kernel.display.RenderContext;
import io.github.spencerpark.jupyter.kernel.display.Renderer;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;

/** Draws the value of a cell's last line. */
public final class Drawer {
    private final Renderer renderer;

    /** Teaches the kernel's renderer to draw whatever {@link Show} can, so that {@code display} does so too. */
    public Drawer(Renderer renderer) {
        this.renderer = renderer;
        renderer.createRegistration(Object.class).preferring(MIMEType.TEXT_HTML).register(Drawer::render);
    }

    private static void render(Object value, RenderContext context) {
        if (Show.canDraw(value)) {
            Picture picture = Rendering.of(Show.picture(value));
            context.getOutputContainer().putText(picture.text());
            context.getOutputContainer().putHTML(picture.html());
        }
    }

    public DisplayData draw(Object value) {
        try {
            return value instanceof DisplayData data ? data : renderer.render(value);
        } catch (StackOverflowError e) {
            throw new CellFailure("The value could not be drawn: it holds itself, as two lists that hold each other do,"
                    + " or its toString() or html() keeps calling itself (StackOverflowError).");
        }
    }
}

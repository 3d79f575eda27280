package gridwalk.notebook.internal.widgets;

import gridwalk.cell.Evaluator;
import gridwalk.view.Picture;
import gridwalk.view.Show;
import gridwalk.view.internal.paint.Html;
import gridwalk.view.internal.paint.Resources;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.comm.CommManager;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/**
 * Some inputs above the picture that they change. It is shown as two outputs: a <em>still</em>, which is a static
 * picture for the starting values, then the widgets. The still's style sheet shows the widgets while they have a
 * kernel, and the still otherwise.
 */
final class Panel {
    private static final String STYLES = Resources.text(Panel.class, "panel.css");
    private static final String VEIL = "<div class=\"gw-waiting\" style=\"display:none\">"
            + "<div class=\"gw-busy\">Waiting for the running cell to end…</div>"
            + "<div class=\"gw-gone\">No kernel is listening. Run this cell again.</div></div>";
    private static final int FIRST_PICTURE_SECONDS = 15;

    private final CommManager comms;
    private final PanelInputs inputs;
    private final List<Widget> widgets = new ArrayList<>();
    private final BlockingQueue<Picture> firstPicture = new ArrayBlockingQueue<>(1);
    private final String cssClass = "gw-" + UUID.randomUUID();

    private final Widget waiting;
    private final Widget note;
    private final Widget plain;
    private final Widget scripted;
    private final Redrawer redrawer;

    Panel(CommManager comms, PanelInputs inputs) {
        this.comms = comms;
        this.inputs = inputs;

        waiting = add("HTML", Map.of("_dom_classes", List.of("gw-veil")));
        note = add("HTML", Map.of("_dom_classes", List.of("gw-note")));
        plain = add("HTML", Map.of("_dom_classes", List.of("jp-RenderedHTMLCommon")));
        scripted = add("Output", Map.of("outputs", List.of()));
        redrawer = new Redrawer(this::show, text -> note.set("value", Html.escape(text)));
    }

    private Widget add(String kind, Map<String, ?> properties) {
        Widget widget = Widget.open(comms, kind, properties);
        widgets.add(widget);
        return widget;
    }

    private Widget addBox(String kind, List<Widget> children, String... cssClasses) {
        List<String> references = children.stream().map(Widget::reference).toList();
        return add(kind, Map.of("children", references, "_dom_classes", List.of(cssClasses)));
    }

    void displayIn(BaseKernel kernel) {
        Widget row = addBox("HBox", inputs.open(this::add, this::redraw), "gw-knobs");
        Widget result = addBox("VBox", List.of(note, plain, scripted, waiting), "gw-result");
        Widget all = addBox("VBox", List.of(row, result), "gw-sliders", cssClass);
        redraw();
        kernel.display(still(awaitFirstPicture()));
        DisplayData view = new DisplayData("");
        view.putData(
                "application/vnd.jupyter.widget-view+json",
                Map.of("model_id", all.getID(), "version_major", 2, "version_minor", 0));
        kernel.display(view);
    }

    /** A busy kernel hears nothing, so the page must notice by itself. It gets a style rule that dims the picture then. */
    private void redraw() {
        waiting.set(
                "value",
                "<style>." + cssClass + inputs.whileUnheard() + " .gw-waiting { display: block !important; }</style>"
                        + VEIL);
        redrawer.request(inputs.picture());
    }

    /** An HTML widget redraws without a flicker but runs no scripts, so a player goes to an Output widget instead. */
    private void show(Picture picture) {
        String html = Evaluator.current().orElseThrow().plain(picture.html());
        boolean hasScript = html.contains("<script");
        Map<String, Object> output =
                Map.of("output_type", "display_data", "data", Map.of("text/html", html), "metadata", Map.of());
        plain.set("value", hasScript ? "" : html);
        scripted.set("outputs", hasScript ? List.of(output) : List.of());
        note.set("value", "");
        firstPicture.offer(picture);
    }

    private Picture awaitFirstPicture() {
        try {
            Picture picture = firstPicture.poll(FIRST_PICTURE_SECONDS, TimeUnit.SECONDS);
            return picture == null ? Show.picture("The picture was not ready in time.") : picture;
        } catch (InterruptedException e) {
            redrawer.close();
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    private DisplayData still(Picture picture) {
        Picture still = Show.titled(inputs.describeStart(), picture);
        DisplayData data = new DisplayData(still.text());
        data.putHTML("<div class=\"gw-slider-still\"><style>" + STYLES + "</style>" + still.html() + inputs.script()
                + "</div>");
        return data;
    }

    void close() {
        redrawer.close();
        widgets.forEach(Widget::close);
    }
}

package gridwalk.view.internal.paint;

import static java.util.stream.Collectors.joining;

import java.awt.image.BufferedImage;
import java.util.List;

/**
 * A finished picture, in each of its three forms.
 *
 * @param html its markup, for a notebook
 * @param text what it shows, in plain text
 * @param figure its Java2D form, for an image file
 */
public record Drawing(String html, String text, Figure figure) {
    private static final int TEXT_WIDTH = 800;
    private static final int UNWRAPPED = 20_000;

    /** Returns a picture that is only a sentence. */
    public static Drawing of(String sentence) {
        return sentence(sentence, TEXT_WIDTH);
    }

    /** Returns a sheet as a picture. */
    public static Drawing of(Sheet sheet, String description, String text) {
        return new Drawing(sheet.html(description), text, sheet.figure());
    }

    /** Returns an image, shown {@code width} CSS pixels wide. */
    public static Drawing of(BufferedImage image, int width, String description) {
        return new Drawing(
                Html.image(image, width, description), "", Figure.of(image).scaledTo(width));
    }

    /** Returns a figure, which a notebook shows as an image. */
    public static Drawing of(Figure figure, String description) {
        return new Drawing(Html.image(figure.toImage(), figure.width(), description), description, figure);
    }

    /** Returns a sentence that is no wider than the picture it explains, unless that is very narrow. */
    public static Drawing caption(String sentence, int width) {
        return sentence(sentence, Math.min(Math.max(width, 250), 440));
    }

    private static Drawing sentence(String sentence, int width) {
        return new Drawing(Html.paragraph(sentence, width), sentence, Figure.text(sentence, width));
    }

    /** Returns finished markup as a picture. */
    public static Drawing markup(String html, String text) {
        return new Drawing(html, text, Figure.text(text, UNWRAPPED));
    }

    /** Returns this picture with other markup. */
    public Drawing withHtml(String markup) {
        return new Drawing(markup, text, figure);
    }

    /** Returns this picture with other plain text. */
    public Drawing withText(String plain) {
        return new Drawing(html, plain, figure);
    }

    /** Returns the pictures one below another. */
    public static Drawing stack(Drawing... pictures) {
        List<Drawing> parts = List.of(pictures);
        return combine(parts, parts.stream().map(Drawing::html).collect(joining()), true);
    }

    /** Returns the pictures side by side. */
    public static Drawing beside(List<Drawing> parts) {
        String html = parts.stream().map(part -> Html.column(part.html())).collect(joining("", "<div>", "</div>"));
        return combine(parts, html, false);
    }

    private static Drawing combine(List<Drawing> parts, String html, boolean stacked) {
        String text = parts.stream()
                .map(Drawing::text)
                .filter(line -> !line.isEmpty())
                .collect(joining("\n"));
        return new Drawing(
                html, text, Figure.arrange(parts.stream().map(Drawing::figure).toList(), stacked));
    }

    @Override
    public String toString() {
        return text;
    }
}

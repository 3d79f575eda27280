package gridwalk.view.internal;

import static java.util.stream.Collectors.joining;

import gridwalk.view.Picture;
import java.awt.image.BufferedImage;
import java.util.List;

/**
 * A finished picture.
 *
 * @param html its markup
 * @param text what it shows, in plain text
 */
public record Drawing(String html, String text) implements Picture {
    /** Returns a picture that is only a sentence. */
    public static Drawing of(String sentence) {
        return new Drawing(Html.paragraph(sentence), sentence);
    }

    /** Returns a sheet as a picture. */
    public static Drawing of(Sheet sheet, String description, String text) {
        return new Drawing(sheet.html(description), text);
    }

    /** Returns an image, shown {@code width} CSS pixels wide. */
    public static Drawing of(BufferedImage image, int width, String description) {
        return new Drawing(Html.image(image, width, description), "");
    }

    /** Returns a sentence that is no wider than the picture it explains, unless that is very narrow. */
    public static Drawing caption(String sentence, int width) {
        return new Drawing(Html.paragraph(sentence, Math.min(Math.max(width, 260), 440)), sentence);
    }

    /** Returns finished markup as a picture. */
    public static Drawing markup(String html, String text) {
        return new Drawing(html, text);
    }

    /** Returns this picture with other markup. */
    public Drawing withHtml(String markup) {
        return new Drawing(markup, text);
    }

    /** Returns this picture with other plain text. */
    public Drawing withText(String plain) {
        return new Drawing(html, plain);
    }

    /** Returns the pictures one below another. */
    public static Drawing stack(Picture... pictures) {
        List<Picture> parts = List.of(pictures);
        return new Drawing(parts.stream().map(Picture::html).collect(joining()), texts(parts));
    }

    /** Returns the pictures side by side. */
    public static Drawing beside(List<? extends Picture> parts) {
        return new Drawing(
                parts.stream().map(part -> Html.column(part.html())).collect(joining("", "<div>", "</div>")),
                texts(parts));
    }

    private static String texts(List<? extends Picture> parts) {
        return parts.stream().map(Picture::text).filter(text -> !text.isEmpty()).collect(joining("\n"));
    }

    @Override
    public String toString() {
        return text;
    }
}

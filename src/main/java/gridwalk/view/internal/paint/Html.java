package gridwalk.view.internal.paint;

import com.google.common.html.HtmlEscapers;
import java.awt.image.BufferedImage;
import java.util.Base64;

/** Pieces of HTML. Styles are inline and literal, since JupyterLab strips any others from an untrusted notebook. */
public final class Html {
    /** What is left of a window below JupyterLab's menus, tabs and toolbar. */
    private static final String VIEW_HEIGHT = "max(100vh - 140px,200px)";

    private Html() {}

    /** Escapes text for use in an element or a quoted attribute. */
    public static String escape(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }

    /** Returns a paragraph large enough for a projector. */
    public static String paragraph(String text) {
        return paragraph(text, 800);
    }

    /** Returns a paragraph that wraps at {@code width} pixels. */
    public static String paragraph(String text, int width) {
        return "<div style=\"font-size:16px;line-height:1.4;margin:4px 0;max-width:" + width + "px\">" + escape(text)
                + "</div>";
    }

    /** Returns text in a fixed-width font, with its spaces and lines kept. */
    public static String preformatted(String text) {
        return "<pre style=\"font-size:14px;margin:4px 0;white-space:pre-wrap\">" + escape(text) + "</pre>";
    }

    /** Returns lines of text that are never wrapped, in a box this wide that scrolls. */
    public static String scrolling(String text, int width) {
        return "<pre style=\"font-size:14px;white-space:pre;overflow:auto;max-height:300px;max-width:" + width + "px\">"
                + escape(text) + "</pre>";
    }

    /** Returns HTML that is hidden until its summary is clicked. */
    public static String folded(String summary, String html) {
        return "<details><summary>" + escape(summary) + "</summary>" + html + "</details>";
    }

    /** Returns HTML that stands beside its neighbours while the line has room. */
    public static String column(String html) {
        return "<div style=\"display:inline-block;vertical-align:top;margin:0 20px 4px 0;max-width:100%\">" + html
                + "</div>";
    }

    /** Returns an embedded image, shown {@code width} CSS pixels wide, or smaller if the window is too short for it. */
    public static String image(BufferedImage image, int width, String description) {
        // In an untrusted notebook the sanitiser drops the second max-width, so the first is the fallback.
        String style = "margin:0;max-width:100%;max-width:min(100%,(" + VIEW_HEIGHT + ")*" + image.getWidth() + "/"
                + image.getHeight() + ")";
        return "<img src=\"data:image/png;base64," + Base64.getEncoder().encodeToString(Png.encode(image))
                + "\" width=\"" + width + "\" alt=\"" + escape(description) + "\" style=\"" + style + "\">";
    }

    /** Returns a whole page round a fragment. */
    public static String page(String title, String fragment) {
        return "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
                + "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\"><title>" + escape(title)
                + "</title></head><body style=\"font-family:system-ui,sans-serif\">" + fragment + "</body></html>\n";
    }

    /** Returns a colour as #rrggbb. */
    public static String colour(int rgb) {
        return "#" + Integer.toHexString(0x1000000 | (rgb & 0xffffff)).substring(1);
    }
}

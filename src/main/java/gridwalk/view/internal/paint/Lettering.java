package gridwalk.view.internal.paint;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Measures, wraps and places text, alike for a PNG and an SVG. */
public final class Lettering {
    /** Widths are not rounded to pixels, so they hold at any scale. */
    private static final FontRenderContext UNROUNDED = new FontRenderContext(null, true, true);

    /** Control characters, halves of surrogate pairs and the like. XML cannot hold them, even escaped. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    /** How far the middle of a digit is above the baseline, as a share of the font's size. */
    private static final float MIDDLE = 0.36f;

    private Lettering() {}

    /** Returns the text with a space for each tab or line break, and U+FFFD for whatever else cannot be printed. */
    public static String printable(String text) {
        return UNPRINTABLE.matcher(text.replaceAll("\\s", " ")).replaceAll("\uFFFD");
    }

    public static double width(String text, Font font) {
        Fonts.prepare();
        return font.getStringBounds(text, UNROUNDED).getWidth();
    }

    /** Returns the text as printable lines no wider than {@code width}, broken between words where that can be done. */
    public static List<String> wrap(String text, Font font, int width) {
        Fonts.prepare();
        List<String> lines = new ArrayList<>();
        text.lines().map(Lettering::printable).filter(line -> !line.isBlank()).forEach(paragraph -> {
            AttributedString styled = new AttributedString(paragraph, Map.of(TextAttribute.FONT, font));
            LineBreakMeasurer measurer = new LineBreakMeasurer(styled.getIterator(), UNROUNDED);
            for (int from = 0; from < paragraph.length(); from = measurer.getPosition()) {
                measurer.setPosition(measurer.nextOffset(width));
                lines.add(paragraph.substring(from, measurer.getPosition()).strip());
            }
        });
        return lines;
    }

    /** Writes text in the current font and colour, with its middle at (x, y). */
    public static void centre(Graphics2D graphics, String text, double x, double y) {
        Font font = graphics.getFont();
        graphics.drawString(text, (float) (x - width(text, font) / 2), (float) y + MIDDLE * font.getSize2D());
    }
}

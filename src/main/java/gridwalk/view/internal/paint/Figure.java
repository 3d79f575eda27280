package gridwalk.view.internal.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A picture as Java2D drawing calls, which is how it is saved as PNG or SVG.
 *
 * @param width its width in CSS pixels
 * @param height its height in CSS pixels
 * @param painter paints it, with its top left corner at the origin
 */
public record Figure(int width, int height, Consumer<Graphics2D> painter) {
    private static final int FONT_SIZE = 14;
    private static final int LINE_HEIGHT = 20;
    private static final int LETTER_WIDTH = 9; // a little over that of the usual fixed-width fonts
    private static final int GAP = 12;
    private static final int MAX_ROW_WIDTH = 900;

    /** Returns an image, pixel for pixel. */
    public static Figure of(BufferedImage image) {
        return new Figure(image.getWidth(), image.getHeight(), graphics -> graphics.drawImage(image, 0, 0, null));
    }

    /** Returns text, broken at spaces to fit {@code maxWidth}. */
    static Figure text(String text, int maxWidth) {
        List<String> lines = Pattern.compile("(.{1," + maxWidth / LETTER_WIDTH + "})(?: |$)|\\S+", Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .map(Lettering::printable)
                .toList();
        int longest = lines.stream().mapToInt(String::length).max().orElse(0);
        return new Figure(LETTER_WIDTH * longest, LINE_HEIGHT * lines.size(), graphics -> {
            graphics.setColor(Color.BLACK);
            graphics.setFont(new Font(Font.MONOSPACED, Font.PLAIN, FONT_SIZE));
            for (int line = 0; line < lines.size(); line++) {
                graphics.drawString(lines.get(line), 0, line * LINE_HEIGHT + FONT_SIZE);
            }
        });
    }

    /** Returns the figures in rows, from left to right. With {@code stacked}, each has a row to itself. */
    static Figure arrange(List<Figure> parts, boolean stacked) {
        int[] lefts = new int[parts.size()];
        int[] tops = new int[parts.size()];
        int width = 0;
        int height = 0;
        for (int index = 0; index < parts.size(); index++) {
            Figure part = parts.get(index);
            if (index > 0) {
                int left = lefts[index - 1] + parts.get(index - 1).width + GAP;
                boolean newRow = stacked || left + part.width > MAX_ROW_WIDTH;
                lefts[index] = newRow ? 0 : left;
                tops[index] = newRow ? height + GAP / 2 : tops[index - 1];
            }
            width = Math.max(width, lefts[index] + part.width);
            height = Math.max(height, tops[index] + part.height);
        }
        return new Figure(width, height, graphics -> {
            for (int index = 0; index < parts.size(); index++) {
                parts.get(index).paintAt(graphics, lefts[index], tops[index]);
            }
        });
    }

    /** Returns this figure enlarged or shrunk to a new width. */
    public Figure scaledTo(int newWidth) {
        double scale = (double) newWidth / width;
        return new Figure(newWidth, Math.max(1, (int) (scale * height)), graphics -> {
            graphics.scale(scale, scale);
            painter.accept(graphics);
        });
    }

    /** Returns this figure on white, with a margin. */
    public Figure onPaper(int margin) {
        return new Figure(width + 2 * margin, height + 2 * margin, graphics -> {
            graphics.setColor(Color.WHITE);
            graphics.fillRect(0, 0, width + 2 * margin, height + 2 * margin);
            paintAt(graphics, margin, margin);
        });
    }

    /** Returns it as an image with two pixels to each CSS pixel, which stays sharp on a high-density screen. */
    public BufferedImage toImage() {
        Fonts.prepare();
        BufferedImage image = new BufferedImage(2 * width, 2 * height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.scale(2, 2);
        onPaper(0).painter.accept(graphics);
        graphics.dispose();
        return image;
    }

    private void paintAt(Graphics2D graphics, int left, int top) {
        Graphics2D moved = (Graphics2D) graphics.create();
        moved.translate(left, top);
        painter.accept(moved);
        moved.dispose();
    }
}

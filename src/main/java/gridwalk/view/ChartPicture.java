package gridwalk.view;

import gridwalk.view.internal.Drawing;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import org.knowm.xchart.internal.chartpart.IChart;

/** Draws any XChart chart as an image. */
final class ChartPicture {
    /** Image pixels to one CSS pixel, which keeps a chart sharp on a high-density screen. */
    private static final int DENSITY = 2;

    private ChartPicture() {}

    static Drawing draw(IChart chart) {
        return draw(chart, chart.getWidth());
    }

    /** Draws the chart scaled to {@code width} CSS pixels. */
    static Drawing draw(IChart chart, int width) {
        double scale = (double) DENSITY * width / chart.getWidth();
        BufferedImage image =
                new BufferedImage(DENSITY * width, (int) (scale * chart.getHeight()), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
        chart.paint(graphics, chart.getWidth(), chart.getHeight());
        graphics.dispose();
        String description = chart.getTitle().isEmpty() ? "A chart" : "Chart: " + chart.getTitle();
        return Drawing.of(image, width, description).withText(description);
    }
}

package gridwalk.view.internal.chart;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Figure;
import gridwalk.view.internal.paint.Lettering;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.internal.chartpart.IChart;
import org.knowm.xchart.style.Styler;

/** Draws any XChart chart. XChart would cut off a long title, so the title is wrapped and written here. */
public final class ChartPicture {
    private static final int MAX_SIDE = 2000;
    private static final int MAX_TITLE = 1000;
    private static final double LINE_SPACING = 1.25;
    private static final Color CLEAR = new Color(0, true);

    private ChartPicture() {}

    public static Drawing draw(IChart chart) {

        int width = Require.between("the chart's width", chart.getWidth(), 1, MAX_SIDE);
        int height = Require.between("the chart's height", chart.getHeight(), 1, MAX_SIDE);
        String title = Words.shortened(chart.getTitle(), MAX_TITLE);
        Figure figure =
                chart instanceof Chart<?, ?> styled && styled.getStyler().isChartTitleVisible() && !title.isEmpty()
                        ? titled(styled, title, width, height)
                        : new Figure(width, height, graphics -> chart.paint(graphics, width, height));
        return Drawing.of(figure, title.isEmpty() ? "A chart" : "Chart: " + Lettering.printable(title));
    }

    /** The title's last line goes where XChart would put it, and the picture grows upward for the others. */
    private static Figure titled(Chart<?, ?> chart, String title, int width, int height) {
        Styler styler = chart.getStyler();
        float fontSize = styler.getChartTitleFont().getSize2D();
        int room = Math.max(width - 2 * styler.getChartPadding(), (int) (2 * fontSize));
        List<String> lines = Lettering.wrap(title, styler.getChartTitleFont(), room);
        int lineHeight = (int) (LINE_SPACING * fontSize);
        int growth = lineHeight * Math.max(0, lines.size() - 1);
        Require.between("the height of the chart's title", growth, 0, MAX_SIDE);
        return new Figure(width, height + growth, graphics -> {
            graphics.setColor(styler.getChartBackgroundColor());
            graphics.fillRect(0, 0, width, height + growth);
            paintUntitled(chart, graphics, growth, width, height);
            graphics.setFont(styler.getChartTitleFont());
            graphics.setColor(styler.getChartTitleFontColor());
            double firstMiddle = styler.getChartPadding() + styler.getChartTitlePadding() + 0.4 * fontSize;
            for (int line = 0; line < lines.size(); line++) {
                Lettering.centre(graphics, lines.get(line), width / 2.0, firstMiddle + line * lineHeight);
            }
        });
    }

    /** An invisible title of full height makes XChart leave room for one line. */
    private static void paintUntitled(Chart<?, ?> chart, Graphics2D graphics, int top, int width, int height) {
        String title = chart.getTitle();
        Color ink = chart.getStyler().getChartTitleFontColor();
        Graphics2D lowered = (Graphics2D) graphics.create();
        try {
            chart.setTitle("|");
            chart.getStyler().setChartTitleFontColor(CLEAR);
            lowered.translate(0, top);
            chart.paint(lowered, width, height);
        } finally {
            chart.setTitle(title);
            chart.getStyler().setChartTitleFontColor(ink);
            lowered.dispose();
        }
    }
}

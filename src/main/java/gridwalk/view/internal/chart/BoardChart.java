package gridwalk.view.internal.chart;

import gridwalk.knight.Point;
import gridwalk.view.internal.paint.Fonts;
import gridwalk.view.internal.paint.Lettering;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.XYStyler;

/**
 * A chart of part of a board, with y growing downward. Its two scales stay equal however it is restyled, unless the
 * user sets all four limits. XChart has no downward axis, so series hold -y and the axis labels undo the sign.
 */
final class BoardChart extends XYChart {
    static final int WIDTH = 700;
    static final int HEIGHT = 500;

    /** It is still legible when a projector's short window shows the chart at three fifths of its size. */
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 20);

    private static final Color CLEAR = new Color(0, true);
    private static final int MAX_PASSES = 6;

    /** XChart draws nothing in a plot that is narrower. */
    private static final int MIN_PLOT = 30;

    private final Route route;
    private final Region focus;
    private final List<Layer> underlays = new ArrayList<>();
    private final List<Layer> overlays = new ArrayList<>();

    /** Shows the {@code focus}. If the user sets axis limits, it fits the part of the route within them. */
    BoardChart(String title, Route route, Region focus, int width, int height) {
        super(width, height);
        this.route = route;
        this.focus = focus;
        setTitle(title);
        setXAxisTitle("x");
        setYAxisTitle("y (grows downward)");
        setCustomXAxisTickLabelsFormatter(BoardChart::label);
        setCustomYAxisTickLabelsFormatter(flipped -> label(-flipped));
        styler.setLocale(Locale.ROOT);
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setChartTitleFont(FONT.deriveFont(Font.BOLD));
        styler.setAxisTitleFont(FONT);
        styler.setAxisTickLabelsFont(FONT);
        styler.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
        styler.setLegendFont(FONT);
        styler.setLegendBorderColor(Color.WHITE);
        styler.setLegendPadding(6);
        styler.setPlotGridLinesVisible(false);
        styler.setPlotContentSize(0.96);
    }

    private static String label(double coordinate) {
        return BigDecimal.valueOf(coordinate)
                .setScale(1, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    void add(Landmark landmark) {
        XYSeries series = addSeries(
                landmark.name(),
                landmark.squares().stream().mapToDouble(Point::x).toArray(),
                landmark.squares().stream()
                        .mapToDouble(point -> -(double) point.y())
                        .toArray());
        series.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        series.setMarker(landmark.marker());
        series.setMarkerColor(landmark.colour());
    }

    void addUnderSeries(Layer layer) {
        underlays.add(layer);
    }

    void addOverSeries(Layer layer) {
        overlays.add(layer);
    }

    /** Painting changes some of the styler's settings, and restores them afterwards so that the user's are kept. */
    @Override
    public void paint(Graphics2D graphics, int width, int height) {
        Fonts.prepare(); // XChart's own encoders call this directly
        AxisLimits limits = AxisLimits.of(styler);
        Settings own = Settings.of(styler);
        try {
            Region shown = layOut(limits, own, width, height);
            Rectangle2D area = plot.getBounds();
            if (Math.min(area.getWidth(), area.getHeight()) < MIN_PLOT) {
                super.paint(graphics, width, height);
                return;
            }
            shrinkTitleTo(2 * Math.min(area.getCenterX(), width - area.getCenterX()) - styler.getChartPadding());
            paintLayers(graphics, viewOf(shown, area), width, height);
        } finally {
            limits.applyTo(styler);
            own.applyTo(styler);
        }
    }

    /** XChart lays itself out only while it paints, so this paints to a dummy image until the labels settle. */
    private Region layOut(AxisLimits limits, Settings own, int width, int height) {
        Graphics2D nowhere = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        Region wanted = wantedWithin(limits);
        Region shown = limits.fit(wanted, 1);
        for (int pass = 1; ; pass++) {
            AxisLimits.of(shown).applyTo(styler);
            super.paint(nowhere, width, height);
            Rectangle2D area = plot.getBounds();
            double aspect = area.getWidth() / area.getHeight();
            boolean isSettled = pass > 1 && Math.abs(shown.width() / shown.height() / aspect - 1) < 1e-3;
            if (isSettled || pass == MAX_PASSES || Math.min(area.getWidth(), area.getHeight()) < MIN_PLOT) {
                nowhere.dispose();
                return shown;
            }
            // After two fresh tries the region only grows, since labels that come and go could keep it from settling.
            shown = limits.fit(pass <= 2 ? wanted : shown, aspect);
            spaceTicks(own, new Viewport(shown, area));
        }
    }

    private Region wantedWithin(AxisLimits limits) {
        Bounds allowed = new Bounds();
        if (!limits.equals(AxisLimits.NONE)) {
            route.forEach((index, x, y) -> {
                if (limits.allows(x, y) && focus.contains(x, y)) {
                    allowed.include(x, y);
                }
            });
        }
        Region wanted = allowed.isEmpty() ? focus : Region.of(allowed).withMargin();
        // XChart puts ticks on the limits themselves, not on round numbers, when the data lie evenly between them.
        return new Region(wanted.left(), wanted.right() + 0.001, wanted.top(), wanted.bottom() + 0.001);
    }

    /** Keeps the ticks at least a square apart, since half a square has no meaning. */
    private void spaceTicks(Settings own, Viewport view) {
        int square = view.region().extent() < 2 ? 0 : (int) (0.8 * view.squareSide());
        styler.setXAxisTickMarkSpacingHint(Math.max(own.xTickSpacing(), square));
        styler.setYAxisTickMarkSpacingHint(Math.max(own.yTickSpacing(), square));
    }

    /** Shrinks a long title for XChart's own encoders, which cannot wrap it as {@link ChartPicture} does. */
    private void shrinkTitleTo(double room) {
        Font font = styler.getChartTitleFont();
        double needed = Lettering.width(getTitle(), font);
        if (needed > room) {
            styler.setChartTitleFont(font.deriveFont((float) (font.getSize2D() * room / needed)));
        }
    }

    /** XChart leaves a rim between the axes' limits and the plot's frame, and more of the board shows there. */
    private Viewport viewOf(Region shown, Rectangle2D area) {
        double rim = (1 / styler.getPlotContentSize() - 1) / 2;
        Region inFrame = new Region(
                shown.left() - rim * shown.width(),
                shown.right() + rim * shown.width(),
                shown.top() - rim * shown.height(),
                shown.bottom() + rim * shown.height());
        return new Viewport(inFrame, area);
    }

    private void paintLayers(Graphics2D graphics, Viewport view, int width, int height) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(styler.getChartBackgroundColor());
        graphics.fillRect(0, 0, width, height);
        graphics.setColor(styler.getPlotBackgroundColor());
        graphics.fill(view.area());
        Layer.paintAll(underlays, graphics, view);
        styler.setChartBackgroundColor(CLEAR).setPlotBackgroundColor(CLEAR);
        super.paint(graphics, width, height);
        Layer.paintAll(overlays, graphics, view);
    }

    /** What painting changes, besides the limits. */
    private record Settings(
            Color background, Color plotBackground, Font titleFont, int xTickSpacing, int yTickSpacing) {
        static Settings of(XYStyler styler) {
            return new Settings(
                    styler.getChartBackgroundColor(),
                    styler.getPlotBackgroundColor(),
                    styler.getChartTitleFont(),
                    styler.getXAxisTickMarkSpacingHint(),
                    styler.getYAxisTickMarkSpacingHint());
        }

        void applyTo(XYStyler styler) {
            styler.setChartBackgroundColor(background).setPlotBackgroundColor(plotBackground);
            styler.setChartTitleFont(titleFont);
            styler.setXAxisTickMarkSpacingHint(xTickSpacing).setYAxisTickMarkSpacingHint(yTickSpacing);
        }
    }
}

package gridwalk.view.internal.chart;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Fonts;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;

/** A line chart of a table's columns, with y growing upward. */
public final class DataChart {
    private static final int MAX_ROWS = 200_000;
    private static final int MAX_MARKED_ROWS = 60;

    /** No piece that a lesson uses moves further than this in one jump. */
    private static final int LONGEST_JUMP = 10;

    /** Okabe and Ito's darker colours. Each series has a marker of its own as well. */
    private static final Color[] COLOURS = IntStream.of(0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x000000)
            .mapToObj(Color::new)
            .toArray(Color[]::new);

    private DataChart() {}

    public static XYChart of(Table table, String x, String... series) {
        Require.between("the number of rows", table.rowCount(), 1, MAX_ROWS);
        Require.atLeast("the number of series", Require.present("series", series).length, 1);
        double[] xs = numbersIn(table, x);
        XYChart chart = styled(x, series.length == 1 ? series[0] : Words.list(Arrays.asList(series)));
        chart.getStyler().setLegendVisible(series.length > 1);
        for (String name : series) {
            double[] ys = numbersIn(table, name);
            int[] rows = IntStream.range(0, xs.length)
                    .filter(row -> Double.isFinite(xs[row]) && Double.isFinite(ys[row]))
                    .boxed()
                    .sorted(Comparator.comparingDouble(row -> xs[row]))
                    .mapToInt(row -> row)
                    .toArray();
            Require.atLeast("the count of numbers in " + name, rows.length, 1);
            XYSeries line = chart.addSeries(
                    name,
                    IntStream.of(rows).mapToDouble(row -> xs[row]).toArray(),
                    IntStream.of(rows).mapToDouble(row -> ys[row]).toArray());
            line.setLineStyle(new BasicStroke(2.5f));
            if (rows.length > MAX_MARKED_ROWS) {
                line.setMarker(SeriesMarkers.NONE);
            }
        }
        return chart;
    }

    /** Returns whether points are a growth curve and no path: from 0 up, x rises, y never falls, and a step is long. */
    public static boolean isGraph(int[] xs, int[] ys) {
        return xs.length == ys.length
                && xs.length > 2
                && xs.length <= MAX_ROWS
                && xs[0] >= 0
                && ys[0] >= 0
                && IntStream.range(1, xs.length).allMatch(i -> xs[i] > xs[i - 1] && ys[i] >= ys[i - 1])
                && IntStream.range(1, xs.length)
                        .anyMatch(i -> Math.max(xs[i] - xs[i - 1], ys[i] - ys[i - 1]) > LONGEST_JUMP);
    }

    public static XYChart of(int[] xs, int[] ys) {
        return of(Table.create(IntColumn.create("x", xs), IntColumn.create("y", ys)), "x", "y");
    }

    public static XYChart logarithmic(XYChart chart) {
        chart.getSeriesCollection().forEach(series -> {
            if (series.getYMin() <= 0) {
                throw Require.broken(
                        "the lowest of " + series.getName(), Words.decimal(series.getYMin()), "above 0 on a log scale");
            }
        });
        chart.getStyler().setYAxisLogarithmic(true);
        return chart;
    }

    private static double[] numbersIn(Table table, String name) {
        List<String> numeric =
                table.numericColumns().stream().map(NumericColumn::name).toList();
        if (!numeric.contains(Require.present("a column's name", name))) {
            throw Require.broken("the column", name, "one that holds numbers: " + Words.list(numeric));
        }
        return table.numericColumns().get(numeric.indexOf(name)).asDoubleArray();
    }

    private static XYChart styled(String x, String y) {
        Fonts.prepare();
        XYChart chart = new XYChart(BoardChart.WIDTH, 420);
        chart.setTitle(Words.capitalized(y) + " against " + x);
        chart.setXAxisTitle(x);
        chart.setYAxisTitle(y);
        Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 16);
        XYStyler styler = chart.getStyler();
        styler.setLocale(Locale.US);
        styler.setDecimalPattern("#,##0.######");
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setSeriesColors(COLOURS);
        styler.setMarkerSize(10);
        styler.setLegendPosition(Styler.LegendPosition.InsideNW);
        styler.setChartTitleFont(font.deriveFont(Font.BOLD));
        styler.setAxisTitleFont(font);
        styler.setAxisTickLabelsFont(font);
        styler.setLegendFont(font);
        return chart;
    }
}

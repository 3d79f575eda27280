package gridwalk.view.internal.chart;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.knight.Ending;
import gridwalk.knight.Numbering;
import gridwalk.knight.Point;
import gridwalk.knight.Walk;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Figure;
import gridwalk.view.internal.paint.Palette;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Plots a path as straight lines, coloured from early to late. */
public final class WalkPlot {
    /** A series has one colour, so the path is cut into this many. */
    private static final int BANDS = 32;

    private static final long BYTES_A_SORTED_CELL = 48;
    private static final int MAX_TRAPS = 5000;
    private static final float THINNEST = 0.6f;

    /** About what the title, the axes and the legend take of a chart, when their numbers are short. */
    private static final int FRAME_WIDTH = 360;

    private static final int FRAME_HEIGHT = 150;
    private static final int SHORT_NUMBER = 6;

    /** What each further digit of the squares' numbers adds to the legend and the axis together. */
    private static final int WIDTH_A_DIGIT = 16;

    private WalkPlot() {}

    /** Draws the path without axes, small enough for a gallery. */
    public static Drawing thumbnail(Walk walk) {
        Route route = Route.of(walk);
        String ending = endName(walk, walk.isTour());
        Figure path = Thumbnail.of(
                route,
                new Outline(walk.rules().numbering()),
                Landmark.start("start", route.first()),
                Landmark.end(ending, route.last()));
        return Drawing.stack(
                Drawing.of(path, "The path, from its start to the " + ending).withText(""),
                Drawing.caption(walk + ".", Thumbnail.WIDTH));
    }

    public static XYChart of(Walk walk) {
        Route route = Route.of(walk);
        Region focus = new Outline(walk.rules().numbering()).withNearEdges(route.region());
        return chart(walk, route, focus.withMargin(), 0);
    }

    /** Plots the squares within {@code radius} of the walk's last, on a chart large enough for their numbers. */
    public static XYChart zoomed(Walk walk, int radius) {
        Route route = Route.of(walk);
        Region focus = Region.round(route.last(), radius);
        // A wide chart shows squares beyond the radius too, and their numbers may be longer.
        int digits = SquareNumbers.mostDigits(SquareNumbers.within(walk.rules().numbering(), focus.grown(radius)));
        return chart(walk, route, focus, (int) (1.05 * focus.extent() * SquareNumbers.sideFor(digits)));
    }

    public static XYChart of(Grid grid) {
        long count = grid.numbers().count();
        Require.atLeast("the count of the grid's numbers", (int) count, 1);
        Require.memory("a path of " + Words.count(count, "square"), BYTES_A_SORTED_CELL * count, "plot a smaller grid");
        List<Cell> cells = grid.cells()
                .filter(cell -> grid.at(cell).isPresent())
                .sorted(Comparator.comparingInt(cell -> grid.get(cell.row(), cell.column())))
                .toList();
        boolean isClosedTour = count == (long) grid.rows() * grid.columns()
                && count > 2
                && IntStream.range(0, cells.size())
                        .allMatch(index -> isJump(cells.get(index), cells.get((index + 1) % cells.size())));
        List<Cell> path = isClosedTour
                ? Stream.concat(cells.stream(), Stream.of(cells.get(0))).toList()
                : cells;
        XYChart chart = of(
                path.stream().mapToInt(Cell::column).toArray(),
                path.stream().mapToInt(Cell::row).toArray());
        if (isClosedTour) {
            chart.setTitle("A closed tour of " + Words.count(count, "square"));
        }
        return chart;
    }

    private static boolean isJump(Cell from, Cell to) {
        return Math.abs((to.row() - from.row()) * (to.column() - from.column())) == 2;
    }

    public static XYChart of(int[] xs, int[] ys) {
        int length = Require.atLeast("the length of xs", Require.present("xs", xs).length, 1);
        if (Require.present("ys", ys).length != length) {
            throw Require.broken("the length of ys", ys.length, "the length of xs, " + length);
        }
        Require.memory("a path of " + Words.count(length, "square"), 2L * Integer.BYTES * length, "plot part of it");
        Route route = Route.of(xs.clone(), ys.clone());
        Region focus = route.region().withMargin();
        String title = "A path of " + Words.count(length, "square");
        BoardChart chart = new BoardChart(title, route, focus, BoardChart.WIDTH, BoardChart.HEIGHT);
        addPath(chart, route, focus);
        chart.add(Landmark.start("start", route.first()));
        chart.add(Landmark.end("end", route.last()));
        return chart;
    }

    private static XYChart chart(Walk walk, Route route, Region focus, int leastPlotSide) {
        Numbering board = walk.rules().numbering();
        boolean isTour = walk.isTour();
        long first = board.numberAt(route.first().x(), route.first().y());
        int extraDigits =
                Math.max(0, Long.toString(Math.max(first, walk.last())).length() - SHORT_NUMBER);
        int width = Math.max(BoardChart.WIDTH, leastPlotSide + FRAME_WIDTH) + WIDTH_A_DIGIT * extraDigits;
        int height = Math.max(BoardChart.HEIGHT, leastPlotSide + FRAME_HEIGHT);
        BoardChart chart = new BoardChart(title(walk, isTour), route, focus, width, height);
        chart.addUnderSeries(new Outline(board));
        addPath(chart, route, focus);

        List<Landmark> landmarks = new ArrayList<>();
        List<Point> blockers =
                isTour || walk.ending() == Ending.LIMIT || walk.rules().retreats()
                        ? List.of()
                        : walk.jumps(walk.length() - 1, walk.length()).get(0).visited();
        if (!blockers.isEmpty()) {
            landmarks.add(Landmark.blockers(blockers));
        }
        if (walk.rules().retreats()) {
            traps(walk).ifPresent(landmarks::add);
        }
        landmarks.add(Landmark.start("start " + first, route.first()));
        landmarks.add(Landmark.end(endName(walk, isTour) + " " + walk.last(), route.last()));
        landmarks.forEach(chart::add);
        chart.addOverSeries(new SquareNumbers(board, route, landmarks));
        return chart;
    }

    private static Optional<Landmark> traps(Walk walk) {
        int[] all = walk.traps();
        int shown = Math.min(all.length, MAX_TRAPS);
        List<Point> squares = new ArrayList<>();
        walk.forEach((index, x, y) -> {
            if (squares.size() < shown && all[squares.size()] == index) {
                squares.add(new Point(x, y));
            }
        });
        String name = (shown < all.length ? "first " : "") + Words.count(shown, "trap");
        return shown == 0 ? Optional.empty() : Optional.of(Landmark.traps(name, squares));
    }

    private static String title(Walk walk, boolean isTour) {
        String outcome = isTour
                ? "a tour of " + Words.count(walk.length(), "square")
                : walk.summary().toString();
        return Words.capitalized(Pieces.nameOf(walk.rules())) + ": " + outcome;
    }

    private static String endName(Walk walk, boolean isTour) {
        if (isTour) {
            return "tour's end";
        }
        return walk.ending() == Ending.TRAPPED && !walk.rules().retreats() ? "trap" : "end";
    }

    /** A short path is made of series, which the user can restyle. A long one is painted under the markers. */
    private static void addPath(BoardChart chart, Route route, Region focus) {
        chart.getStyler().setMarkerSize(focus.extent() < 20 ? 16 : 10);
        if (route.length() <= PathLayer.MAX_LINES) {
            double squareSide = (chart.getHeight() - FRAME_HEIGHT) / focus.extent();
            addLines(chart, route, PathLayer.lineWidth(squareSide, route.length(), THINNEST));
            return;
        }
        chart.addUnderSeries(new PathLayer(route, 0, THINNEST));
        // A line through one point draws nothing, but gets its colour into the legend.
        double[] x = {route.first().x()};
        double[] flippedY = {-(double) route.first().y()};
        line(chart, "early", x, flippedY, 0, 2);
        line(chart, "late", x, flippedY, 1, 2);
    }

    private static void addLines(XYChart chart, Route route, float width) {
        double[] xs = new double[route.length()];
        double[] flippedYs = new double[route.length()];
        route.forEach((index, x, y) -> {
            xs[index] = x;
            flippedYs[index] = -(double) y;
        });
        int jumps = route.length() - 1;
        int bands = Math.min(BANDS, jumps);
        for (int band = 0; band < bands; band++) {
            int from = band * jumps / bands;
            int to = (band + 1) * jumps / bands + 1;
            boolean inner = band > 0 && band < bands - 1;
            String name = inner ? "jumps from " + from : band == 0 ? "early" : "late";
            double time = Palette.fraction(band, 0, bands - 1);
            line(chart, name, Arrays.copyOfRange(xs, from, to), Arrays.copyOfRange(flippedYs, from, to), time, width)
                    .setShowInLegend(!inner);
        }
    }

    private static XYSeries line(
            XYChart chart, String name, double[] xs, double[] flippedYs, double time, float width) {
        XYSeries series = chart.addSeries(name, xs, flippedYs);
        series.setMarker(SeriesMarkers.NONE);
        series.setLineColor(new Color(Palette.line(time)));
        series.setLineStyle(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        return series;
    }
}

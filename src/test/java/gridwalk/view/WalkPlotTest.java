package gridwalk.view;

import static gridwalk.Fixtures.assertRefused;
import static gridwalk.Fixtures.ints;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.knight.Leaper;
import gridwalk.knight.Numbering;
import gridwalk.knight.Point;
import gridwalk.knight.TrappedKnight;
import gridwalk.knight.Walk;
import gridwalk.knight.Walker;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;

class WalkPlotTest {
    private static final Walk FULL = Walker.knight().walk();

    static Stream<Walk> walks() {
        return Stream.of(TrappedKnight.simulateWalk(TrappedKnight.initializeBoard(2)), FULL);
    }

    @ParameterizedTest
    @MethodSource("walks")
    void theLineJoinsTheSquaresInTheOrderVisited(Walk walk) {
        List<Point> line = new ArrayList<>(List.of(new Point(0, 0)));
        for (XYSeries series : Show.plot(walk).getSeriesCollection()) {
            if (!series.getXYSeriesRenderStyle().equals(Optional.of(XYSeries.XYSeriesRenderStyle.Scatter))) {
                List<Point> band = points(series);
                assertEquals(line.get(line.size() - 1), band.get(0));
                line.addAll(band.subList(1, band.size()));
            }
        }
        assertArrayEquals(walk.xs(), line.stream().mapToInt(Point::x).toArray());
        assertArrayEquals(walk.ys(), line.stream().mapToInt(Point::y).toArray());
    }

    @ParameterizedTest
    @CsvSource({"700, 500", "400, 900", "1200, 300"})
    void theScalesAreEqualAtAnySize(int width, int height) {
        for (XYChart chart : List.of(Show.plot(FULL), Show.plot(ints("0 40 3"), ints("0 1 2")))) {
            paint(chart, width, height);
            double across = chart.getScreenXFromChart(1) - chart.getScreenXFromChart(0);
            double down = chart.getScreenYFromChart(0) - chart.getScreenYFromChart(1);
            assertEquals(1, across / down, 0.01);
        }
    }

    @Test
    void aLargerYIsLowerOnTheScreen() {
        XYChart chart = Show.plot(ints("0 1"), ints("0 2"));
        paint(chart, 700, 500);
        double start = chart.getScreenYFromChart(chart.getSeries("start").getYData()[0]);
        double end = chart.getScreenYFromChart(chart.getSeries("end").getYData()[0]);
        assertTrue(end > start);
    }

    @Test
    void theStartTheTrapAndItsEightBlockersAreMarked() {
        XYChart chart = Show.plot(FULL);
        Point trap = Numbering.SPIRAL.locate(2084);
        assertEquals(List.of(new Point(0, 0)), points(chart.getSeries("start 1")));
        assertEquals(List.of(trap), points(chart.getSeries("trap 2084")));
        assertEquals(
                Set.copyOf(new Leaper(1, 2).moves()),
                points(chart.getSeries("8 blocking")).stream()
                        .map(blocker -> new Point(blocker.x() - trap.x(), blocker.y() - trap.y()))
                        .collect(Collectors.toSet()));
    }

    @Test
    void aWalkCutShortHasNoTrapAndNoBlockers() {
        XYChart chart = Show.plot(Walker.knight().withLimit(3).walk());
        assertEquals(
                List.of("early", "late", "start 1", "end 3"),
                chart.getSeriesCollection().stream().map(XYSeries::getName).toList());
    }

    @Test
    void earlyAndLateDifferInColour() {
        XYChart chart = Show.plot(FULL);
        assertNotEquals(
                chart.getSeries("early").getLineColor(), chart.getSeries("late").getLineColor());
    }

    @Test
    void theImageHasTwoPixelsForEachOnThePage() throws IOException {
        String html = Show.picture(Show.plot(FULL)).html();
        MatchResult image = Pattern.compile("base64,([^\"]+)\" width=\"(\\d+)\"")
                .matcher(html)
                .results()
                .findFirst()
                .orElseThrow();
        BufferedImage decoded =
                ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(image.group(1))));
        assertEquals(2 * Integer.parseInt(image.group(2)), decoded.getWidth());
    }

    @Test
    void aPathNeedsAsManyYsAsXs() {
        assertRefused("the length of ys = 1", () -> Show.plot(ints("0 1"), ints("0")));
    }

    private static void paint(XYChart chart, int width, int height) {
        chart.paint(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB).createGraphics(), width, height);
    }

    /** A series holds -y, since XChart's axis runs upward. */
    private static List<Point> points(XYSeries series) {
        return IntStream.range(0, series.getXData().length)
                .mapToObj(i -> new Point((int) series.getXData()[i], (int) -series.getYData()[i]))
                .toList();
    }
}

package gridwalk.view;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.knowm.xchart.XYChart;

class DataChartTest {
    private record Cost(int n, long steps, Double seconds, String name) {}

    private static final List<Cost> COSTS =
            List.of(new Cost(2, 40, null, "b"), new Cost(1, 10, 0.0, "a"), new Cost(3, 90, 0.5, "c"));

    @Test
    void eachSeriesIsALineInTheOrderOfX() {
        XYChart chart = Show.chart(COSTS, "n", "steps", "seconds");
        assertArrayEquals(new double[] {10, 40, 90}, chart.getSeries("steps").getYData());
        assertArrayEquals(new double[] {1, 3}, chart.getSeries("seconds").getXData());
        assertEquals("n", chart.getXAxisTitle());
        assertEquals("Chart: Steps and seconds against n", Show.picture(chart).text());
        assertTrue(Show.logarithmic(Show.chart(COSTS, "n", "steps")).getStyler().isYAxisLogarithmic());
    }

    @Test
    void whatCannotBeChartedIsNamed() {
        assertContains(
                "one that holds numbers: n, steps and seconds",
                assertThrows(IllegalArgumentException.class, () -> Show.chart(COSTS, "n", "name"))
                        .getMessage());
        assertContains(
                "the lowest of seconds = 0",
                assertThrows(IllegalArgumentException.class, () -> Show.logarithmic(Show.chart(COSTS, "n", "seconds")))
                        .getMessage());
    }

    @Test
    void aGrowthCurveIsNoPath() {
        assertEquals(
                "Y against x",
                Show.plot(new int[] {1, 2, 3}, new int[] {8, 64, 512}).getTitle());
        assertEquals(
                "A path of 3 squares",
                Show.plot(new int[] {0, 1, 3}, new int[] {0, 2, 3}).getTitle());
    }

    @Test
    void aLongTablesMiddleCanBeOpened() {
        String html = Show.picture(IntStream.range(0, 100)
                        .mapToObj(n -> new Cost(n, 1000 + n, 1.0, ""))
                        .toList())
                .html();
        assertContains("<summary>All 100 rows</summary>", html);
        assertContains("50  1050", html);
    }
}

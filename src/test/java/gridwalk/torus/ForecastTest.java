package gridwalk.torus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import gridwalk.magic.Magic;
import gridwalk.magic.MagicReport;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForecastTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void everyForecastOfASurveyComesTrue(int n) {
        UniformStep.survey(n)
                .forEach(row -> assertComesTrue(UniformStep.of(n, row.a(), row.b(), row.c(), row.d()), row));
    }

    @Test
    void forecastsHoldForAnyStartAndAnySteps() {
        Random random = new Random(3);
        for (int trial = 0; trial < 3000; trial++) {
            int n = 1 + random.nextInt(35);
            UniformStep rule = UniformStep.of(n, random.nextInt(), random.nextInt(), random.nextInt(), random.nextInt())
                    .withStart(random.nextInt(n), random.nextInt(n));
            assertComesTrue(rule, rule.forecast());
        }
    }

    private static void assertComesTrue(UniformStep rule, Forecast forecast) {
        Fill fill = rule.fill();
        MagicReport report = Magic.report(fill.grid());
        assertEquals(
                new Forecast(
                        rule.a(),
                        rule.b(),
                        rule.c(),
                        rule.d(),
                        fill.count(),
                        fill.ending() == Fill.Ending.FILLED,
                        report.isSemiMagic(),
                        report.isPandiagonal()),
                forecast,
                rule::toString);
    }

    @Test
    void theRulesThatFillAreTheInvertibleMatrices() { // OEIS A000252
        assertEquals(
                List.of(1L, 6L, 48L, 96L, 480L, 288L, 2016L, 1536L, 3888L, 2880L),
                IntStream.rangeClosed(1, 10)
                        .mapToObj(n -> UniformStep.survey(n).stream()
                                .filter(Forecast::full)
                                .count())
                        .toList());
    }

    @Test
    void theLargestSideDoesNotOverflow() {
        int n = Integer.MAX_VALUE;
        assertEquals((long) n * n, UniformStep.of(n, -1, 1, 2, -1).forecast().filled());
        assertThrows(IllegalArgumentException.class, () -> UniformStep.survey(101));
    }
}

package gridwalk.knight;

import static gridwalk.Fixtures.assertCancelled;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LongWalkTest {
    private static final Walker KNIGHT = Walker.knight();

    /** OEIS A306421. */
    @ParameterizedTest
    @CsvSource({"2, 244273, 124561", "3, 4737265, 1756923", "4, 98374180, 21375782", "5, 258063291, 48176535"})
    @Tag("large")
    void severalVisitsEndAsPublished(int visits, int length, long last) {
        assertEquals(
                new WalkSummary(length, last, Ending.TRAPPED),
                KNIGHT.withVisits(visits).withLimit(300_000_000).summary());
    }

    /** The (0, 1) leaper follows the spiral itself. This one outgrows the chunked rings that every walk is given. */
    @Test
    void theOneStepLeaperCountsUpward() {
        int limit = 70_000_000;
        assertEquals(
                new WalkSummary(limit, limit, Ending.LIMIT),
                KNIGHT.withLeaper(0, 1).withLimit(limit).summary());
    }

    @Test
    void theTrapOfALongWalkIsExplained() {
        Walk walk = KNIGHT.withVisits(3).walk();
        Jump end = walk.jumps(walk.length() - 1, walk.length()).get(0);
        assertEquals(Numbering.SPIRAL.locate(walk.last()), end.from());
        assertEquals(List.of(), end.free());
        assertEquals(8, end.visited().size());
    }

    static IntStream seeds() {
        return IntStream.range(0, 24);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyStretchIsExplainedAsInTheWholeWalk(int seed) {
        Random random = new Random(seed);
        Walker rules = KNIGHT.withLeaper(random.nextInt(3), random.nextInt(1, 5))
                .withNumbering(seed % 3 == 0 ? Numbering.DIAGONAL : Numbering.SPIRAL)
                .withVisits(random.nextInt(1, 4))
                .withLimit(3000);
        Walk walk = (seed % 2 == 0 ? rules : rules.withPreference(Comparator.comparingInt(Candidate::exits))).walk();
        List<Jump> whole = walk.jumps(0, walk.length());
        for (int trial = 0; trial < 30; trial++) {
            int from = random.nextInt(walk.length() + 1);
            int to = Math.min(walk.length(), from + random.nextInt(4));
            assertEquals(whole.subList(from, to), walk.jumps(from, to));
        }
    }

    static Stream<Walker> endlessWalks() {
        Walker fast = KNIGHT.withLeaper(1, 1).withLimit(200_000);
        return Stream.of(fast, fast.withVisits(2), fast.withNumbering(Numbering.of(Numbering.SPIRAL::numberAt)));
    }

    @ParameterizedTest
    @MethodSource("endlessWalks")
    void aWalkReportsItsLengthAsItGoes(Walker rules) {
        List<Long> reports = new ArrayList<>();
        int length = rules.run(move -> {}, reports::add).length();
        assertEquals(reports.stream().sorted().distinct().toList(), reports);
        long last = reports.get(reports.size() - 1);
        assertTrue(reports.size() > 2 && last > length / 2 && last <= length, reports::toString);
    }

    @ParameterizedTest
    @MethodSource("endlessWalks")
    void anInterruptStopsAWalk(Walker rules) {
        assertCancelled(rules::walk);
    }

    @Test
    void anInterruptStopsForEachAtTheNextSquare() {
        Walk walk = KNIGHT.walk();
        List<Integer> seen = new ArrayList<>();
        try {
            assertThrows(
                    CancellationException.class,
                    () -> walk.forEach((index, x, y) -> {
                        seen.add(index);
                        if (index == 2) {
                            Thread.currentThread().interrupt();
                        }
                    }));
        } finally {
            Thread.interrupted();
        }
        assertEquals(List.of(0, 1, 2), seen);
    }
}

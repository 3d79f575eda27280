package gridwalk.knight;

import static gridwalk.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Pieces with several leaps, and pieces that go back. */
class CompoundAndRetreatTest {
    private static final Leaper KNIGHT = new Leaper(1, 2);
    private static final Walker RETREATING = Walker.knight().withRetreat();

    /** OEIS A398717. */
    @Test
    void aKnightWithADiagonalStepIsTrappedWherePublished() {
        Walker rules = Walker.knight().withLeapers(new Leaper(1, 1), KNIGHT);
        assertEquals(new WalkSummary(1051, 858, Ending.TRAPPED), rules.summary());
        assertEquals(new Leaper(1, 1), rules.leaper());
        assertEquals(12, rules.walk().jumps(1050, 1051).get(0).visited().size());
        assertArrayEquals(new int[] {1050}, rules.walk().traps());
    }

    @Test
    void aPathWithMoreThanSixteenMovesIsKeptWhole() {
        Walk walk = Walker.knight()
                .withLeapers(KNIGHT, new Leaper(1, 3), new Leaper(2, 3), new Leaper(1, 4))
                .withLimit(3000)
                .walk();
        List<Jump> jumps = walk.jumps(0, walk.length() - 1);
        jumps.forEach(jump -> assertEquals(Optional.of(jump.free().get(0)), jump.to()));
        assertEquals(walk.last(), walk.sequence()[walk.length() - 1]);
    }

    @Test
    void aLeaperThatIsNamedTwiceAddsNoMove() {
        assertEquals(
                2016,
                Walker.knight().withLeapers(KNIGHT, new Leaper(2, 1)).summary().length());
        assertRefused("the number of leapers = 0", () -> Walker.knight().withLeapers());
    }

    @Test
    void aLargeSurveyUsesEveryLeapAndRetreats() {
        for (Walker rules : List.of(Walker.knight().withLeapers(new Leaper(1, 1), KNIGHT), RETREATING)) {
            Walker limited = rules.withLimit(2100);
            Survey.Row row = Survey.ofStarts(limited, 1, 1000).get(0);
            assertEquals(limited.summary(), new WalkSummary(row.length(), row.last(), row.ending()));
        }
    }

    /** OEIS A323808. */
    @Test
    void theRetreatingKnightHasThePublishedTermsAndTraps() {
        Walk walk = RETREATING.withLimit(7500).walk();
        assertArrayEquals(new long[] {2467, 2084, 2467, 2668, 2463}, Arrays.copyOfRange(walk.sequence(), 2014, 2019));
        assertArrayEquals(new int[] {2015, 2985, 3120, 3378, 7493}, walk.traps());
        assertEquals(Ending.LIMIT, walk.ending());
        assertNotEquals(Walker.knight(), RETREATING);
    }

    @Test
    void aLimitOnATrapDoesNotMakeItTheEnd() {
        Walk walk = RETREATING.withLimit(2016).walk();
        assertEquals(new WalkSummary(2016, 2084, Ending.LIMIT), walk.summary());
        assertArrayEquals(new int[] {2015}, walk.traps());
        assertEquals(Optional.empty(), walk.jumps(2015, 2016).get(0).preferred());
    }

    @Test
    void aTourThatStopsBeforeItsFirstStepBackIsATour() {
        Walker chess = RETREATING
                .withNumbering(Numbering.of((x, y) -> x >= 0 && x < 8 && y >= 0 && y < 8 ? 8 * y + x + 1 : 0))
                .withPreference(Comparator.comparingInt(Candidate::exits));
        assertEquals(
                List.of(false, true, false),
                IntStream.of(63, 64, 65)
                        .mapToObj(limit -> chess.withLimit(limit).walk().isTour())
                        .toList());
    }

    @Test
    void onAFiniteBoardItVisitsEverySquareAndGoesHome() {
        for (int visits = 1; visits <= 3; visits++) {
            Walk walk = RETREATING
                    .withNumbering(Numbering.of((x, y) -> Math.max(Math.abs(x), Math.abs(y)) <= 3 ? 7 * y + x + 25 : 0))
                    .withVisits(visits)
                    .walk();
            assertEquals(49, LongStream.of(walk.sequence()).distinct().count());
            assertEquals(new WalkSummary(2 * 49 * visits - 1, 25, Ending.EDGE), walk.summary());
            // Going back uses no visit, so a jump is explained the same wherever the explaining starts.
            assertEquals(
                    walk.jumps(0, walk.length()),
                    IntStream.range(0, walk.length())
                            .mapToObj(i -> walk.jumps(i, i + 1).get(0))
                            .toList());
            walk.jumps(0, walk.length())
                    .forEach(jump -> assertEquals(jump.free().stream().findFirst(), jump.preferred()));
        }
    }
}

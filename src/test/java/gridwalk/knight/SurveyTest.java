package gridwalk.knight;

import static gridwalk.Fixtures.assertCancelled;
import static gridwalk.Fixtures.assertRefused;
import static gridwalk.Fixtures.longs;
import static java.util.Comparator.comparingInt;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.knight.Survey.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SurveyTest {
    private static final Walker KNIGHT = Walker.knight();
    private static final Numbering CHESSBOARD =
            Numbering.of((x, y) -> x >= 0 && x < 8 && y >= 0 && y < 8 ? 8L * y + x + 1 : 0);

    /** OEIS A323469 and A323471. */
    @Test
    void theLeapersWithAShortSideOf1EndAsPublished() {
        assertEnds(
                IntStream.rangeClosed(2, 12).mapToObj(n -> new Leaper(1, n)).toList(),
                "2016 3723 13103 14570 26967 101250 158735 132688 220439 144841 646728",
                "2084 7081 10847 25963 22421 202891 142679 252953 188501 257479 604328");
    }

    /** OEIS A323749 and A323750. */
    @Test
    void theLeapersUpTo7EndAsPublished() {
        List<Leaper> leapers = new ArrayList<>();
        for (int m = 2; m <= 7; m++) {
            for (int n = 1; n < m; n++) {
                leapers.add(new Leaper(m, n));
            }
        }
        assertEnds(
                leapers,
                "2016 3723 4634 13103 2016 1888 14570 7574 1323 4286 26967 3723 2016 4634 1796"
                        + " 101250 12217 4683 9386 1811 3487",
                "2084 7081 4698 10847 8399 1164 25963 6760 2269 6500 22421 28273 18946 18643 1202"
                        + " 202891 10059 6425 6662 3039 1383");
    }

    private static void assertEnds(List<Leaper> leapers, String lengths, String lasts) {
        List<Row> rows = Survey.ofLeapers(KNIGHT, leapers);
        assertEquals(
                leapers, rows.stream().map(row -> new Leaper(row.m(), row.n())).toList());
        assertArrayEquals(longs(lengths), rows.stream().mapToLong(Row::length).toArray());
        assertArrayEquals(longs(lasts), rows.stream().mapToLong(Row::last).toArray());
    }

    /** OEIS A309918 and A306291. */
    @Test
    void theLongestAndTheShortestWalkStartWherePublished() {
        List<Row> rows = Survey.ofStarts(KNIGHT, 1, 12_000);
        Row longest = Collections.max(rows, comparingInt(Row::length));
        Row shortest = Collections.min(rows, comparingInt(Row::length));
        assertEquals(List.of(11509L, 21346, 23134L), List.of(longest.start(), longest.length(), longest.last()));
        assertEquals(List.of(76L, 263), List.of(shortest.start(), shortest.length()));
    }

    static Stream<Walker> everyKindOfRules() {
        Walker brief = KNIGHT.withLimit(150);
        return Stream.of(
                brief,
                brief.withLeaper(0, 1),
                brief.withLeaper(30, 61),
                brief.withVisits(3),
                brief.withNumbering(Numbering.DIAGONAL),
                brief.withLimit(20).withPreference(comparingInt(Candidate::exits)));
    }

    @ParameterizedTest
    @MethodSource("everyKindOfRules")
    @Tag("large")
    void eachRowIsTheWalkFromItsStart(Walker rules) {
        for (long first : new long[] {1, 261_500, 1_000_000_000_000L}) {
            assertEquals(
                    LongStream.range(first, first + 1100)
                            .mapToObj(start -> plainRow(rules.withStart(start)))
                            .toList(),
                    Survey.ofStarts(rules, first, first + 1099));
        }
    }

    @ParameterizedTest
    @MethodSource("everyKindOfRules")
    void eachRowIsTheWalkOfItsLeaper(Walker rules) {
        Walker from40 = rules.withStart(40);
        assertEquals(
                List.of(plainRow(from40.withLeaper(3, 2)), plainRow(from40.withLeaper(1, 1))),
                Survey.ofLeapers(from40, List.of(new Leaper(3, 2), new Leaper(1, 1))));
    }

    @Test
    void aBoardOfYourOwnCanBeSurveyed() {
        Walker rules = KNIGHT.withNumbering(CHESSBOARD);
        assertEquals(
                LongStream.rangeClosed(1, 64)
                        .mapToObj(start -> plainRow(rules.withStart(start)))
                        .toList(),
                Survey.ofStarts(rules, 1, 64));
        assertRefused("number = 65", () -> Survey.ofStarts(rules, 60, 65));
    }

    private static Row plainRow(Walker rules) {
        WalkSummary end = new Piece(rules).walk(move -> {}, length -> {});
        Leaper leaper = rules.leaper();
        Point start = rules.start();
        long number = rules.numbering().numberAt(start.x(), start.y());
        return new Row(leaper.m(), leaper.n(), number, start.x(), start.y(), end.length(), end.last(), end.ending());
    }

    @Test
    void noLeapersGiveNoRows() {
        assertEquals(List.of(), Survey.ofLeapers(KNIGHT, List.of()));
    }

    @Test
    void badArgumentsAreNamed() {
        assertRefused("first = 0", () -> Survey.ofStarts(KNIGHT, 0, 5));
        assertRefused("last = 4", () -> Survey.ofStarts(KNIGHT, 5, 4));
        assertRefused("from 1 to 1,000,000", () -> Survey.ofStarts(KNIGHT, 1, 1_000_001));
        assertRefused("rules = null", () -> Survey.ofStarts(null, 1, 2));
        assertRefused("leapers = null", () -> Survey.ofLeapers(KNIGHT, null));
        assertRefused("each leaper = null", () -> Survey.ofLeapers(KNIGHT, Arrays.asList(Leaper.KNIGHT, null)));
    }

    @Test
    void anInterruptStopsASurvey() {
        Walker endless = KNIGHT.withLeaper(1, 1).withLimit(2_000_000_000);
        assertCancelled(() -> Survey.ofStarts(endless, 1, 10));
        assertCancelled(() -> Survey.ofStarts(endless, 1, 100_000));
    }
}

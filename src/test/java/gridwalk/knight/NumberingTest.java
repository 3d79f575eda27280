package gridwalk.knight;

import static gridwalk.Fixtures.assertRefused;
import static gridwalk.Fixtures.ints;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class NumberingTest {
    private static final List<Numbering> ENDLESS = List.of(Numbering.SPIRAL, Numbering.DIAGONAL);

    /** OEIS A174344 and A274923, whose y points up. */
    @Test
    void theSpiralHasThePublishedCoordinates() {
        int[] xs = ints("0 1 1 0 -1 -1 -1 0 1 2 2 2 2 1 0 -1 -2 -2 -2 -2 -2 -1 0 1 2 3 3 3 3 3 3 2 1 0 -1 -2 -3 -3");
        int[] ys = ints("0 0 1 1 1 0 -1 -1 -1 -1 0 1 2 2 2 2 2 1 0 -1 -2 -2 -2 -2 -2 -2 -1 0 1 2 3 3 3 3 3 3 3 2");
        for (int index = 0; index < xs.length; index++) {
            assertEquals(new Point(xs[index], -ys[index]), Numbering.SPIRAL.locate(index + 1));
        }
    }

    @Test
    void theSpiralIsTheTrackOfATurtleThatTurnsLeft() {
        List<Point> headings = List.of(new Point(1, 0), new Point(0, -1), new Point(-1, 0), new Point(0, 1));
        Point at = Point.ORIGIN;
        long number = 1;
        for (int run = 0; run < 200; run++) {
            for (int step = 0; step <= run / 2; step++) {
                assertEquals(number++, Numbering.SPIRAL.numberAt(at.x(), at.y()));
                at = at.plus(headings.get(run % 4));
            }
        }
    }

    @Test
    void theQuarterPlaneIsCountedAlongItsDiagonals() {
        long number = 1;
        for (int diagonal = 0; diagonal < 100; diagonal++) {
            for (int y = 0; y <= diagonal; y++) {
                assertEquals(number++, Numbering.DIAGONAL.numberAt(diagonal - y, y));
            }
        }
    }

    @Test
    void anyNumberSurvivesTheRoundTrip() {
        LongStream.concat(LongStream.rangeClosed(1, 5000), new Random(4).longs(5000, 1, Numbering.MAX_NUMBER))
                .forEach(NumberingTest::assertRoundTrip);
    }

    /** A floating-point square root is off by one just where a far ring or diagonal ends. */
    @Test
    void numbersAtFarCornersSurviveTheRoundTrip() {
        new Random(5)
                .longs(2000, 2, 300_000_000)
                .flatMap(k -> LongStream.of(k * k, k * (k + 1) / 2))
                .flatMap(corner -> LongStream.rangeClosed(corner - 1, corner + 1))
                .forEach(NumberingTest::assertRoundTrip);
    }

    @Test
    void aFormulaIsSearchedForItsNumbers() {
        assertEquals(
                new Point(3, 2),
                Numbering.of((x, y) -> x >= 0 && x < 8 ? 8L * y + x + 1 : 0).locate(20));
    }

    @Test
    void whatIsOffTheBoardIsRefused() {
        assertRefused("(-1, 0)", () -> Numbering.DIAGONAL.numberAt(-1, 0));
        assertRefused("number = 0", () -> Numbering.SPIRAL.locate(0));
        assertRefused("x = -2147483648", () -> Numbering.SPIRAL.numberAt(Integer.MIN_VALUE, 0));
    }

    private static void assertRoundTrip(long number) {
        for (Numbering board : ENDLESS) {
            Point square = board.locate(number);
            assertEquals(number, board.numberAt(square.x(), square.y()), board.toString());
        }
    }

    @Test
    void aWalkThatEndsAtAnOverflowSaysSo() {
        Walker rook = Walker.knight().withLeaper(0, 1);
        assertRefused(
                "2147395601 at (46340, 0) and -2147479014 at (46341, 0), which is an overflow",
                rook.withNumbering(Numbering.of((x, y) -> y == 0 && x >= 0 ? x * x + 1 : 0))::summary);
        assertRefused(
                "use smaller numbers",
                rook.withNumbering(Numbering.of((x, y) -> y == 0 && x >= 0 ? (x + 1) * 1000000000000000000L : 0))
                        ::summary);
        Numbering meant = Numbering.of((x, y) -> x == 0 && y == 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE);
        assertEquals(Ending.EDGE, rook.withNumbering(meant).summary().ending());
    }
}

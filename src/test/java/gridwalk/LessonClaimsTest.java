package gridwalk;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.grid.Grid;
import gridwalk.knight.Ending;
import gridwalk.knight.Numbering;
import gridwalk.knight.TrappedKnight;
import gridwalk.knight.Walk;
import gridwalk.knight.Walker;
import gridwalk.magic.Completion;
import gridwalk.magic.CompletionStep;
import gridwalk.magic.Magic;
import gridwalk.magic.Permutations;
import gridwalk.numbers.Numbers;
import gridwalk.torus.UniformStep;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the lessons and the teacher's guide say in words, and no stored output shows. */
class LessonClaimsTest {
    private static final Walker KNIGHT = Walker.knight();

    @Test
    void onlyEvenNumbersStandInACornerOfThreeByThree() {
        for (int number = 1; number <= 9; number++) {
            Grid corner = Grid.square(number, 0, 0, 0, 0, 0, 0, 0, 0).emptyWhere(0);
            assertEquals(number % 2 == 0, Completion.of(corner).first().isPresent());
        }
    }

    @Test
    void aSquareOfPrimesNeedsThoseUpTo113() {
        assertEquals(
                0, Completion.ofOrder(3).withNumbers(Numbers.primesUpTo(112)).count());
        Completion primes = Completion.ofOrder(3).withNumbers(Numbers.primesUpTo(113));
        assertEquals(
                List.of(177, 213),
                primes.squares()
                        .map(square -> 3 * square.get(1, 1))
                        .distinct()
                        .sorted()
                        .toList());
    }

    @Test
    void theFirstPuzzlesCentreIsForcedByNoSingleLine() {
        CompletionStep centre =
                Completion.of(Grid.parse("2 7 . / . . . / . . .")).steps().get(1);
        assertEquals(5, centre.number());
        assertNotEquals(1, centre.lines().size());
    }

    @Test
    void theRankToTypeIsTheFirstMagicSquare() {
        assertEquals(Grid.square(2, 7, 6, 9, 5, 1, 4, 3, 8), Grid.square(Permutations.unrank(9, 69_074)));
    }

    @Test
    void thirtyRingsReachTheTrapWhicheverWayTheSpiralWinds() {
        int[][] board = TrappedKnight.initializeBoard(30);
        int[][] mirrored = IntStream.range(0, board.length)
                .mapToObj(row -> board[board.length - 1 - row])
                .toArray(int[][]::new);
        long[] endless = KNIGHT.walk().sequence();
        assertArrayEquals(endless, TrappedKnight.simulateWalk(board).sequence());
        assertArrayEquals(endless, TrappedKnight.simulateWalk(mirrored).sequence());
    }

    @Test
    void sixtyRingsTrapTheKnightButNotEveryPiece() {
        Walker bounded = KNIGHT.withNumbering(
                Numbering.of((x, y) -> Math.max(Math.abs(x), Math.abs(y)) > 60 ? 0 : Numbering.SPIRAL.numberAt(x, y)));
        assertEquals(Ending.TRAPPED, bounded.summary().ending());
        assertEquals(Ending.EDGE, bounded.withLeaper(1, 1).summary().ending());
        assertEquals(Ending.EDGE, bounded.withLeaper(1, 4).summary().ending());
    }

    @Test
    void noStepsMakeASemiMagicSquareOfASmallEvenSize() {
        for (int n : new int[] {2, 4, 6, 8}) {
            assertFalse(
                    UniformStep.survey(n).stream()
                            .map(rule -> UniformStep.of(n, rule.a(), rule.b(), rule.c(), rule.d()))
                            .anyMatch(rule -> Magic.report(rule.fill().grid()).isSemiMagic()),
                    "n = " + n);
        }
    }

    @Test
    void movingTheSiameseStartKeepsTheRowsAndColumns() {
        for (int cell = 0; cell < 25; cell++) {
            UniformStep moved = UniformStep.of(5, -1, 1, 2, -1).withStart(cell / 5, cell % 5);
            assertTrue(Magic.report(moved.fill().grid()).isSemiMagic(), moved.toString());
        }
    }

    @Test
    void aMultipleOfTheKnightDrawsItsPathLarger() {
        Walk knight = KNIGHT.walk();
        for (int scale : new int[] {2, 3}) {
            long[] scaled = Arrays.stream(knight.sequence())
                    .mapToObj(Numbering.SPIRAL::locate)
                    .mapToLong(square -> Numbering.SPIRAL.numberAt(scale * square.x(), scale * square.y()))
                    .toArray();
            assertArrayEquals(scaled, KNIGHT.withLeaper(scale, 2 * scale).walk().sequence());
        }
    }

    @Test
    void swappingXAndYChangesTheDiagonalBoardButNotTheWalksNumbers() {
        Numbering swapped = Numbering.of((x, y) -> x < 0 || y < 0 ? 0 : Numbering.DIAGONAL.numberAt(y, x));
        assertNotEquals(Numbering.DIAGONAL.numberAt(1, 0), swapped.numberAt(1, 0));
        assertArrayEquals(
                KNIGHT.withNumbering(Numbering.DIAGONAL).walk().sequence(),
                KNIGHT.withNumbering(swapped).walk().sequence());
    }

    @Test
    void secondDifferencesAreEightUnlessBothSlidersAreAtZero() {
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                long expected = dx == 0 && dy == 0 ? 0 : 8;
                assertEquals(List.of(expected), secondDifferences(0, 0, dx, dy), dx + ", " + dy);
            }
        }
    }

    @Test
    void aDiagonalOffTheCentreHasThemOnlyFartherOut() {
        assertNotEquals(List.of(8L), secondDifferences(-6, 0, 1, 1));
        for (int offset = -20; offset <= 20; offset++) {
            for (int dx : new int[] {-1, 1}) {
                for (int dy : new int[] {-1, 1}) {
                    assertEquals(List.of(8L), secondDifferences(offset + 20 * dx, 20 * dy, dx, dy));
                }
            }
        }
    }

    /** Returns the different second differences of the spiral's nine numbers from (x, y) in the direction (dx, dy). */
    private static List<Long> secondDifferences(int x, int y, int dx, int dy) {
        long[] terms = IntStream.range(0, 9)
                .mapToLong(k -> Numbering.SPIRAL.numberAt(x + k * dx, y + k * dy))
                .toArray();
        return IntStream.range(2, terms.length)
                .mapToObj(k -> terms[k] - 2 * terms[k - 1] + terms[k - 2])
                .distinct()
                .toList();
    }
}

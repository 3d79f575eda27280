package gridwalk.knight;

import static gridwalk.Fixtures.assertCancelled;
import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.knight.TourSearch.Result;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToursTest {
    /** OEIS A165134, A083386 (doubled) and A001230. */
    @ParameterizedTest
    @CsvSource({
        "1, 1, 1, 0",
        "4, 4, 0, 0",
        "5, 5, 1728, 0",
        "5, 6, 37568, 8",
        "6, 5, 37568, 8",
        "6, 6, 6637920, 9862",
        "2, 900, 0, 0"
    })
    void countsAreThePublishedOnes(int rows, int columns, long all, long closed) {
        assertEquals(all, Tours.on(rows, columns).count());
        assertEquals(closed, Tours.on(rows, columns).countClosed());
    }

    @Test
    @Tag("large")
    void onSmallBoardsEveryAnswerAgreesWithPlainBacktracking() {
        for (int rows = 1; rows <= 8; rows++) {
            for (int columns = 1; columns <= 8 && rows * columns <= 24; columns++) {
                Tours tours = Tours.on(rows, columns);
                long total = 0;
                for (int square = 0; square < rows * columns; square++) {
                    int row = square / columns;
                    int column = square % columns;
                    long count = plainCount(new boolean[rows][columns], row, column, rows * columns);
                    assertEquals(count > 0, tours.from(row, column).isPresent(), tours + " from " + square);
                    assertEquals(count == 0, tours.whyNoneFrom(row, column).isPresent());
                    total += count;
                }
                assertEquals(total, tours.count(), tours.toString());
            }
        }
    }

    private static long plainCount(boolean[][] visited, int row, int column, int left) {
        if (row < 0 || row >= visited.length || column < 0 || column >= visited[0].length || visited[row][column]) {
            return 0;
        }
        visited[row][column] = true;
        long count = left == 1 ? 1 : 0;
        for (int down = -2; down <= 2; down++) {
            int right = 3 - Math.abs(down);
            if (down != 0) {
                count += plainCount(visited, row + down, column + right, left - 1)
                        + plainCount(visited, row + down, column - right, left - 1);
            }
        }
        visited[row][column] = false;
        return count;
    }

    /** These are all the blocks from which a larger tour is grown, so a search never says "none" of one wrongly. */
    @Test
    @Tag("large")
    void fromThesePlacesOnOnlyColourAndTheMiddleLinesForbidATour() {
        for (int rows = 3; rows <= 11; rows++) {
            for (int columns = rows == 3 ? 9 : Math.max(rows, 5); columns <= (rows == 3 ? 12 : 11); columns++) {
                for (int square = 0; square < rows * columns; square++) {
                    assertToursAsTheoryHasIt(rows, columns, square / columns, square % columns);
                }
            }
        }
    }

    @Test
    @Tag("large")
    void largerBoardsOfEveryShapeHaveTheirTours() {
        Random random = new Random(1);
        for (int trial = 0; trial < 400; trial++) {
            int narrow = random.nextInt(3, trial % 4 == 0 ? 25 : 7);
            int wide = random.nextInt(11, 45);
            int rows = trial % 3 == 0 ? wide : narrow;
            int columns = narrow + wide - rows;
            assertToursAsTheoryHasIt(rows, columns, random.nextInt(rows), random.nextInt(columns));
        }
    }

    @ParameterizedTest
    @CsvSource({"100, 100, 37, 58", "99, 101, 98, 0", "3, 1000, 1, 500", "1000, 4, 499, 3", "5, 999, 2, 2"})
    void soDoVeryLargeOnes(int rows, int columns, int row, int column) {
        assertToursAsTheoryHasIt(rows, columns, row, column);
    }

    private static void assertToursAsTheoryHasIt(int rows, int columns, int row, int column) {
        Tours tours = Tours.on(rows, columns);
        String subject = tours + " from " + new Cell(row, column);
        boolean isOdd = rows * columns % 2 == 1;
        boolean isOnMiddleLine = (rows == 4 && row % 3 != 0) || (columns == 4 && column % 3 != 0);
        Optional<Grid> open = tours.from(row, column);
        assertEquals(!isOnMiddleLine && (!isOdd || (row + column) % 2 == 0), open.isPresent(), subject);
        open.ifPresent(tour -> assertIsTour(tour, new Cell(row, column), false));
        Optional<Grid> closed = tours.closedFrom(row, column);
        assertEquals(!isOdd && rows != 4 && columns != 4, closed.isPresent(), subject);
        closed.ifPresent(tour -> assertIsTour(tour, new Cell(row, column), true));
    }

    private static void assertIsTour(Grid tour, Cell start, boolean isClosed) {
        Cell[] path = new Cell[tour.rows() * tour.columns()];
        tour.cells().forEach(cell -> path[tour.get(cell.row(), cell.column()) - 1] = cell);
        assertEquals(start, path[0]);
        for (int index = 0; index < (isClosed ? path.length : path.length - 1); index++) {
            Cell next = path[(index + 1) % path.length];
            assertEquals(2, Math.abs((next.row() - path[index].row()) * (next.column() - path[index].column())));
        }
    }

    @Test
    void eachReasonIsGivenForItsOwnCase() {
        assertContains(
                "colour has 13 squares and the other 12",
                Tours.on(5, 5).whyNoneFrom(0, 1).orElseThrow());
        assertContains("4 wide", Tours.on(9, 4).whyNoneFrom(0, 1).orElseThrow());
        assertContains("centre", Tours.on(3, 3).whyNoneFrom(0, 0).orElseThrow());
        assertContains("Every path", Tours.on(4, 4).whyNoneFrom(0, 0).orElseThrow());
        assertContains("even number", Tours.on(7, 7).whyNoneClosed().orElseThrow());
        assertContains("Schwenk", Tours.on(8, 3).whyNoneClosed().orElseThrow());
        assertContains("narrow", Tours.on(2, 8).whyNoneClosed().orElseThrow());
    }

    @Test
    void aSearchSaysWhyItEnded() {
        TourSearch found = Tours.on(5, 5).backtrackingFrom(0, 0);
        assertEquals(Result.TOUR, found.result());
        assertIsTour(found.grid(), new Cell(0, 0), false);
        assertEquals(
                25,
                found.steps().stream().mapToInt(step -> step.isBack() ? -1 : 1).sum());
        assertEquals(Result.NONE, Tours.on(4, 4).backtrackingFrom(0, 0).result());
        assertEquals(Result.GAVE_UP, Tours.on(7, 7).backtrackingFrom(0, 1).result());
        assertEquals(Result.STUCK, Tours.on(5, 5).warnsdorffFrom(0, 1).result());
        TourSearch greedy = Tours.on(8, 8).warnsdorffFrom(0, 0);
        assertIsTour(greedy.grid(), new Cell(0, 0), false);
        assertTrue(greedy.steps().stream().noneMatch(TourSearch.Step::isBack));
    }

    @Test
    void workPastALimitIsRefusedAndLongWorkStops() {
        assertRefused("the number of squares = 64", () -> Tours.on(8, 8).count());
        assertRefused("row = 5", () -> Tours.on(5, 5).from(5, 0));
        assertRefused("= 51", () -> Tours.on(51, 5).warnsdorffFrom(0, 0));
        assertCancelled(() -> Tours.on(6, 7).count());
        assertCancelled(() -> Tours.on(1000, 1000).from(0, 0));
    }
}

package gridwalk.magic;

import static gridwalk.Fixtures.assertCancelled;
import static gridwalk.Fixtures.assertRefused;
import static gridwalk.Fixtures.grid;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.grid.Grid;
import gridwalk.grid.Symmetry;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CensusTest {
    /** OEIS A006052. */
    @ParameterizedTest
    @CsvSource({"1, 1, 1", "2, 0, 0", "3, 1, 8", "4, 880, 7040"})
    void smallOrdersHaveThePublishedCounts(int order, long upToSymmetry, long all) {
        assertEquals(upToSymmetry, Census.countUpToSymmetry(order));
        assertEquals(all, Census.count(order));
        assertEquals(all, Census.squares(order).size());
    }

    @Test
    @Tag("large")
    void orderFourIsWhatPlainBacktrackingFinds() {
        assertEquals(Set.copyOf(Backtracking.squares(4)), Set.copyOf(Census.squares(4)));
    }

    /** OEIS A027567 and A081262. */
    @Test
    void theStandardSquaresOfOrderFourHaveThePublishedKinds() {
        List<Grid> squares = Census.squaresUpToSymmetry(4);
        assertEquals(grid("1 2 15 16 / 12 14 3 5 / 13 7 10 4 / 8 11 6 9"), squares.get(0));
        assertEquals(squares, squares.stream().map(Symmetry::standardForm).toList());
        List<MagicReport> reports = squares.stream().map(Magic::report).toList();
        assertTrue(reports.stream().allMatch(MagicReport::isMagic));
        assertEquals(48, reports.stream().filter(MagicReport::isPandiagonal).count());
        assertEquals(48, reports.stream().filter(MagicReport::isAssociative).count());
    }

    @Test
    void onlyFiveCanBeTheCentreOfOrderThree() {
        assertEquals(
                "{1=0, 2=0, 3=0, 4=0, 5=8, 6=0, 7=0, 8=0, 9=0}",
                Census.countByCentre(3).toString());
        assertEquals("{1=1}", Census.countByCentre(1).toString());
    }

    /** The total is from OEIS A006052, and the counts by centre are Harry White's. */
    @Test
    @Tag("large")
    void orderFiveHasThePublishedCounts() {
        SortedMap<Integer, Long> byCentre = Census.countByCentre(5);
        assertEquals(
                8 * 275_305_224L,
                byCentre.values().stream().mapToLong(Long::longValue).sum());
        assertEquals(8 * 4_365_792L, byCentre.get(1));
        assertEquals(8 * 19_079_744L, byCentre.get(13));
        assertEquals(8 * 4_365_792L, byCentre.get(25));
    }

    @Test
    void orderFiveStopsWhenInterrupted() {
        assertCancelled(() -> Census.count(5));
    }

    @Test
    void refusesWhatCannotFinishAndSaysWhy() {
        assertRefused("order = 6, but order must be at most 5: counting order 6 took", () -> Census.count(6));
        assertRefused("order = 7, but order must be at most 5", () -> Census.countByCentre(7));
        assertRefused("order = 5, but order must be at most 4 to list", () -> Census.squares(5));
        assertRefused(
                "20,922,789,888,000 permutations",
                () -> MagicSearch.after(IntStream.rangeClosed(1, 16).toArray()));
    }

    @Test
    void refusesOrdersThatMakeNoSense() {
        assertRefused("order = 0, but order must be at least 1", () -> Census.count(0));
        assertRefused("order = 4, but order must be odd", () -> Census.countByCentre(4));
    }
}

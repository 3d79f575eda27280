package gridwalk.magic;

import static gridwalk.Fixtures.ints;
import static gridwalk.Fixtures.shuffled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.grid.Grid;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MagicSearchTest {
    /** OEIS A217568: the magic squares of order 3, in lexicographic order. */
    private static final List<Grid> SQUARES = Stream.of(
                    "2 7 6 9 5 1 4 3 8",
                    "2 9 4 7 5 3 6 1 8",
                    "4 3 8 9 5 1 2 7 6",
                    "4 9 2 3 5 7 8 1 6",
                    "6 1 8 7 5 3 2 9 4",
                    "6 7 2 1 5 9 8 3 4",
                    "8 1 6 3 5 7 4 9 2",
                    "8 3 4 1 5 9 6 7 2")
            .map(numbers -> Grid.square(ints(numbers)))
            .toList();

    @Test
    void findsThePublishedSquaresInOrder() {
        MagicSearch search = MagicSearch.after(1, 2, 3, 4, 5, 6, 7, 8, 9);
        assertEquals(
                SQUARES, search.finds().stream().map(MagicSearch.Find::square).toList());
    }

    @Test
    void theShortCutAgreesWithNextOnEveryPermutation() {
        int[] cells = {1, 2, 3, 4, 5, 6, 7, 8, 9};
        for (long rank = 0; rank < Permutations.count(9); rank++) {
            int[] expected = Permutations.next(cells);
            MagicSearch.advance(cells);
            assertArrayEquals(expected, cells);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void aMagicStartYieldsTheNextSquareAndIsTestedLast(int index) {
        MagicSearch search = MagicSearch.after(SQUARES.get(index).numbers().toArray());
        assertEquals(SQUARES.get((index + 1) % 8), search.first());
        assertEquals(
                new MagicSearch.Find(362_880, SQUARES.get(index)),
                search.finds().get(7));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void anyStartMeetsAllEightAtTheirDistanceInRank(int seed) {
        int[] start = shuffled(9, new Random(seed));
        MagicSearch search = MagicSearch.after(start);
        assertEquals(8, search.count());
        for (MagicSearch.Find find : search.finds()) {
            long rank = (Permutations.rank(start) + find.tested()) % 362_880;
            assertEquals(Grid.square(Permutations.unrank(9, rank)), find.square());
        }
    }

    @Test
    void theStartIsCopiedOnTheWayInAndOut() {
        int[] start = ints("2 1 4 3 6 5 8 7 9");
        MagicSearch search = MagicSearch.after(start);
        start[0] = 0;
        search.start()[1] = 0;
        assertArrayEquals(ints("2 1 4 3 6 5 8 7 9"), search.start());
    }
}

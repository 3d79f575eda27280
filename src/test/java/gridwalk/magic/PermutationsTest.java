package gridwalk.magic;

import static gridwalk.Fixtures.assertRefused;
import static gridwalk.Fixtures.ints;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PermutationsTest {
    @ParameterizedTest
    @CsvSource({
        "7 9 8, 8 7 9",
        "1 2 3 1, 1 3 1 2",
        "3 2 1, 1 2 3",
        "4, 4",
        "2 2, 2 2",
        "-2147483648 2147483647 0, 0 -2147483648 2147483647"
    })
    void nextAndPreviousJoinKnownNeighbours(String before, String after) {
        assertArrayEquals(ints(after), Permutations.next(ints(before)));
        assertArrayEquals(ints(before), Permutations.previous(ints(after)));
    }

    @Test
    void nextAndPreviousGoRoundTheSortedArrangements() {
        Random random = new Random(2);
        for (int trial = 0; trial < 100; trial++) {
            List<int[]> all = arrangements(random.ints(random.nextInt(7), -2, 4).toArray());
            for (int index = 0; index < all.size(); index++) {
                int[] following = all.get((index + 1) % all.size());
                assertArrayEquals(following, Permutations.next(all.get(index)));
                assertArrayEquals(all.get(index), Permutations.previous(following));
            }
        }
    }

    @Test
    void theRankIsThePlaceAmongTheSortedArrangements() {
        List<int[]> all = arrangements(ints("1 2 3 4 5 6"));
        assertEquals(all.size(), Permutations.count(6));
        for (int rank = 0; rank < all.size(); rank++) {
            assertEquals(rank, Permutations.rank(all.get(rank)));
            assertArrayEquals(all.get(rank), Permutations.unrank(6, rank));
        }
    }

    @Test
    void nextAddsOneToTheRankOfTwentyItems() {
        new Random(3)
                .longs(200, 0, Permutations.count(20) - 1)
                .forEach(rank ->
                        assertEquals(rank + 1, Permutations.rank(Permutations.next(Permutations.unrank(20, rank)))));
    }

    @Test
    void theInputIsLeftUnchanged() {
        int[] items = ints("1 3 2");
        assertNotSame(items, Permutations.next(items));
        assertArrayEquals(ints("1 3 2"), items);
    }

    @Test
    void aStepGivesThePivotThePartnerAndTheSwap() {
        assertEquals(
                new PermutationStep(List.of(1, 3, 5, 4, 2), 1, 3, List.of(1, 4, 5, 3, 2), List.of(1, 4, 2, 3, 5)),
                Permutations.step(ints("1 3 5 4 2")));
    }

    @Test
    void onlyTheLastArrangementWraps() {
        assertTrue(Permutations.step(ints("3 2 1")).wraps());
        assertFalse(Permutations.step(ints("2 3 1")).wraps());
    }

    @Test
    void badArgumentsAreNamed() {
        assertRefused("n = 21", () -> Permutations.count(21));
        assertRefused("rank = 6", () -> Permutations.unrank(3, 6));
        assertRefused("all different", () -> Permutations.rank(ints("1 1 2")));
    }

    /** Inserts each item at every place of the arrangements so far, and lets a set sort them. */
    private static List<int[]> arrangements(int[] items) {
        List<int[]> all = List.of(new int[0]);
        for (int item : items) {
            Set<int[]> longer = new TreeSet<>(Arrays::compare);
            for (int[] shorter : all) {
                for (int place = 0; place <= shorter.length; place++) {
                    int[] inserted = Arrays.copyOf(shorter, shorter.length + 1);
                    System.arraycopy(shorter, place, inserted, place + 1, shorter.length - place);
                    inserted[place] = item;
                    longer.add(inserted);
                }
            }
            all = List.copyOf(longer);
        }
        return all;
    }
}

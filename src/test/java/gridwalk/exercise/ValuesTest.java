package gridwalk.exercise;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.exercise.internal.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How inputs are copied, and answers compared. */
class ValuesTest {
    @SuppressWarnings("ArrayRecordComponent") // Students write such records.
    private record Tour(int[] squares) {}

    private static final class Town {
        static final Town NOWHERE = new Town();

        final Set<Town> neighbours = new HashSet<>();
        final Map<String, Tour> tours = new HashMap<>();
        final Deque<StringBuilder> news = new ArrayDeque<>();
        final Town twin = NOWHERE;
    }

    private static Town pair() {
        Town one = new Town();
        Town other = new Town();
        one.neighbours.add(other);
        other.neighbours.add(one);
        other.tours.put("a", new Tour(new int[] {1}));
        other.news.add(new StringBuilder("b"));
        return one;
    }

    @Test
    void aCopySharesOnlyConstantsAndIsTheSameUntilItChanges() {
        Town original = pair();
        Town copy = (Town) Values.copyOf(original);
        Town neighbour = copy.neighbours.iterator().next();
        assertNotSame(original, copy);
        assertSame(Town.NOWHERE, copy.twin);
        assertEquals(Set.of(copy), neighbour.neighbours);
        assertTrue(Values.areSame(original, copy));
        neighbour.tours.get("a").squares[0]++;
        assertFalse(Values.areSame(original, copy));
        neighbour.tours.get("a").squares[0]--;
        neighbour.news.element().append('c');
        assertFalse(Values.areSame(original, copy));
        assertTrue(Values.areSame(original, pair()));
    }

    @Test
    void sharingDoesNotMatterButTypesDo() {
        int[] row = {1};
        assertTrue(Values.areSame(new int[][] {row, row}, new int[][] {{1}, {1}}));
        assertTrue(Values.areSame(List.of(row), new ArrayList<>(List.of(new int[] {1}))));
        assertFalse(Values.areSame(row, List.of(1)));
        assertFalse(Values.areSame(row, new long[] {1}));
        assertFalse(Values.areSame(1L, 1));
    }

    @Test
    void aBoardIsOneArgumentInAnyPlace() {
        assertEquals(2, Arguments.of(0, (Object[]) new int[][] {{1}, {2}}).board(1)[1][0]);
    }

    @Test
    void anExerciseInPlaceJudgesWhatIsLeft() {
        var sorting = Exercise.inPlace(
                List.of("items", "n"), Stream.of(Arguments.of(new int[] {3, 1, 2}, 3)), in -> Arrays.sort(in.array(0)));
        assertTrue(sorting.checkInPlace(in -> Arrays.sort(in.array(0), 0, in.number(1)))
                .isRight());
        assertContains(
                "The first difference is at index 1: 3 instead of 2.",
                sorting.checkInPlace(in -> Arrays.sort(in.array(0), 0, 2)).text());
    }

    @Test
    void doublesMayBeWithinATolerance() {
        var tenths = Exercise.of(List.of("n"), Stream.of(Arguments.of(3)), in -> new double[] {0.3, 0.0, 1});
        assertFalse(tenths.check(in -> new double[] {0.1 * 3, 0, 1}).isRight());
        assertTrue(tenths.check(in -> new double[] {0.3, -0.0, 1}).isRight());
        assertTrue(tenths.withTolerance(1e-9)
                .check(in -> new double[] {0.1 * 3, 0, 1})
                .isRight());
        assertContains(
                "at index 2: NaN instead of 1.0",
                tenths.withTolerance(1e-9)
                        .check(in -> new double[] {0.1 * 3, 0, Double.NaN})
                        .text());
    }
}

package gridwalk.magic;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The arrangements of a list of numbers in lexicographic (dictionary) order, read as a circle: after the last comes
 * the first. Numbers may repeat; each distinct arrangement then comes once.
 */
public final class Permutations {
    private static final int NO_PIVOT = -1;

    /** 21! is too large for a long. */
    private static final int MAX_RANKED = 20;

    private static final int MAX_STEPPED = 100_000;

    private Permutations() {}

    /**
     * Returns the arrangement that follows this one, in time proportional to its length.
     *
     * <pre>{@code
     * Permutations.next(new int[] {1, 3, 5, 4, 2})  // 1 4 2 3 5
     * Permutations.next(new int[] {3, 2, 1})        // 1 2 3: the last wraps to the first
     * }</pre>
     *
     * @param items the numbers, which are left unchanged
     * @return a new array
     * @throws IllegalArgumentException if the heap has no room for the new array
     */
    public static int[] next(int[] items) {
        int[] next = copyOf(items);
        advance(next);
        return next;
    }

    /**
     * Returns the moves by which {@link #next} gets from this arrangement, of at most 100,000 items, to the next.
     *
     * @throws IllegalArgumentException if there are more items than that
     */
    public static PermutationStep step(int[] items) {
        Require.between("the number of items", Require.present("items", items).length, 0, MAX_STEPPED);
        int pivot = pivot(items);
        int partner = pivot == NO_PIVOT ? NO_PIVOT : partner(items, pivot);
        int[] swapped = items.clone();
        if (pivot != NO_PIVOT) {
            swap(swapped, pivot, partner);
        }
        return new PermutationStep(listOf(items), pivot, partner, listOf(swapped), listOf(next(items)));
    }

    /**
     * Returns the arrangement that comes before this one, as a new array. The first wraps to the last.
     *
     * @throws IllegalArgumentException if the heap has no room for the new array
     */
    public static int[] previous(int[] items) {
        int[] previous = copyOf(items);
        // ~x turns the order of all ints upside down, so going forward among the complements is going back.
        complement(previous);
        advance(previous);
        complement(previous);
        return previous;
    }

    /**
     * Returns n!, the number of arrangements of n different items, for n from 0 to 20.
     *
     * @throws IllegalArgumentException if n is out of that range
     */
    public static long count(int n) {
        return LongStream.rangeClosed(1, Require.between("n", n, 0, MAX_RANKED)).reduce(1, Math::multiplyExact);
    }

    /**
     * Returns how many arrangements come before this one: 0 for 1 2 3, and 5 for 3 2 1.
     *
     * @param items at most 20 numbers, all different
     * @throws IllegalArgumentException if there are more than 20, or one is repeated
     */
    public static long rank(int[] items) {
        int n = Require.between("the number of items", Require.present("items", items).length, 0, MAX_RANKED);
        long rank = 0;
        for (int index = 0; index < n; index++) {
            int smaller = 0;
            for (int later = index + 1; later < n; later++) {
                if (items[later] == items[index]) {
                    throw Require.broken("items", Words.spaced(items), "all different to have a rank");
                }
                smaller += items[later] < items[index] ? 1 : 0;
            }
            // Each smaller item that could have stood here heads a block of (n - 1 - index)! earlier arrangements.
            // Horner's rule supplies the factorials.
            rank = rank * (n - index) + smaller;
        }
        return rank;
    }

    /**
     * Returns the arrangement of 1 to n that has this {@link #rank}, from 0 to n! - 1.
     *
     * @throws IllegalArgumentException if n is not from 0 to 20, or the rank is out of its range
     */
    public static int[] unrank(int n, long rank) {
        long left = Require.between("rank", rank, 0, count(n) - 1);
        List<Integer> unused =
                new ArrayList<>(IntStream.rangeClosed(1, n).boxed().toList());
        int[] items = new int[n];
        for (int index = 0; index < n; index++) {
            long block = count(n - 1 - index);
            items[index] = unused.remove((int) (left / block));
            left %= block;
        }
        return items;
    }

    /**
     * Turns an arrangement into the next one, in place.
     *
     * <p>The <em>tail</em> is the longest run at the end that never rises. It is already as large as it can be, so
     * the number just before it, the <em>pivot</em>, has to grow, and by as little as possible: it swaps with its
     * <em>partner</em>, the smallest number in the tail that is larger. The tail still never rises, so reversing it
     * makes it as small as it can be. With no pivot the tail is everything, and the reversal alone is the wrap.
     */
    static void advance(int[] items) {
        int pivot = pivot(items);
        if (pivot != NO_PIVOT) {
            swap(items, pivot, partner(items, pivot));
        }
        reverseFrom(items, pivot + 1);
    }

    /** Returns the last index whose number is below the one after it. */
    private static int pivot(int[] items) {
        for (int index = items.length - 2; index >= 0; index--) {
            if (items[index] < items[index + 1]) {
                return index;
            }
        }
        return NO_PIVOT;
    }

    /** Returns the last index whose number is above the pivot's. The pivot's neighbour is, so there is one. */
    private static int partner(int[] items, int pivot) {
        int index = items.length - 1;
        while (items[index] <= items[pivot]) {
            index--;
        }
        return index;
    }

    private static void reverseFrom(int[] items, int first) {
        for (int left = first, right = items.length - 1; left < right; left++, right--) {
            swap(items, left, right);
        }
    }

    private static void swap(int[] items, int i, int j) {
        int held = items[i];
        items[i] = items[j];
        items[j] = held;
    }

    private static int[] copyOf(int[] items) {
        Require.room("a copy of these items", (long) Integer.BYTES * Require.present("items", items).length);
        return items.clone();
    }

    private static void complement(int[] items) {
        Arrays.setAll(items, index -> ~items[index]);
    }

    private static List<Integer> listOf(int[] items) {
        return Arrays.stream(items).boxed().toList();
    }
}

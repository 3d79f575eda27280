/**
 * Finds the 3×3 magic squares by trying every permutation of 1 to 9.
 *
 * Input: a starting permutation, as nine arguments.
 * Method: the permutations are tested in lexicographic order, from the one after the start round to the start itself.
 * Output: the first magic square met, one row a line, and then how many there are.
 * Limits: arguments that are not a permutation of 1 to 9 are not checked for.
 */
public class Hmwk6 {
    private static final int PERMUTATIONS = 362_880; // 9!
    private static final int MAGIC_SUM = 15; // 1 + 2 + ... + 9, shared among three rows

    public static void main(String[] args) {
        int[] items = new int[args.length];
        for (int i = 0; i < items.length; i++) items[i] = Integer.parseInt(args[i]);
        int count = 0;
        for (int tested = 0; tested < PERMUTATIONS; tested++) {
            advance(items);
            if (isMagic(items)) {
                if (count == 0) printSquare(items);
                count++;
            }
        }
        System.out.printf("Magic squares found: %d%n", count + 1);
    }

    /** Changes a permutation into the next in lexicographic order. After the last comes the first. */
    private static void advance(int[] items) {
        int pivot = items.length - 2; // the last number that is smaller than the one after it
        while (pivot >= 0 && items[pivot] > items[pivot + 1]) pivot--;
        if (pivot >= 0) {
            int partner = items.length - 1; // the smallest number after the pivot that is larger than it
            while (items[partner] < items[pivot]) partner--;
            swap(items, pivot, partner);
        }
        // The tail falls, so reversing it makes it as small as it can be.
        for (int i = pivot + 1, j = items.length - 1; i < j; i++, j--) swap(items, i, j);
    }

    /** Exchanges the items at two indexes. */
    private static void swap(int[] items, int i, int j) {
        int held = items[i];
        items[i] = items[j];
        items[j] = held;
    }

    /** Returns whether the square that a permutation fills, row by row, is magic. */
    private static boolean isMagic(int[] items) {
        for (int i = 0; i < 3; i++) {
            if (!hasMagicSum(items, 3 * i, 1) || !hasMagicSum(items, i, 3)) return false; // row i, column i
        }
        return hasMagicSum(items, 0, 4) && hasMagicSum(items, 2, 2); // the diagonals
    }

    /** Returns whether the line of three items that begins at first, and goes on in equal steps, has the magic sum. */
    private static boolean hasMagicSum(int[] items, int first, int step) {
        return items[first] + items[first + step] + items[first + 2 * step] == MAGIC_SUM;
    }

    /** Prints a permutation as a square, one row a line. */
    private static void printSquare(int[] items) {
        for (int i = 0; i < items.length; i += 3) System.out.printf("%d %d %d%n", items[i], items[i + 1], items[i + 2]);
    }
}

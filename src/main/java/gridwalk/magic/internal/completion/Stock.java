package gridwalk.magic.internal.completion;

import java.util.Arrays;
import java.util.List;

/** The numbers that are not yet in the square. */
final class Stock {
    private final int[] numbers;

    /** For each number from the lowest up, its index among the numbers, or the index of a bit that is never set. */
    private final short[] indexes;

    private final long[] unused;

    /** Stocks these numbers, which rise. */
    Stock(List<Integer> all) {
        numbers = all.stream().mapToInt(number -> number).toArray();
        indexes = new short[numbers[numbers.length - 1] - numbers[0] + 1];
        unused = new long[numbers.length / Long.SIZE + 1];
        Arrays.fill(indexes, (short) numbers.length);
        for (int index = 0; index < numbers.length; index++) {
            indexes[numbers[index] - numbers[0]] = (short) index;
            flip(numbers[index]);
        }
    }

    boolean has(long number) {
        long offset = number - numbers[0];
        if (offset < 0 || offset >= indexes.length) {
            return false;
        }
        int index = indexes[(int) offset];
        return (unused[index >> 6] & (1L << index)) != 0; // a shift uses only the low six bits of the index
    }

    /** Takes a number out, or puts it back. */
    void flip(int number) {
        int index = indexes[number - numbers[0]];
        unused[index >> 6] ^= 1L << index;
    }

    /** Lists the unused numbers in a range, rising, and returns how many there are. */
    int list(long least, long most, int[] into) {
        int count = 0;
        for (int word = 0; word < unused.length; word++) {
            for (long rest = unused[word]; rest != 0; rest &= rest - 1) {
                int number = numbers[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
                into[count] = number;
                count += number >= least && number <= most ? 1 : 0;
            }
        }
        return count;
    }
}

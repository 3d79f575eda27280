package gridwalk.magic.internal.completion;

import java.util.Arrays;
import java.util.List;

/** The numbers that are not yet in the square, as a bit set over their indexes. */
final class Stock {
    static final long EVERY_INDEX = -1;

    private final int[] numbers;
    private final boolean isShortRun;

    /** For each number from the lowest up, its index among the numbers, or the index of a bit that is never set. */
    private final short[] indexes;

    private final long[] unused;

    /** Starts with all these numbers unused. They must be in ascending order. */
    Stock(List<Integer> all) {
        numbers = all.stream().mapToInt(number -> number).toArray();
        indexes = new short[numbers[numbers.length - 1] - numbers[0] + 1];
        isShortRun = indexes.length == numbers.length && numbers.length <= Long.SIZE;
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

    /**
     * Returns a bit mask of indexes that includes every number v for which {@code base + factor × v} is unused. It is
     * exact if the numbers are at most 64 consecutive ones and the factor is ±1. Otherwise every bit is set.
     */
    long suiting(long base, long factor) {
        if (!isShortRun || Math.abs(factor) != 1) {
            return EVERY_INDEX;
        }
        long bits = factor == 1 ? unused[0] : Long.reverse(unused[0]);
        long shift = factor == 1 ? base : Long.SIZE - 1 - (base - 2L * numbers[0]);
        if (Math.abs(shift) >= Long.SIZE) {
            return 0;
        }
        return shift >= 0 ? bits >>> shift : bits << -shift;
    }

    /** Lists the unused numbers that are in a range and in a set from {@link #suiting}, rising, and counts them. */
    int list(long least, long most, long suitable, int[] into) {
        int count = 0;
        for (int word = 0; word < unused.length; word++) {
            for (long rest = unused[word] & suitable; rest != 0; rest &= rest - 1) {
                int number = numbers[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
                into[count] = number;
                count += number >= least && number <= most ? 1 : 0;
            }
        }
        return count;
    }
}

package gridwalk.knight.internal.fast;

import gridwalk.job.Job;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * For each of the spiral's first squares, the numbers that a leaper can jump to, lowest first. Threads may share it.
 */
public final class TargetTable {
    /** Stands for every number beyond the table. In a row it comes last, where those numbers would. */
    static final int OUTSIDE = 0;

    /** A row's fixed length, so that the JIT can unroll a loop over it. A leaper with four moves repeats its last. */
    public static final int WIDTH = 8;

    private final int size;
    private final int[] targets;

    /**
     * Makes the table for the numbers from 1 to {@code size}.
     *
     * @param targetsOf gives, as a new array, the numbers that are one jump from a number
     */
    public TargetTable(int size, IntFunction<long[]> targetsOf) {
        this.size = size;
        targets = new int[(size + 1) * WIDTH];
        for (int number = 1; number <= size; number++) {
            Job.stopIfInterrupted();
            long[] row = targetsOf.apply(number);
            Arrays.sort(row);
            for (int rank = 0; rank < WIDTH; rank++) {
                long target = row[Math.min(rank, row.length - 1)];
                targets[number * WIDTH + rank] = target <= size ? (int) target : OUTSIDE;
            }
        }
    }

    /** Returns the highest number in the table. */
    int size() {
        return size;
    }

    /** Returns a target of the square with this number; rank 0 is its lowest. */
    int target(int number, int rank) {
        return targets[number * WIDTH + rank];
    }
}

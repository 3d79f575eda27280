package gridwalk.magic.internal.completion;

import java.util.stream.IntStream;

/** Sets of cells, as the bits of a long. */
public final class CellSets {
    private CellSets() {}

    public static long of(int cell) {
        return 1L << cell;
    }

    public static long of(IntStream cells) {
        return cells.mapToLong(CellSets::of).reduce(0, (set, cell) -> set | cell);
    }

    /** Returns the cells of a set, rising. */
    public static int[] members(long set) {
        int[] cells = new int[Long.bitCount(set)];
        long rest = set;
        for (int index = 0; rest != 0; rest &= rest - 1) {
            cells[index++] = Long.numberOfTrailingZeros(rest);
        }
        return cells;
    }
}

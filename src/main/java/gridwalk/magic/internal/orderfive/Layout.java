package gridwalk.magic.internal.orderfive;

import static gridwalk.magic.internal.orderfive.NumberSets.withoutLowest;

/**
 * Where the numbers of a square of order 5 stand, packed in a long so that a quintet's place is read in a few shifts.
 *
 * <p>Call the {@link Anchor}'s row and column the last ones. The other 16 numbers are <em>inner</em>, and each has four
 * bits of the layout, for its <em>cell</em>: two for its row, 0 to 3, and two for its column. A row partition supplies
 * the row bits, and a column partition the column bits.
 *
 * <p>A quintet that crosses every row and column has three inner numbers, or four if it holds 13. Whether it holds 13,
 * and the cells of three inner numbers, decide all its five cells: they are its <em>key</em> among the
 * {@link Transversals}.
 */
final class Layout {
    private static final int CELL_BITS = 4;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    /** Every key is below this. */
    static final int KEYS = 2 << (3 * CELL_BITS);

    private Layout() {}

    /**
     * Where to find a quintet's key in any layout with the same inner numbers.
     *
     * @param holds13 1 if the quintet holds 13, and otherwise 0
     * @param first the position of the bits of one inner number; likewise {@code second} and {@code third}
     */
    record Probe(int holds13, int first, int second, int third) {
        static Probe of(int quintet, int inner) {
            int three = quintet & inner;
            int two = withoutLowest(three);
            int one = withoutLowest(two);
            return new Probe(
                    Integer.bitCount(three) - 3, position(three, inner), position(two, inner), position(one, inner));
        }

        int keyIn(long layout) {
            return key(holds13, cellAt(layout, first), cellAt(layout, second), cellAt(layout, third));
        }
    }

    /**
     * Returns a half layout that puts each of a quintet's inner numbers in row or column 1. Multiplied by r, it puts
     * them in row or column r.
     */
    static long ones(int quintet, int inner) {
        long ones = 0;
        for (int rest = quintet & inner; rest != 0; rest = withoutLowest(rest)) {
            ones |= 1L << position(rest, inner);
        }
        return ones;
    }

    /** Joins the two halves of a layout. */
    static long of(long rows, long columns) {
        return rows << 2 | columns;
    }

    static int cell(int row, int column) {
        return row << 2 | column;
    }

    static int key(int holds13, int firstCell, int secondCell, int thirdCell) {
        return ((holds13 << CELL_BITS | firstCell) << CELL_BITS | secondCell) << CELL_BITS | thirdCell;
    }

    /** Returns where the bits of a set's lowest number begin. */
    private static int position(int set, int inner) {
        return CELL_BITS * Integer.bitCount(inner & (Integer.lowestOneBit(set) - 1));
    }

    private static int cellAt(long layout, int position) {
        return (int) (layout >>> position) & CELL_MASK;
    }
}

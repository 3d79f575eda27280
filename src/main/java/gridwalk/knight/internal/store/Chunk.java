package gridwalk.knight.internal.store;

import java.util.Arrays;

/**
 * The visits to 1,024×1,024 squares. Chunks cover the board, with the origin in the middle of one. A square's
 * <em>place</em> in its chunk counts row by row, so a move adds the same {@link #offset} to any place.
 *
 * <p>Each square has a bit that is set once it is used up. With several visits allowed it also has a binary counter,
 * which starts as many counts short of overflowing as there are visits. So the last visit carries out of it, into that
 * bit.
 */
public final class Chunk {
    private static final int SHIFT = 10;
    private static final int SIDE = 1 << SHIFT;

    public static final int AREA = SIDE * SIDE;

    private static final int WORDS = AREA / Long.SIZE;

    /** The shared sentinel for every chunk that has had no visit. */
    static final Chunk UNTOUCHED = new Chunk(1);

    /** The shared sentinel for every chunk that is used up. */
    static final Chunk FINISHED = new Chunk(1);

    static {
        Arrays.fill(FINISHED.usedUp, -1L);
    }

    private final long[] usedUp = new long[WORDS];

    /** The counters, bit-sliced: each 64 squares have one long for each binary digit, the lowest first. */
    private final long[] counters;

    private final int digits;
    private int squaresUsedUp;

    Chunk(int allowed) {
        digits = Integer.SIZE - Integer.numberOfLeadingZeros(allowed - 1);
        counters = new long[WORDS * digits];
        int start = (1 << digits) - allowed;
        Arrays.setAll(counters, index -> (start & (1 << (index % digits))) == 0 ? 0 : -1L);
    }

    /** Returns the column of chunks that holds this x, or the row that holds this y. The origin's are 0. */
    static int holding(int coordinate) {
        return (coordinate + SIDE / 2) >> SHIFT;
    }

    /** Returns the place of the square (x, y) in its chunk. */
    public static int place(int x, int y) {
        return offset((x + SIDE / 2) & (SIDE - 1), (y + SIDE / 2) & (SIDE - 1));
    }

    /** Returns what a move of x right and y down adds to a place. */
    public static int offset(int x, int y) {
        return y * SIDE + x;
    }

    /** Returns whether every jump of this reach from the place stays in its chunk. */
    public static boolean isClearOfEdges(int place, int reach) {
        int column = place & (SIDE - 1);
        int row = place >> SHIFT;
        int last = SIDE - 1 - reach;
        return ((column - reach) | (row - reach) | (last - column) | (last - row))
                >= 0; // an OR is negative if any term is
    }

    public boolean isUsedUp(int place) {
        return (usedUp[place >>> 6] & (1L << place)) != 0; // a shift uses only the low six bits of the place
    }

    /** Counts a visit to a square that is not used up. */
    public void visit(int place) {
        int word = place >>> 6;
        long carry = 1L << place;
        for (int digit = word * digits; digit < (word + 1) * digits; digit++) {
            long before = counters[digit];
            counters[digit] = before ^ carry;
            carry &= before;
        }
        usedUp[word] |= carry;
        squaresUsedUp += Long.bitCount(carry);
    }

    int squaresUsedUp() {
        return squaresUsedUp;
    }

    long bytes() {
        return (long) Long.BYTES * (usedUp.length + counters.length);
    }
}

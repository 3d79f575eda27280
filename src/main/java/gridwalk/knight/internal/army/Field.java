package gridwalk.knight.internal.army;

/**
 * The squares round the origin, at a byte each, row by row. An empty square has a bit for each army that attacks it. A
 * square with a piece on it is negative: the bitwise complement of its army's index.
 */
public final class Field {
    private final int radius;
    private final int width;
    private final byte[] squares;

    /** Makes an empty field that reaches {@code radius} squares each way from the origin. */
    public Field(int radius) {
        this.radius = radius;
        width = 2 * radius + 1;
        squares = new byte[width * width];
    }

    /** Returns the army whose piece is on a square, or a negative number if there is none. */
    public int holder(int x, int y) {
        return ~squares[place(x, y)];
    }

    int place(int x, int y) {
        return offset(x + radius, y + radius);
    }

    /** Returns what a move of x right and y down adds to a place. */
    public int offset(int x, int y) {
        return y * width + x;
    }

    boolean isOpenTo(int army, int place) {
        return (squares[place] & ~(1 << army)) == 0;
    }

    void put(int army, int place, int[] moves) {
        squares[place] = (byte) ~army;
        for (int move : moves) {
            int target = squares[place + move];
            int ifEmpty = ~target >> Byte.SIZE; // all ones or all zeros, which is faster than a branch
            squares[place + move] = (byte) (target | ((1 << army) & ifEmpty));
        }
    }
}

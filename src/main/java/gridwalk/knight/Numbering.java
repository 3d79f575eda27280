package gridwalk.knight;

import gridwalk.internal.Require;

/** A board: which squares it has, and the number on each. */
@SuppressWarnings("ClassInitializationDeadlock") // The subclasses are reachable only through this class.
public abstract sealed class Numbering permits SpiralNumbering, DiagonalNumbering, FormulaNumbering, GridNumbering {
    /** The whole plane, numbered in a square spiral: 1 at the origin, 2 to its right, 3 above that. */
    public static final Numbering SPIRAL = new SpiralNumbering();

    /** The quarter plane right of and below the origin, numbered along its diagonals: the top row is 1 2 4 7. */
    public static final Numbering DIAGONAL = new DiagonalNumbering();

    /** The largest number that {@link #locate} finds on the two endless boards. */
    static final long MAX_NUMBER = 100_000_000_000_000_000L;

    /** Gives each square its number. */
    @FunctionalInterface
    public interface Formula {
        /** Returns the number of the square (x, y), or anything below 1 if it is off the board. */
        long numberAt(int x, int y);
    }

    Numbering() {}

    /**
     * Returns a numbering of your own. This one is a chessboard:
     *
     * <pre>{@code
     * Numbering.of((x, y) -> x >= 0 && x < 8 && y >= 0 && y < 8 ? 8 * y + x + 1 : 0)
     * }</pre>
     */
    public static Numbering of(Formula formula) {
        return new FormulaNumbering(Require.present("formula", formula));
    }

    /** Returns whether the square (x, y) is on the board. */
    public abstract boolean contains(int x, int y);

    /**
     * Returns the number of the square (x, y).
     *
     * @throws IllegalArgumentException if it is off the board, or more than a billion squares from the origin
     */
    public final long numberAt(int x, int y) {
        Require.between("x", x, -Point.MAX_COORDINATE, Point.MAX_COORDINATE);
        Require.between("y", y, -Point.MAX_COORDINATE, Point.MAX_COORDINATE);
        if (!contains(x, y)) {
            throw Require.broken("(x, y)", new Point(x, y), "a square of " + this);
        }
        return number(x, y);
    }

    /**
     * Returns the square that has this number.
     *
     * @throws IllegalArgumentException if none has. The endless boards are searched up to 10¹⁷, and a numbering of your
     *     own within 1,000 squares of the origin.
     */
    public abstract Point locate(long number);

    /** Returns the number of a square that is known to be on the board. */
    abstract long number(int x, int y);

    /** Returns whether this board is cut from a larger one, so that its border stops a walk instead of trapping it. */
    abstract boolean hasEdge();

    /** Throws if {@code outside}, a jump from {@code inside}, is off the board only because its number overflowed. */
    void requireTrueEdge(Point inside, Point outside) {}

    /** Returns the whole part of the square root, which Math.sqrt alone can miss by one above 2⁵². */
    static long wholeRoot(long square) {
        long root = (long) Math.sqrt((double) square);
        return root * root > square ? root - 1 : root;
    }
}

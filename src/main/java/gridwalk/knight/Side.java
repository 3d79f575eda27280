package gridwalk.knight;

import java.util.Comparator;

/** A side of the spiral: the quarter of the plane between two diagonals. */
enum Side {
    RIGHT(1, 0),
    TOP(0, -1),
    LEFT(-1, 0),
    BOTTOM(0, 1);

    private final int outX;
    private final int outY;

    Side(int outX, int outY) {
        this.outX = outX;
        this.outY = outY;
    }

    /** Returns the side that a square is on. One on a diagonal is on two, and gets either. */
    static Side of(int x, int y) {
        if (Math.abs(x) > Math.abs(y)) {
            return x > 0 ? RIGHT : LEFT;
        }
        return y > 0 ? BOTTOM : TOP;
    }

    /**
     * Returns the order of the numbers on this side: further out is higher, and then further along the ring. It depends
     * only on differences, so it ranks moves as it ranks the squares that they lead to.
     */
    Comparator<Point> order() {
        return Comparator.<Point>comparingInt(p -> out(p.x(), p.y())).thenComparingInt(p -> along(p.x(), p.y()));
    }

    /** Returns whether the square is on this side and not on a diagonal. */
    boolean contains(int x, int y) {
        return out(x, y) > Math.abs(along(x, y));
    }

    /** Returns how far out from the origin a square of this side is: its ring. */
    private int out(int x, int y) {
        return outX * x + outY * y;
    }

    /** Returns how far it is from the middle of the side, in the direction in which the numbers rise. */
    private int along(int x, int y) {
        return outY * x - outX * y;
    }
}

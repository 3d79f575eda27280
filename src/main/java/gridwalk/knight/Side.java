package gridwalk.knight;

/**
 * A side of the spiral, in the order in which a ring passes them. Seen from a side, a square has two coordinates: how
 * far <i>out</i> it is, and how far <i>along</i> from the side's middle in the direction in which the numbers rise.
 */
enum Side {
    RIGHT(1, 0, 1),
    TOP(0, -1, 3),
    LEFT(-1, 0, 5),
    BOTTOM(0, 1, 7);

    private final int outX;
    private final int outY;

    /** The middle of this side is so many eighths of the way round its ring. */
    private final int eighths;

    Side(int outX, int outY, int eighths) {
        this.outX = outX;
        this.outY = outY;
        this.eighths = eighths;
    }

    /** Returns the side that a square is on. A corner is on two, and gets one of them. */
    static Side of(int x, int y) {
        if (Math.abs(x) > Math.abs(y)) {
            return x > 0 ? RIGHT : LEFT;
        }
        return y > 0 ? BOTTOM : TOP;
    }

    /** Returns its place in a ring, from 0 to 3. */
    int index() {
        return eighths / 2;
    }

    int out(int x, int y) {
        return outX * x + outY * y;
    }

    int along(int x, int y) {
        return outY * x - outX * y;
    }

    int x(int out, int along) {
        return outX * out + outY * along;
    }

    int y(int out, int along) {
        return outY * out - outX * along;
    }

    /** Returns the number of a square of this side that is not a corner. */
    long number(int out, int along) {
        long inner = 2L * out - 1;
        return inner * inner + (long) eighths * out + along;
    }
}

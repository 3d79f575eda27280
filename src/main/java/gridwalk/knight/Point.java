package gridwalk.knight;

/**
 * A place on the board, or the difference between two places.
 *
 * @param x how far right of the origin
 * @param y how far below the origin
 */
public record Point(int x, int y) {
    /** How far from the origin a square may be. Within it, every spiral number fits in a long. */
    static final int MAX_COORDINATE = 1_000_000_000;

    static final Point ORIGIN = new Point(0, 0);

    Point plus(Point offset) {
        return new Point(x + offset.x, y + offset.y);
    }

    Point negated() {
        return new Point(-x, -y);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}

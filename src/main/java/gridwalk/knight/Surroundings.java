package gridwalk.knight;

import gridwalk.job.Job;
import gridwalk.knight.internal.store.SquareSet;
import java.util.List;

/** The squares that a piece can see from a stretch of its walk: those that it stands on, and their targets. */
final class Surroundings {
    private final SquareSet squares = new SquareSet();

    // This bounding box rules out most of a long walk without a hash lookup.
    private int left = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;
    private int top = Integer.MAX_VALUE;
    private int bottom = Integer.MIN_VALUE;

    Surroundings(List<Point> moves, List<Point> stretch) {
        for (Point square : stretch) {
            Job.stopIfInterrupted();
            include(square);
            moves.forEach(move -> include(square.plus(move)));
        }
    }

    boolean contains(int x, int y) {
        return x >= left && x <= right && y >= top && y <= bottom && squares.contains(x, y);
    }

    private void include(Point square) {
        squares.add(square.x(), square.y());
        left = Math.min(left, square.x());
        right = Math.max(right, square.x());
        top = Math.min(top, square.y());
        bottom = Math.max(bottom, square.y());
    }
}

package gridwalk.knight;

import gridwalk.job.Job;
import java.util.List;

/** The squares that a piece can see from a stretch of its walk: its targets, and theirs if its rule counts exits. */
final class Surroundings {
    private final SquareSet squares = new SquareSet(1);
    private final List<Point> moves;

    // A box round the squares, which rules out most of a long walk without a look in the set.
    private int left = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;
    private int top = Integer.MAX_VALUE;
    private int bottom = Integer.MIN_VALUE;

    Surroundings(Walker rules, List<Point> stretch) {
        moves = rules.leaper().moves();
        for (Point square : stretch) {
            Job.stopIfInterrupted();
            include(square, rules.preference().isPresent() ? 2 : 1);
        }
    }

    boolean contains(int x, int y) {
        return x >= left && x <= right && y >= top && y <= bottom && squares.contains(x, y);
    }

    /** Includes every square within so many jumps of this one. */
    private void include(Point square, int jumps) {
        squares.add(square.x(), square.y());
        left = Math.min(left, square.x());
        right = Math.max(right, square.x());
        top = Math.min(top, square.y());
        bottom = Math.max(bottom, square.y());
        if (jumps > 0) {
            moves.forEach(move -> include(square.plus(move), jumps - 1));
        }
    }
}

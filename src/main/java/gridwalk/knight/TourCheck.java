package gridwalk.knight;

import gridwalk.knight.internal.store.SquareSet;
import java.util.List;
import java.util.stream.Stream;

/** Decides whether a walk is a tour: it repeats no square, and it misses none. */
final class TourCheck {
    /** A formula's board may have parts that the walk never touches. The search for them goes this far out. */
    private static final int SEARCH_RINGS = 100;

    private final Walk walk;
    private final Numbering board;
    private final SquareSet visited = new SquareSet();

    private TourCheck(Walk walk) {
        this.walk = walk;
        board = walk.rules().numbering();
    }

    static boolean passes(Walk walk) {
        TourCheck check = new TourCheck(walk);
        if (check.board instanceof GridNumbering grid) {
            return walk.length() == grid.size() && check.repeatsNoSquare();
        }
        return check.repeatsNoSquare() && check.missesNoNeighbour() && check.missesNothingNearTheStart();
    }

    /** Also notes the visited squares, which the other two tests need. */
    private boolean repeatsNoSquare() {
        return walk.allSquares(square -> visited.add(square.x(), square.y()));
    }

    private boolean missesNoNeighbour() {
        List<Point> offsets = Stream.of(walk.rules().moves(), new Leaper(0, 1).moves(), new Leaper(1, 1).moves())
                .flatMap(List::stream)
                .toList();
        return walk.allSquares(square -> offsets.stream().map(square::plus).noneMatch(this::isMissed));
    }

    private boolean missesNothingNearTheStart() {
        Point start = walk.rules().start();
        for (int y = -SEARCH_RINGS; y <= SEARCH_RINGS; y++) {
            for (int x = -SEARCH_RINGS; x <= SEARCH_RINGS; x++) {
                if (isMissed(start.plus(new Point(x, y)))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isMissed(Point square) {
        try {
            return !visited.contains(square.x(), square.y()) && board.contains(square.x(), square.y());
        } catch (IndexOutOfBoundsException | ArithmeticException noNumberThere) {
            return false; // A formula that indexes an array may throw beyond the squares that the walk tested.
        }
    }
}

package gridwalk.view.internal.film;

import gridwalk.knight.Point;
import gridwalk.knight.Walker;
import gridwalk.view.Animation;
import gridwalk.view.internal.chart.Bounds;
import gridwalk.view.internal.chart.Pieces;
import java.util.Optional;

/**
 * A finite board that the player can show whole, with the jumps that leave it.
 *
 * @param corner the top left of that view
 */
record SmallBoard(Point corner, int columns, int rows) {
    private static final int MAX_VIEW = GridStage.MAX_WINDOW;

    /** A formula does not give its board's size, so this tests every square that could be in view. */
    static Optional<SmallBoard> of(Walker rules) {
        Point start = rules.start();
        Bounds bounds = new Bounds();
        for (int y = start.y() - MAX_VIEW; y <= start.y() + MAX_VIEW; y++) {
            for (int x = start.x() - MAX_VIEW; x <= start.x() + MAX_VIEW; x++) {
                if (rules.numbering().contains(x, y)) {
                    bounds.include(x, y);
                }
            }
        }
        int margin = Pieces.reachOf(rules);
        int columns = bounds.right() - bounds.left() + 1 + 2 * margin;
        int rows = bounds.bottom() - bounds.top() + 1 + 2 * margin;
        Point corner = new Point(bounds.left() - margin, bounds.top() - margin);
        return Math.max(columns, rows) <= MAX_VIEW
                ? Optional.of(new SmallBoard(corner, columns, rows))
                : Optional.empty();
    }

    Animation film(String title) {
        return new Animation(title).window(corner.y(), corner.x(), rows, columns);
    }
}

package gridwalk.exercise.internal.comparison;

import gridwalk.grid.Cell;
import gridwalk.view.internal.paint.Board;
import gridwalk.view.internal.paint.Window;
import org.jspecify.annotations.Nullable;

/**
 * The place where a wrong answer first parts from the right one.
 *
 * @param cell the place, which one of the two may lack; a sequence is row 0
 * @param hasNamedRows whether the rows are sequences that run side by side, as xs and ys do
 */
public record Divergence(Board yours, Board expected, Cell cell, boolean hasNamedRows) {
    /** Returns the part of both answers that is shown. */
    public Window window() {
        return Window.around(cell, expected.rows(), Math.max(yours.columns(), expected.columns()));
    }

    @Nullable
    public Object yourValue() {
        return yours.at(cell.row(), cell.column());
    }

    @Nullable
    public Object expectedValue() {
        return expected.at(cell.row(), cell.column());
    }
}

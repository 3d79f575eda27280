package gridwalk.view.internal.film;

import gridwalk.grid.Grid;
import gridwalk.view.Animation;
import gridwalk.view.internal.paint.Board;
import java.util.List;

/** Helpers for the animations of a grid. A grid may have millions of cells, so their boards are lazy views. */
final class GridStage {
    static final int MAX_WINDOW = 13;

    /** A film shows this many numbers at most, and then skips to the end. */
    static final int MAX_NUMBERS = 400;

    /** What a cell with no number holds. */
    static final String EMPTY = "";

    private GridStage() {}

    static Animation film(String title) {
        return new Animation(title).window(0, 0, MAX_WINDOW, MAX_WINDOW);
    }

    /** Returns the grid before any number above {@code highest} has appeared. */
    static List<List<Object>> upTo(Grid grid, int highest) {
        return board(grid.rows(), grid.columns(), (row, column) -> {
            boolean isShown = !grid.isEmpty(row, column) && grid.get(row, column) <= highest;
            return isShown ? grid.get(row, column) : EMPTY;
        });
    }

    static List<List<Object>> board(int rows, int columns, Animation.Cells cells) {
        return Board.computed(rows, row -> Board.computed(columns, column -> cells.at(row, column)));
    }

    /** Returns a move in words: "1 down and 2 left". */
    static String move(long down, long right) {
        return Math.abs(down) + (down < 0 ? " up" : " down") + " and " + Math.abs(right)
                + (right < 0 ? " left" : " right");
    }
}

package gridwalk.view.internal.paint;

import gridwalk.grid.Cell;

/** A rectangle of a board's cells. A sequence is row 0. */
public record Window(int top, int left, int rows, int columns) {
    private static final int MAX_WHOLE_SIDE = 12;
    private static final int SIDE = 7;

    /** With this many rows or fewer, two boards fit one below the other, so each may be as wide as the page. */
    private static final int MAX_ROWS_OF_A_BAND = 3;

    private static final int BAND_COLUMNS = 15;

    /** Returns all of a small board, or the part of a large one that has this cell nearest to its middle. */
    public static Window around(Cell focus, int rows, int columns) {
        if (Math.max(rows, columns) <= MAX_WHOLE_SIDE) {
            return new Window(0, 0, rows, columns);
        }
        int height = Math.min(rows, SIDE);
        int width = Math.min(columns, rows <= MAX_ROWS_OF_A_BAND ? BAND_COLUMNS : SIDE);
        return new Window(start(focus.row(), height, rows), start(focus.column(), width, columns), height, width);
    }

    /** Returns all of a board whose numbers can be read at once, or else its top left corner. */
    public static Window opening(Board board) {
        return Math.max(board.rows(), board.columns()) <= Boards.MAX_SIDE
                ? new Window(0, 0, board.rows(), board.columns())
                : around(new Cell(0, 0), board.rows(), board.columns());
    }

    private static int start(int middle, int length, int whole) {
        return Math.max(0, Math.min(middle - length / 2, whole - length));
    }

    /** Returns whether this cell is in view. */
    public boolean contains(Cell cell) {
        return cell.row() >= top && cell.row() < top + rows && cell.column() >= left && cell.column() < left + columns;
    }

    Window clippedTo(Board board) {
        return new Window(top, left, Math.min(rows, board.rows() - top), Math.min(columns, board.columns() - left));
    }
}

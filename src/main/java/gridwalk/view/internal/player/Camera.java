package gridwalk.view.internal.player;

import com.google.common.primitives.Ints;
import gridwalk.grid.Cell;
import gridwalk.view.internal.paint.Board;
import gridwalk.view.internal.paint.Face;
import gridwalk.view.internal.paint.Shading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A window on a board. It moves no further than it must, so that the board stays still while it can. */
public final class Camera {
    /** Says what each cell of an endless board holds. */
    @FunctionalInterface
    public interface Subject {
        /** Returns what the cell holds. */
        @Nullable
        Object at(int row, int column);
    }

    /**
     * A copy of what was in the window at one moment.
     *
     * @param corner the place of its top left cell
     * @param cells its cells in reading order, each {@linkplain Shading#frozen frozen}
     */
    public record View(Cell corner, int rows, int columns, List<Object> cells) {
        /** Returns a cell, counting from the corner. */
        Object at(int row, int column) {
            return row < rows && column < columns ? cells.get(row * columns + column) : Face.BLANK;
        }
    }

    /** Within this distance of the origin, no place in the window overflows an int. */
    private static final int MAX_CORNER = 2_000_000_000;

    private final int rows;
    private final int columns;
    private long top;
    private long left;
    private String note = "";

    /** Makes a window of this size, with its top left corner at first on this cell. */
    public Camera(Cell corner, int rows, int columns) {
        this.top = corner.row();
        this.left = corner.column();
        this.rows = rows;
        this.columns = columns;
    }

    /** Looks at an endless board. */
    public View look(Subject board, Collection<Cell> marked) {
        follow(marked);
        return copy(
                board,
                new Cell(within(top, -MAX_CORNER, MAX_CORNER), within(left, -MAX_CORNER, MAX_CORNER)),
                rows,
                columns);
    }

    /** Looks at a board with edges, and numbers the columns above it and the rows, if it has any, on its left. */
    public View look(Board board, Collection<Cell> marked) {
        follow(marked);
        int shownRows = Math.min(rows, board.rows());
        int shownColumns = Math.min(columns, board.columns());
        if (shownRows < board.rows() || shownColumns < board.columns()) {
            note = "The window shows " + shownRows + "×" + shownColumns + " cells of " + board.size()
                    + ", and follows the marks.";
        }
        int firstRow = within(top, 0, board.rows() - shownRows);
        int firstColumn = within(left, 0, board.columns() - shownColumns);
        top = firstRow;
        left = firstColumn;
        Subject labelled = (row, column) -> {
            if (row < firstRow) {
                return column < firstColumn ? Face.BLANK : Face.label(column);
            }
            return column < firstColumn ? Face.label(row) : board.at(row, column);
        };
        int gutter = board.isSequence() ? 0 : 1;
        return copy(labelled, new Cell(firstRow - 1, firstColumn - gutter), shownRows + 1, shownColumns + gutter);
    }

    /** Returns a sentence if some board did not fit in the window, and otherwise an empty string. */
    public String note() {
        return note;
    }

    private void follow(Collection<Cell> marked) {
        for (Cell cell : marked) {
            top = Math.max(Math.min(top, cell.row()), cell.row() - rows + 1L);
            left = Math.max(Math.min(left, cell.column()), cell.column() - columns + 1L);
        }
    }

    private static int within(long value, int min, int max) {
        return Ints.constrainToRange(Ints.saturatedCast(value), min, max);
    }

    private static View copy(Subject board, Cell corner, int rows, int columns) {
        List<Object> cells = new ArrayList<>(rows * columns);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                cells.add(Shading.frozen(board.at(corner.row() + row, corner.column() + column)));
            }
        }
        return new View(corner, rows, columns, cells);
    }
}

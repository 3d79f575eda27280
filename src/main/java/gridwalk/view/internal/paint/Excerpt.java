package gridwalk.view.internal.paint;

import gridwalk.grid.Cell;
import gridwalk.internal.Words;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a board that lie in a window, under their true indexes. 0 and -1 are drawn like any other number.
 *
 * @param rowNames stand in place of the rows' indexes, if there is one for each row
 */
public record Excerpt(Board board, Window window, Map<Cell, Highlight> marks, List<String> rowNames) {
    private static final int MAX_HEIGHT = 360;
    private static final int MAX_FOLDED = 5000;
    private static final int MAX_NAME = 12;

    /** Cuts off whatever part of the window is beyond the board. */
    public Excerpt {
        window = window.clippedTo(board);
    }

    /** Returns one colour scale for all that these show, so that equal values look alike in each. */
    public static Shading scaleOf(Excerpt... excerpts) {
        Shading shading = Shading.forValues();
        for (Excerpt excerpt : excerpts) {
            Board cells = excerpt.cells();
            for (int row = 0; row < cells.rows(); row++) {
                cells.row(row).forEach(shading::include);
            }
        }
        return shading;
    }

    /** Draws it on a colour scale of its own. */
    public Drawing draw() {
        return draw(scaleOf(this));
    }

    /** Draws it, and says which part it is unless it is the whole. */
    public Drawing draw(Shading shading) {
        if (window.rows() <= 0 || window.columns() <= 0) {
            return board.columns() == 0 ? Boards.draw(board) : Drawing.of("It ends before this part.");
        }
        int margin = board.isSequence() ? 0 : 1;
        Board labelled = Board.of(
                window.rows() + 1, window.columns() + margin, row -> column -> labelledAt(row - 1, column - margin));
        Sheet sheet = Sheet.withHeadings(labelled.rows(), labelled.columns(), MAX_HEIGHT, (row, column) -> {
            Face face = shading.face(labelled.at(row, column));
            Cell cell = new Cell(window.top() + row - 1, window.left() + column - margin);
            return face.isLabel() ? face : face.with(marks.getOrDefault(cell, Highlight.NONE));
        });
        if (window.rows() == board.rows() && window.columns() == board.columns()) {
            String whole = board.isSequence() ? Words.count(board.columns(), "item") : "A " + board.size() + " board";
            return Drawing.of(sheet, whole, isNamed() ? textOf(labelled) : board.text());
        }
        int width = sheet.figure().width();
        String rest = (long) board.rows() * board.columns() > MAX_FOLDED
                ? ""
                : Html.folded("All of it", Html.scrolling(board.text(), width));
        return Drawing.stack(
                Drawing.caption(part() + ":", width),
                Drawing.of(sheet, part(), textOf(labelled)),
                Drawing.markup(rest, ""));
    }

    private Board cells() {
        return Board.of(Math.max(0, window.rows()), Math.max(0, window.columns()), row -> column -> at(row, column));
    }

    private @Nullable Object at(int row, int column) {
        return board.at(window.top() + row, window.left() + column);
    }

    /** Row -1 and column -1 of the window hold the headings. */
    private @Nullable Object labelledAt(int row, int column) {
        if (row < 0) {
            return column < 0 ? Face.BLANK : Face.label(window.left() + column);
        }
        if (column < 0) {
            int index = window.top() + row;
            return Face.label(isNamed() ? Words.shortened(rowNames.get(index), MAX_NAME) : index);
        }
        return at(row, column);
    }

    private boolean isNamed() {
        return !board.isSequence() && rowNames.size() == board.rows();
    }

    /** Plain text has no small print, so brackets tell an index from a value. */
    private static String textOf(Board labelled) {
        return labelled.map(cell -> cell instanceof Face face && face.isLabel()
                        ? Face.label(face.text().matches("\\d+") ? "[" + face.text() + "]" : face.text() + " ")
                        : cell)
                .text();
    }

    private String part() {
        String across = window.left() + " to " + (window.left() + window.columns() - 1);
        if (board.isSequence() || (isNamed() && window.rows() == board.rows())) {
            return "Indexes " + across + " of " + Words.count(board.columns());
        }
        return "Rows " + window.top() + " to " + (window.top() + window.rows() - 1) + ", columns " + across + " of "
                + board.size();
    }
}

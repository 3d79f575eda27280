package gridwalk.view.internal.paint;

/** Draws any board: a sequence as a strip, a small board as a table, and a large one as a heat map. */
public final class Boards {
    /** The longest side that is drawn whole. */
    static final int MAX_SIDE = 21;

    private Boards() {}

    /** Draws a board. */
    public static Drawing draw(Board board) {
        if (board.columns() == 0) {
            return Drawing.of(board.isSequence() || board.rows() == 0 ? "Empty." : "Empty: " + board.size() + ".");
        }
        if (board.isSequence()) {
            return Strips.draw(board);
        }
        if (Math.max(board.rows(), board.columns()) > MAX_SIDE) {
            return new LargeBoard(board).draw();
        }
        Sheet sheet = new Sheet(board.rows(), board.columns(), faces(board));
        return new Drawing(
                sheet.boardHtml("A " + board.size() + " board", 0, board.rows(), board.columns()),
                board.text(),
                sheet.figure());
    }

    static Sheet.Faces faces(Board board) {
        Shading shading = Shading.of(board);
        return (row, column) -> shading.face(board.at(row, column));
    }
}

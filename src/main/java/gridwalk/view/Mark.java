package gridwalk.view;

import gridwalk.grid.Cell;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Highlight;
import gridwalk.view.internal.player.Overlay;
import java.util.List;
import java.util.function.Consumer;

/**
 * Something drawn over one frame of an {@link Animation}, and over that frame alone. Rows and columns count from 0, and
 * an array with one dimension is row 0. A mark may lie off the board.
 */
public final class Mark {
    private static final int MAX_NAME = 60;
    private static final int MAX_SENTENCE = 300;

    private final String description;
    private final Consumer<Overlay> drawing;

    private Mark(String description, Consumer<Overlay> drawing) {
        this.description = description;
        this.drawing = drawing;
    }

    /** Marks the cell where the algorithm stands, with ●. */
    public static Mark here(int row, int column) {
        return on(row, column, "here", Highlight.HERE);
    }

    /** Marks a cell that could be chosen, with ○. */
    public static Mark open(int row, int column) {
        return on(row, column, "open", Highlight.OPEN);
    }

    /** Marks the cell that was chosen, with ✓. If it is the frame's only one, a {@linkplain Show#quiz quiz} asks for it. */
    public static Mark chosen(int row, int column) {
        return on(row, column, "chosen", Highlight.CHOSEN);
    }

    /** Marks a cell that was refused or is wrong, with ✗. */
    public static Mark wrong(int row, int column) {
        return on(row, column, "wrong", Highlight.WRONG);
    }

    private static Mark on(int row, int column, String name, Highlight highlight) {
        Cell cell = new Cell(row, column);
        return new Mark(name + ": " + cell, overlay -> overlay.highlight(cell, highlight));
    }

    /** Draws an arrow from one cell to another. */
    public static Mark arrow(int fromRow, int fromColumn, int toRow, int toColumn) {
        Cell from = new Cell(fromRow, fromColumn);
        Cell to = new Cell(toRow, toColumn);
        return new Mark("arrow: " + from + " to " + to, overlay -> overlay.arrow(from, to));
    }

    /**
     * Draws a line through these cells, which are copied. Give each frame the whole path so far: only the change is
     * stored. If the window ever moves, the path is drawn on a map beside the board.
     *
     * @throws IllegalArgumentException if the list or one of its cells is null
     */
    public static Mark path(List<Cell> cells) {
        Require.present("cells", cells).forEach(cell -> Require.present("each cell", cell));
        List<Cell> path = List.copyOf(cells);
        return new Mark("path: " + path.size() + " cells", overlay -> overlay.path(path));
    }

    /**
     * Makes the frame one that the player can jump to. Events of one name are listed together.
     *
     * @throws IllegalArgumentException if the name is null or blank
     */
    public static Mark event(String name) {
        if (Require.present("name", name).isBlank()) {
            throw Require.broken("name", '"' + name + '"', "a word or two, such as \"a solution\"");
        }
        return new Mark("event: " + name, overlay -> overlay.event(Words.shortened(name, MAX_NAME)));
    }

    /**
     * Words a quiz's question about this frame. It draws nothing.
     *
     * @param otherwise why a click is wrong, on any cell that has no {@link #reason} of its own
     * @throws IllegalArgumentException if a text is null
     */
    public static Mark question(String question, String otherwise) {
        String prompt = Words.shortened(Require.present("question", question), MAX_SENTENCE);
        String reason = Words.shortened(Require.present("otherwise", otherwise), MAX_SENTENCE);
        return new Mark("question: " + prompt, overlay -> overlay.question.ask(prompt, reason));
    }

    /**
     * Gives a quiz the reason why this cell is not the move. It draws nothing.
     *
     * @throws IllegalArgumentException if the reason is null
     */
    public static Mark reason(int row, int column, String reason) {
        String text = Words.shortened(Require.present("reason", reason), MAX_SENTENCE);
        return new Mark("reason: " + text, overlay -> overlay.question.refuse(new Cell(row, column), text));
    }

    void addTo(Overlay overlay) {
        drawing.accept(overlay);
    }

    @Override
    public String toString() {
        return description;
    }
}

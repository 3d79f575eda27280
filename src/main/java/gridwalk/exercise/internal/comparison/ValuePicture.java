package gridwalk.exercise.internal.comparison;

import gridwalk.exercise.internal.Values;
import gridwalk.grid.Grid;
import gridwalk.internal.Words;
import gridwalk.runtime.Agent;
import gridwalk.trace.internal.page.MemoryPicture;
import gridwalk.trace.internal.replay.Replay;
import gridwalk.trace.internal.replay.Thing;
import gridwalk.view.Picture;
import gridwalk.view.Show;
import gridwalk.view.internal.paint.Board;
import gridwalk.view.internal.paint.ContestRows;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Excerpt;
import gridwalk.view.internal.paint.Html;
import gridwalk.view.internal.paint.Window;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws an argument or an answer by itself, with no cell marked. */
public final class ValuePicture {
    static final int MAX_TEXT = 200;

    private ValuePicture() {}

    public static Drawing draw(@Nullable Object value) {
        return draw(value, List.of());
    }

    /** Draws a value plainly: a board without its line sums, which might give an answer away. */
    public static Drawing draw(@Nullable Object value, List<String> rowNames) {
        if (value instanceof String text) {
            String quoted = '"' + Words.shortened(text, MAX_TEXT) + '"';
            return Drawing.markup(Html.preformatted(quoted), quoted);
        }
        if (needsArrows(value)) {
            return MemoryPicture.of(value);
        }
        try {
            return boardOf(value)
                    .filter(board -> !(value instanceof String[]) && (value instanceof Grid || isPlain(board)))
                    .map(board -> new Excerpt(board, Window.opening(board), Map.of(), rowNames).draw())
                    .orElseGet(() -> drawAsANotebookDoes(value));
        } catch (RuntimeException | StackOverflowError e) { // A student's own toString or drawnAs may throw.
            return Drawing.of("It could not be drawn: " + e.getClass().getSimpleName() + ".");
        }
    }

    /** Returns whether it is, or holds, an object of a user's class that is neither drawable nor a flat record. */
    public static boolean needsArrows(@Nullable Object value) {
        Object item = value;
        for (int depth = 0; depth < 2; depth++) {
            item = Board.itemsOf(item).flatMap(Board::firstOf).orElse(item);
        }
        return item != null
                && Agent.isFromACell(item.getClass().getName())
                && Values.isOpen(item.getClass())
                && !Show.canDraw(item)
                && Replay.modelOf(item) instanceof Thing;
    }

    /** A notebook does better with a long sequence, of which it shows both ends, and with a list of records. */
    private static boolean isPlain(Board board) {
        boolean isLongSequence = board.isSequence() && Window.opening(board).columns() < board.columns();
        boolean isTable = board.isSequence() && board.at(0, 0) instanceof Record;
        return !isLongSequence && !isTable;
    }

    private static Drawing drawAsANotebookDoes(@Nullable Object value) {
        Picture picture = Show.picture(value);
        return Drawing.markup(picture.html(), picture.text());
    }

    /** Returns the value as a board of plain cells, unless its items have pictures of their own. */
    public static Optional<Board> boardOf(@Nullable Object value) {
        if (value instanceof String[] rows) {
            return ContestRows.board(rows).or(() -> Board.read(rows));
        }
        return Board.read(value).filter(board -> !Show.canDraw(board.at(0, 0)) && !needsArrows(value));
    }
}

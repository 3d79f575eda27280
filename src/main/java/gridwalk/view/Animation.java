package gridwalk.view;

import gridwalk.grid.Cell;
import gridwalk.internal.Require;
import gridwalk.internal.Texts;
import gridwalk.internal.Words;
import gridwalk.job.Job;
import gridwalk.view.internal.paint.Board;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.player.Camera;
import gridwalk.view.internal.player.Footage;
import gridwalk.view.internal.player.Overlay;
import gridwalk.view.internal.player.Player;
import org.jspecify.annotations.Nullable;

/**
 * Records an algorithm for the step player. Add a frame wherever something happens, in a loop or a recursion. Each
 * frame is a copy, and only what changed since the one before is stored. One thread uses it.
 *
 * <pre>{@code
 * Animation film = new Animation("Counting");
 * int[][] board = new int[3][3];
 * for (int i = 0; i < 9; i++) {
 *     board[i / 3][i % 3] = i + 1;
 *     film.frame(board, "Place " + (i + 1) + ".", Mark.chosen(i / 3, i % 3));
 * }
 * Show.play(film)
 * }</pre>
 *
 * <p>Of a caption with several lines, the first is the frame's heading. Past 200,000 frames, or 12 million characters
 * of changes and captions, it keeps only the last frame, and says how many it dropped.
 */
public final class Animation {
    /** A board with no edge, given by a rule. Only the cells in the window are asked for. */
    @FunctionalInterface
    public interface Cells {
        /** Returns what a cell holds: a number, a boolean, a word or a {@link Tile}. */
        @Nullable
        Object at(int row, int column);
    }

    private static final int MAX_WINDOW = 50;
    private static final int MAX_TITLE = 300;
    private static final int MAX_CAPTION = 1000;

    private final Footage recording;
    private Camera camera = new Camera(new Cell(0, 0), MAX_WINDOW, MAX_WINDOW);
    private @Nullable Drawing still;

    /**
     * Starts an animation with no frames.
     *
     * @throws IllegalArgumentException if the title is null
     */
    public Animation(String title) {
        recording = new Footage(Words.shortened(Require.present("title", title), MAX_TITLE));
    }

    /**
     * Shows only this many rows and columns, at first from row {@code top} and column {@code left}. The window then
     * moves no further than it must to keep the marked cells in view, the last ones first. By default it is 50×50.
     *
     * @throws IllegalArgumentException if rows or columns is not from 1 to 50, or there are frames already
     */
    public Animation window(int top, int left, int rows, int columns) {
        Require.between("rows", rows, 1, MAX_WINDOW);
        Require.between("columns", columns, 1, MAX_WINDOW);
        if (length() > 0) {
            throw Require.broken("the number of frames", length(), "0 when the window is set");
        }
        camera = new Camera(new Cell(top, left), rows, columns);
        return this;
    }

    /**
     * Adds a frame that shows a board as it is now.
     *
     * @throws IllegalArgumentException if the board or the caption is null
     */
    public Animation frame(int[][] board, String caption) {
        return frame((Object) board, caption);
    }

    /**
     * Adds a frame that shows a board as it is now, with marks over it.
     *
     * @param board an array or a list of one or two dimensions, a grid, or a {@link Drawable} that is drawn as one
     * @throws IllegalArgumentException if it is none of those, or an argument is null
     */
    public Animation frame(Object board, String caption, Mark... marks) {
        Board cells = Board.read(Pictures.resolved(Require.present("board", board)))
                .orElseThrow(() -> Require.broken(
                        "board", Texts.of(board, 40), "an array, a list, a Grid, or a Drawable that is drawn as one"));
        Overlay overlay = overlay(marks);
        return add(camera.look(cells.map(Pictures::cell), overlay.markedCells()), caption, overlay);
    }

    /**
     * Adds a frame that shows the {@linkplain #window window}'s part of an endless board, with marks over it.
     *
     * @throws IllegalArgumentException if an argument is null
     */
    public Animation frame(Cells board, String caption, Mark... marks) {
        Require.present("board", board);
        Overlay overlay = overlay(marks);
        return add(
                camera.look((row, column) -> Pictures.cell(board.at(row, column)), overlay.markedCells()),
                caption,
                overlay);
    }

    private static Overlay overlay(Mark[] marks) {
        Overlay overlay = new Overlay();
        for (Mark mark : Require.present("marks", marks)) {
            Require.present("each mark", mark).addTo(overlay);
        }
        return overlay;
    }

    private Animation add(Camera.View view, String caption, Overlay overlay) {
        Job.stopIfInterrupted();
        recording.add(view, Words.shortened(Require.present("caption", caption), MAX_CAPTION), overlay);
        return this;
    }

    /**
     * Sets what stands in for the player on paper, and wherever scripts do not run. By default that is the last frame.
     *
     * @throws IllegalArgumentException if the value is null
     */
    public Animation still(Object value) {
        still = Pictures.draw(Require.present("value", value));
        return this;
    }

    /** Returns how many frames have been added, any that were dropped included. */
    public long length() {
        return recording.length();
    }

    Picture player() {
        return player(false);
    }

    Picture player(boolean isQuiz) {
        if (length() == 0) {
            return new Drawn(Drawing.of(this + ". Add one with frame(board, caption)."));
        }
        Player player = recording.play(still, camera.note(), isQuiz);
        return isQuiz ? new Drawn(player.drawing()) : Drawn.of(player);
    }

    @Override
    public String toString() {
        return recording.title() + ": " + Words.count(length(), "frame");
    }
}

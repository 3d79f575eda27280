package gridwalk;

import gridwalk.grid.Cell;
import gridwalk.knight.Leaper;
import gridwalk.knight.Point;
import gridwalk.view.Animation;
import gridwalk.view.Mark;
import java.util.ArrayList;
import java.util.List;

/** A teacher's backtracking search for a knight's tour of 8×8, recorded with counters, marks, an arrow and its path. */
public final class LongSearch {
    private static final List<Point> JUMPS = new Leaper(1, 2).moves();

    private final Animation film = new Animation("A knight's tour, by backtracking");
    private final int[][] board = new int[8][8];
    private final List<Cell> path = new ArrayList<>();
    private final int frames;
    private int deadEnds;

    private LongSearch(int frames) {
        this.frames = frames;
    }

    /** Returns the first frames of the search. */
    public static Animation record(int frames) {
        LongSearch search = new LongSearch(frames);
        search.visit(new Cell(0, 0), new Cell(0, 0));
        return search.film;
    }

    private void visit(Cell from, Cell cell) {
        path.add(cell);
        board[cell.row()][cell.column()] = path.size();
        frame(
                "put " + path.size() + " in " + cell,
                Mark.chosen(cell.row(), cell.column()),
                Mark.arrow(from.row(), from.column(), cell.row(), cell.column()));
        for (Point jump : JUMPS) {
            Cell to = new Cell(cell.row() + jump.y(), cell.column() + jump.x());
            boolean isOnBoard = Math.min(to.row(), to.column()) >= 0 && Math.max(to.row(), to.column()) < 8;
            if (film.length() < frames && isOnBoard && board[to.row()][to.column()] == 0) {
                visit(cell, to);
            }
        }
        board[cell.row()][cell.column()] = 0;
        path.remove(path.size() - 1);
        deadEnds++;
        frame(
                "no way on from " + cell + ", so back up",
                Mark.wrong(cell.row(), cell.column()),
                Mark.event("a dead end"));
    }

    private void frame(String news, Mark first, Mark second) {
        if (film.length() < frames) {
            String caption = "Step " + (film.length() + 1) + ": " + news + ". Dead ends: " + deadEnds + ".";
            film.frame(board, caption, first, second, Mark.path(path));
        }
    }
}

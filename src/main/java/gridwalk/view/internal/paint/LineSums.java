package gridwalk.view.internal.paint;

import gridwalk.grid.Grid;
import gridwalk.magic.Line;
import gridwalk.magic.Magic;
import gridwalk.magic.MagicReport;
import java.util.BitSet;
import java.util.List;

/** Draws a square with the sum of each line at that line's end. */
public final class LineSums {
    private static final int LINES_BROKEN_BY_A_SWAP = 6;

    private LineSums() {}

    /**
     * Draws a grid, with its sums only if it is plainly meant as a magic square: it holds 1 to n² once each, and is
     * semi-magic or within a swap of magic.
     */
    public static Drawing drawIfMeant(Grid grid) {
        int n = grid.rows();
        if (holdsEachNumberOnce(Board.of(grid))) {
            MagicReport report = Magic.report(grid);
            if (report.isSemiMagic() || report.failingLines().size() <= Math.min(LINES_BROKEN_BY_A_SWAP, n - 1)) {
                return draw(report);
            }
        }
        return Boards.draw(Board.of(grid));
    }

    /** Returns whether the board is n×n, with n at least 3, and holds 1 to n² once each. */
    public static boolean holdsEachNumberOnce(Board board) {
        int n = board.rows();
        if (n < 3 || n > Grid.MAX_SIDE || board.columns() != n) {
            return false;
        }
        BitSet held = new BitSet();
        for (int row = 0; row < n; row++) {
            for (Object cell : board.row(row)) {
                if (!(cell instanceof Integer number) || number < 1 || number > n * n) {
                    return false;
                }
                held.set(number);
            }
        }
        return held.cardinality() == n * n;
    }

    /** Draws a square with its sums round it, and the verdict below. */
    public static Drawing draw(MagicReport report) {
        Board square = Board.of(report.grid());
        int n = square.rows();
        Drawing board = n > Boards.MAX_SIDE ? Boards.draw(square) : withSums(report, square);
        return Drawing.stack(board, Drawing.caption(report.toString(), 50 * (n + 2)));
    }

    private static Drawing withSums(MagicReport report, Board square) {
        int n = square.rows();
        Sheet sheet = new Sheet(n + 2, n + 1, Boards.faces(board(report)));
        String description = "A " + square.size() + " square with the sums of its lines";
        return new Drawing(sheet.boardHtml(description, 1, n, n), square.text(), sheet.figure());
    }

    /** Returns the square in rows 1 to n, with each line's sum at its end: in row 0, row n + 1 or column n. */
    public static Board board(MagicReport report) {
        Board square = Board.of(report.grid());
        int n = square.rows();
        List<Line> lines = report.lines();
        List<Line> open = report.openLines();
        return Board.of(n + 2, n + 1, row -> column -> {
            if (column < n && row <= n) {
                return square.at(row - 1, column);
            }
            Line line = lines.get(row == 0 ? 2 * n + 1 : row <= n ? row - 1 : n + column);
            if (open.contains(line)) {
                return Face.label(line.sum() + "+?");
            }
            return line.sum() == report.target()
                    ? Face.of("=" + line.sum(), Palette.GOOD)
                    : Face.of("=" + line.sum(), Palette.BAD).with(Highlight.WRONG);
        });
    }
}

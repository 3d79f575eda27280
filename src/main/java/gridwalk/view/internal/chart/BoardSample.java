package gridwalk.view.internal.chart;

import gridwalk.job.Job;
import gridwalk.knight.Numbering;
import java.util.concurrent.CancellationException;

/**
 * Which places in a region are on a board. A formula does not tell its shape, so it is asked about each square, or, in
 * a large region, about one square in each block.
 */
final class BoardSample {
    private static final int MAX_SIDE = 400;

    private final long left;
    private final long top;
    private final long block;
    private final int columns;
    private final int rows;
    private final boolean[][] isOnBoard;

    /** The sample reaches a block beyond the region, so it shows an edge that lies on the region's rim. */
    BoardSample(Numbering board, Region region) {
        block = (long) Math.ceil(region.extent() / MAX_SIDE);
        left = (long) Math.floor(region.left()) - block;
        top = (long) Math.floor(region.top()) - block;
        columns = (int) (region.width() / block) + 5;
        rows = (int) (region.height() / block) + 5;
        isOnBoard = new boolean[rows][columns];
        for (int row = 0; row < rows; row++) {
            Job.stopIfInterrupted();
            for (int column = 0; column < columns; column++) {
                isOnBoard[row][column] = has(board, left + column * block, top + row * block);
            }
        }
    }

    /** A plot tests squares that the walk never did, where a formula may throw. That counts as off the board. */
    static boolean has(Numbering board, long x, long y) {
        try {
            return x == (int) x && y == (int) y && board.contains((int) x, (int) y);
        } catch (CancellationException interrupted) {
            throw interrupted;
        } catch (RuntimeException noSuchSquare) {
            return false;
        }
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    boolean isOnBoard(int column, int row) {
        return isOnBoard[row][column];
    }

    /** Returns the x of the border between a column and the one before it. */
    double leftOf(int column) {
        return left + (column - 0.5) * block;
    }

    /** Returns the y of the border between a row and the one above it. */
    double topOf(int row) {
        return top + (row - 0.5) * block;
    }
}

package gridwalk.magic;

import gridwalk.grid.Cell;
import gridwalk.internal.Require;
import java.util.Arrays;
import java.util.Optional;

/** One step of a {@link Construction}. */
public sealed interface ConstructionStep {
    /**
     * Takes this step on a square of your own.
     *
     * @param square an n×n array on which all the earlier steps have been taken
     * @throws IllegalArgumentException if the array lacks a cell that this step uses
     */
    void applyTo(int[][] square);

    private static int[] rowOf(int[][] square, Cell cell) {
        int rows = Require.present("square", square).length;
        int[] row = cell.row() >= 0 && cell.row() < rows ? square[cell.row()] : null;
        if (row == null || cell.column() < 0 || cell.column() >= row.length) {
            throw new IllegalArgumentException(
                    "the square has no " + cell + ", but it must be as large as the one that is being built");
        }
        return row;
    }

    /**
     * The Siamese method puts 1 in the middle of the top row.
     *
     * @param cell where 1 goes
     */
    record Start(Cell cell) implements ConstructionStep {
        @Override
        public void applyTo(int[][] square) {
            rowOf(square, cell)[cell.column()] = 1;
        }
    }

    /**
     * The Siamese method places a later number.
     *
     * @param number the number
     * @param from the cell of the number before it
     * @param taken the cell up and to the right of that one, if it was found taken
     * @param cell where the number goes
     */
    record Place(int number, Cell from, Optional<Cell> taken, Cell cell) implements ConstructionStep {
        @Override
        public void applyTo(int[][] square) {
            rowOf(square, cell)[cell.column()] = number;
        }
    }

    /**
     * A row is filled by counting from left to right.
     *
     * @param row the row
     * @param first the number at its left end
     */
    record CountRow(int row, int first) implements ConstructionStep {
        @Override
        public void applyTo(int[][] square) {
            Arrays.setAll(rowOf(square, new Cell(row, 0)), column -> first + column);
        }
    }

    /**
     * The top left quarter is copied to another quarter.
     *
     * @param corner the top left cell of the copy
     * @param added what is added to every number of the copy
     */
    record CopyQuarter(Cell corner, int added) implements ConstructionStep {
        @Override
        public void applyTo(int[][] square) {
            int side = Math.max(corner.row(), corner.column());
            for (int row = 0; row < side; row++) {
                int[] from = rowOf(square, new Cell(row, side - 1));
                int[] to = rowOf(square, new Cell(corner.row() + row, corner.column() + side - 1));
                for (int column = 0; column < side; column++) {
                    to[corner.column() + column] = from[column] + added;
                }
            }
        }
    }

    /**
     * Two numbers change places.
     *
     * @param upper a cell in the top half
     * @param lower a cell in the bottom half
     * @param reason why these two
     */
    record Swap(Cell upper, Cell lower, Reason reason) implements ConstructionStep {
        /** Why two numbers change places. */
        public enum Reason {
            /** They are opposite through the centre, and on the diagonals of their 4×4 blocks. */
            BLOCK_DIAGONAL,
            /** They are in the leftmost columns, where a swap raises a top row and leaves the column's sum alone. */
            RAISE_TOP_ROW,
            /** They are in a quarter's middle row, whose swaps shift one column right to mend the diagonals. */
            MEND_DIAGONALS,
            /** They are in the rightmost columns, where a swap takes back what a top row gained too much. */
            LOWER_TOP_ROW
        }

        @Override
        public void applyTo(int[][] square) {
            int[] upperRow = rowOf(square, upper);
            int[] lowerRow = rowOf(square, lower);
            int held = upperRow[upper.column()];
            upperRow[upper.column()] = lowerRow[lower.column()];
            lowerRow[lower.column()] = held;
        }
    }
}

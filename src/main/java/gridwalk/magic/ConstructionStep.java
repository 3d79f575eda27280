package gridwalk.magic;

import gridwalk.grid.Cell;
import java.util.Optional;

/** One step of a {@link Construction}. */
public sealed interface ConstructionStep {
    /**
     * Takes this step on a square of your own.
     *
     * @param square an n×n array on which all the earlier steps have been taken
     */
    void applyTo(int[][] square);

    /**
     * The Siamese method puts 1 in the middle of the top row.
     *
     * @param cell where 1 goes
     */
    record Start(Cell cell) implements ConstructionStep {
        @Override
        public void applyTo(int[][] square) {
            square[cell.row()][cell.column()] = 1;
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
            square[cell.row()][cell.column()] = number;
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
            for (int column = 0; column < square.length; column++) {
                square[row][column] = first + column;
            }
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
            int side = square.length / 2;
            for (int row = 0; row < side; row++) {
                for (int column = 0; column < side; column++) {
                    square[corner.row() + row][corner.column() + column] = square[row][column] + added;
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
            /** The same, but one column further right, so that the centre of a quarter moves and mends a diagonal. */
            MEND_DIAGONALS,
            /** They are in the rightmost columns, where a swap takes back what a top row gained too much. */
            LOWER_TOP_ROW
        }

        @Override
        public void applyTo(int[][] square) {
            int held = square[upper.row()][upper.column()];
            square[upper.row()][upper.column()] = square[lower.row()][lower.column()];
            square[lower.row()][lower.column()] = held;
        }
    }
}

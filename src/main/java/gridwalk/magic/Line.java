package gridwalk.magic;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import java.util.stream.IntStream;

/**
 * A line of n cells through an n×n square, and its sum.
 *
 * @param direction the way it runs
 * @param index which of the n lines in that direction it is; the two main diagonals have index 0, and the others are
 *     broken diagonals, moved this many columns right and wrapped round
 * @param sum the sum of its numbers, to which empty cells add nothing
 */
public record Line(Direction direction, int index, long sum) {
    /** The way a line runs. */
    public enum Direction {
        /** From left to right. */
        ROW,
        /** From top to bottom. */
        COLUMN,
        /** From the top, down and to the right. */
        DIAGONAL,
        /** From the top, down and to the left. */
        ANTIDIAGONAL;

        Cell cell(int n, int index, int position) {
            return switch (this) {
                case ROW -> new Cell(index, position);
                case COLUMN -> new Cell(position, index);
                case DIAGONAL -> new Cell(position, (index + position) % n);
                case ANTIDIAGONAL -> new Cell(position, (index + n - 1 - position) % n);
            };
        }
    }

    static Line of(Grid square, Direction direction, int index) {
        long sum = 0;
        for (int position = 0; position < square.rows(); position++) {
            sum += square.at(direction.cell(square.rows(), index, position)).orElse(0);
        }
        return new Line(direction, index, sum);
    }

    /** Returns whether each of its cells in this square holds a number. */
    boolean isFilledIn(Grid square) {
        int n = square.rows();
        return IntStream.range(0, n)
                .allMatch(position ->
                        square.at(direction.cell(n, index, position)).isPresent());
    }

    /** Returns the line's name, such as "row 2" or "the diagonal from the top left". */
    public String name() {
        return switch (direction) {
            case ROW -> "row " + index;
            case COLUMN -> "column " + index;
            case DIAGONAL -> index == 0 ? "the diagonal from the top left" : "broken diagonal " + index;
            case ANTIDIAGONAL -> index == 0 ? "the diagonal from the top right" : "broken antidiagonal " + index;
        };
    }

    @Override
    public String toString() {
        return name() + " adds up to " + sum;
    }
}

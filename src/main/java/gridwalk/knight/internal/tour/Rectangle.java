package gridwalk.knight.internal.tour;

import java.util.Arrays;

/**
 * A board, and the knight's jumps on it.
 *
 * @param rows its height
 * @param columns its width
 */
public record Rectangle(int rows, int columns) {
    /** The jumps, clockwise from one o'clock. */
    private static final int[] DOWN = {-2, -1, 1, 2, 2, 1, -1, -2};

    private static final int[] RIGHT = {1, 2, 2, 1, -1, -2, -2, -1};

    public int area() {
        return rows * columns;
    }

    public int shorterSide() {
        return Math.min(rows, columns);
    }

    public int square(int row, int column) {
        return row * columns + column;
    }

    public int row(int square) {
        return square / columns;
    }

    public int column(int square) {
        return square % columns;
    }

    public boolean hasCornersColour(int square) {
        return (row(square) + column(square)) % 2 == 0;
    }

    /** On a board with a side of 4, returns whether a square is on one of the two middle lines. */
    public boolean isOnMiddleLine(int square) {
        int line = rows == 4 ? row(square) : column(square);
        return line == 1 || line == 2;
    }

    /** Returns the squares that are one jump away, clockwise from one o'clock. */
    public int[] targets(int square) {
        int[] targets = new int[DOWN.length];
        int count = 0;
        for (int jump = 0; jump < DOWN.length; jump++) {
            int row = row(square) + DOWN[jump];
            int column = column(square) + RIGHT[jump];
            if (row >= 0 && row < rows && column >= 0 && column < columns) {
                targets[count++] = square(row, column);
            }
        }
        return Arrays.copyOf(targets, count);
    }
}

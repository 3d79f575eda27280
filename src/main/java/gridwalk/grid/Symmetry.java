package gridwalk.grid;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The eight ways to turn or flip a grid. Each takes rows and columns to rows and columns, and diagonals to diagonals,
 * so it takes a magic square to a magic square.
 *
 * <pre>{@code
 * Symmetry.ROTATE_90.apply(Grid.square(1, 2, 3, 4))  // 3 1 / 4 2
 * }</pre>
 */
public enum Symmetry {
    /** No change. */
    IDENTITY,
    /** A quarter turn clockwise. */
    ROTATE_90,
    /** A half turn. */
    ROTATE_180,
    /** A quarter turn anticlockwise. */
    ROTATE_270,
    /** Left and right change places. */
    FLIP_LEFT_RIGHT,
    /** Top and bottom change places. */
    FLIP_TOP_BOTTOM,
    /** A flip about the diagonal from the top left: rows become columns. */
    FLIP_DIAGONAL,
    /** A flip about the diagonal from the top right. */
    FLIP_ANTIDIAGONAL;

    /** Returns the grid turned or flipped. It need not be square, and its empty cells move like the others. */
    public Grid apply(Grid grid) {
        int rows = Require.present("grid", grid).rows();
        int columns = grid.columns();
        int[][] image = turnsRowsIntoColumns() ? new int[columns][rows] : new int[rows][columns];
        boolean full = grid.numbers().count() == (long) rows * columns;
        int empty = full ? 0 : absentNumber(grid);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Cell target = move(row, column, rows - 1 - row, columns - 1 - column);
                image[target.row()][target.column()] = grid.isEmpty(row, column) ? empty : grid.get(row, column);
            }
        }
        return full ? Grid.of(image) : Grid.of(image).emptyWhere(empty);
    }

    /** Returns the grid's eight images, in the order of {@link #values()}. Those of a symmetric grid repeat. */
    public static List<Grid> all(Grid grid) {
        long cells = (long) Require.present("grid", grid).rows() * grid.columns();
        Require.memory(
                "eight images of " + Words.count(cells, "cell"),
                cells * Integer.BYTES * values().length,
                "apply one symmetry at a time");
        return images(grid).toList();
    }

    /**
     * Returns the one image that stands for all eight, so that two grids are turns or flips of each other exactly when
     * their standard forms are equal.
     *
     * <p>For a square of different numbers this is Frénicle's form: the lowest corner is at the top left, and the
     * number to its right is lower than the one below it. In general it is the image that comes first when read row by
     * row, with an empty cell before any number; a rectangle lies on its long side.
     */
    public static Grid standardForm(Grid grid) {
        return images(grid).min(Symmetry::compare).orElseThrow();
    }

    private static Stream<Grid> images(Grid grid) {
        return Arrays.stream(values()).map(symmetry -> symmetry.apply(grid));
    }

    private static int compare(Grid a, Grid b) {
        if (a.rows() != b.rows()) {
            return Integer.compare(a.rows(), b.rows());
        }
        for (int row = 0; row < a.rows(); row++) {
            for (int column = 0; column < a.columns(); column++) {
                int order = Long.compare(rank(a, row, column), rank(b, row, column));
                if (order != 0) {
                    return order;
                }
            }
        }
        return 0;
    }

    private static long rank(Grid grid, int row, int column) {
        return grid.isEmpty(row, column) ? Long.MIN_VALUE : grid.get(row, column);
    }

    private boolean turnsRowsIntoColumns() {
        return this == ROTATE_90 || this == ROTATE_270 || this == FLIP_DIAGONAL || this == FLIP_ANTIDIAGONAL;
    }

    /** Returns where a cell goes, given its distance from each edge. */
    private Cell move(int top, int left, int bottom, int right) {
        return switch (this) {
            case IDENTITY -> new Cell(top, left);
            case ROTATE_90 -> new Cell(left, bottom);
            case ROTATE_180 -> new Cell(bottom, right);
            case ROTATE_270 -> new Cell(right, top);
            case FLIP_LEFT_RIGHT -> new Cell(top, right);
            case FLIP_TOP_BOTTOM -> new Cell(bottom, left);
            case FLIP_DIAGONAL -> new Cell(left, top);
            case FLIP_ANTIDIAGONAL -> new Cell(right, bottom);
        };
    }

    /** Returns a number that can stand for "empty", because no cell holds it. */
    private static int absentNumber(Grid grid) {
        int cells = grid.rows() * grid.columns();
        BitSet held = new BitSet();
        grid.numbers().filter(number -> number >= 0 && number <= cells).forEach(held::set);
        return held.nextClearBit(0);
    }
}

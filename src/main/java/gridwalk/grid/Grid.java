package gridwalk.grid;

import gridwalk.internal.Require;
import gridwalk.internal.UnicodeFile;
import gridwalk.internal.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of whole numbers, some of whose cells may be empty.
 *
 * <pre>{@code
 * Grid grid = Grid.of(new int[][] {{1, 2}, {3, 0}}).emptyWhere(0);
 * grid.get(1, 0)      // 3
 * grid.isEmpty(1, 1)  // true
 * }</pre>
 */
public final class Grid {
    /** The most rows, and the most columns, that a grid may have. */
    public static final int MAX_SIDE = 4001;

    /** What {@link #toArray()} writes for an empty cell. */
    private static final int EMPTY = -1;

    private final int columns;

    /**
     * The numbers, row by row. Those in empty cells mean nothing, so grids that differ only in those can share them.
     */
    private final int[] numbers;

    private final BitSet empty;

    /** Keeps the array and the bit set without copying them, so the caller must not change them afterwards. */
    Grid(int columns, int[] numbers, BitSet empty) {
        this.columns = columns;
        this.numbers = numbers;
        this.empty = empty;
    }

    /**
     * Returns a grid of these rows, copied. No cell is empty: -1 is a number like any other.
     *
     * @throws IllegalArgumentException if there are no cells, a row is null, the rows differ in length, a side is above
     *     {@link #MAX_SIDE}, or the heap has no room for the copy
     */
    public static Grid of(int[][] rows) {
        Require.between("the number of rows", Require.present("rows", rows).length, 1, MAX_SIDE);
        int columns = Require.between("the length of row 0", Require.present("row 0", rows[0]).length, 1, MAX_SIDE);
        int[] numbers = newCells(rows.length * columns);
        for (int row = 0; row < rows.length; row++) {
            int length = Require.present("row " + row, rows[row]).length;
            if (length != columns) {
                throw new IllegalArgumentException("row " + row + " has " + Words.count(length, "number")
                        + ", but every row must have as many as row 0, which has " + columns);
            }
            System.arraycopy(rows[row], 0, numbers, row * columns, columns);
        }
        return new Grid(columns, numbers, new BitSet());
    }

    /**
     * Returns the square grid that these numbers fill row by row: nine numbers make 3 rows of 3.
     *
     * @throws IllegalArgumentException if the count of numbers is not n² for an n from 1 to {@link #MAX_SIDE}, or the
     *     heap has no room for the copy
     */
    public static Grid square(int... numbers) {
        int count = Require.between(
                "the count of numbers", Require.present("numbers", numbers).length, 1, MAX_SIDE * MAX_SIDE);
        int side = (int) Math.sqrt(count);
        if (side * side != count) {
            throw Require.broken("the count of numbers", count, "a square: 1, 4, 9, 16 and so on");
        }
        requireRoom(count);
        return new Grid(side, numbers.clone(), new BitSet());
    }

    /**
     * Reads a grid however it was typed or pasted: {@code "8 1 6 / 3 5 7 / 4 9 2"}, CSV, a Markdown table, or a literal
     * of Java, Python, MATLAB or Julia. A dot, or a blank field between numbers, is an empty cell, and -1 is a number.
     *
     * @throws IllegalArgumentException with the row, the column and the cause, if the text is wrong or ambiguous; or if
     *     it has more than 8 million characters, a side is above {@link #MAX_SIDE}, or the heap has no room for the
     *     work
     */
    public static Grid parse(String text) {
        return GridParser.parse(Require.present("text", text));
    }

    /**
     * Reads a text file, in UTF-8 or in UTF-16 with a byte-order mark, as {@link #parse} reads text.
     *
     * @throws IllegalArgumentException if there is no such file, it has more than 8 million bytes, or {@link #parse}
     *     refuses its text
     * @throws UncheckedIOException if it cannot be read
     */
    public static Grid read(Path file) {
        if (!Files.isRegularFile(Require.present("file", file))) {
            throw Require.broken("file", file.toAbsolutePath(), "a file that exists");
        }
        try {
            Require.between("the size of " + file, Files.size(file), 0, GridParser.MAX_LENGTH);
            Require.room("reading this file", 3 * Files.size(file)); // its bytes, and their text at two bytes each
            return parse(UnicodeFile.read(file));
        } catch (IOException e) {
            throw new UncheckedIOException("could not read " + file + ": " + e.getMessage(), e);
        }
    }

    /** Returns an array for a grid with this many cells, or throws if the heap has no room for it. */
    static int[] newCells(int count) {
        requireRoom(count);
        return new int[count];
    }

    private static void requireRoom(int cells) {
        Require.room("a copy of this grid", (long) Integer.BYTES * cells);
    }

    /** Returns this grid with every cell that holds {@code marker} made empty. */
    public Grid emptyWhere(int marker) {
        BitSet emptied = (BitSet) empty.clone();
        for (int index = 0; index < numbers.length; index++) {
            if (numbers[index] == marker) {
                emptied.set(index);
            }
        }
        return new Grid(columns, numbers, emptied);
    }

    /** Returns the number of rows. */
    public int rows() {
        return numbers.length / columns;
    }

    /** Returns the number of columns. */
    public int columns() {
        return columns;
    }

    /**
     * Returns whether this cell holds no number.
     *
     * @throws IllegalArgumentException if the cell is outside the grid
     */
    public boolean isEmpty(int row, int column) {
        return empty.get(index(row, column));
    }

    /**
     * Returns the number in a cell.
     *
     * @throws IllegalArgumentException if the cell is empty or outside the grid
     */
    public int get(int row, int column) {
        if (isEmpty(row, column)) {
            throw new IllegalArgumentException(
                    new Cell(row, column) + " is empty, but get needs a cell with a number: ask isEmpty first");
        }
        return numbers[row * columns + column];
    }

    /**
     * Returns the number in a cell, or nothing if it is empty.
     *
     * @throws IllegalArgumentException if the cell is outside the grid
     */
    public OptionalInt at(Cell cell) {
        int index = index(Require.present("cell", cell).row(), cell.column());
        return empty.get(index) ? OptionalInt.empty() : OptionalInt.of(numbers[index]);
    }

    /** Returns the first cell, in reading order, that holds this number. */
    public Optional<Cell> find(int number) {
        return filled().filter(index -> numbers[index] == number)
                .mapToObj(this::cell)
                .findFirst();
    }

    /** Returns every cell, empty or not, in reading order. */
    public Stream<Cell> cells() {
        return IntStream.range(0, numbers.length).mapToObj(this::cell);
    }

    /** Returns the numbers in reading order, leaving out the empty cells. */
    public IntStream numbers() {
        return filled().map(index -> numbers[index]);
    }

    /**
     * Returns the lowest number that stands in more than one cell, if any does.
     *
     * @throws IllegalArgumentException if the heap has no room for the search
     */
    public OptionalInt repeatedNumber() {
        return Repeats.lowest(this::numbers);
    }

    /**
     * Returns the rows as a new array, with -1 for an empty cell.
     *
     * @throws IllegalArgumentException if the heap has no room for the copy
     */
    public int[][] toArray() {
        requireRoom(numbers.length);
        int[][] rows = new int[rows()][];
        Arrays.setAll(rows, row -> Arrays.copyOfRange(numbers, row * columns, (row + 1) * columns));
        empty.stream().forEach(index -> rows[index / columns][index % columns] = EMPTY);
        return rows;
    }

    private IntStream filled() {
        return IntStream.range(0, numbers.length).filter(index -> !empty.get(index));
    }

    private Cell cell(int index) {
        return new Cell(index / columns, index % columns);
    }

    private int index(int row, int column) {
        return Require.between("row", row, 0, rows() - 1) * columns + Require.between("column", column, 0, columns - 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid
                && columns == grid.columns
                && numbers.length == grid.numbers.length
                && empty.equals(grid.empty)
                && filled().allMatch(index -> numbers[index] == grid.numbers[index]);
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int index = 0; index < numbers.length; index++) {
            hash = 31 * hash + (empty.get(index) ? EMPTY : numbers[index]);
        }
        return 31 * hash + columns;
    }

    /**
     * Returns one line for each row, with the columns aligned and a dot for an empty cell.
     *
     * @throws IllegalArgumentException if making the text would take more than half of the heap, or more than is free
     */
    @Override
    public String toString() {
        int width =
                numbers().map(number -> Integer.toString(number).length()).max().orElse(1);
        Require.memory(
                "the text of " + Words.count(numbers.length, "cell"),
                3L * (width + 1) * numbers.length, // its lines, their join, and a copy by whoever asked
                "print a part of it");
        StringJoiner lines = new StringJoiner("\n");
        for (int row = 0; row < rows(); row++) {
            StringJoiner line = new StringJoiner(" ");
            for (int column = 0; column < columns; column++) {
                String text = isEmpty(row, column) ? "." : Integer.toString(get(row, column));
                line.add(" ".repeat(width - text.length()) + text);
            }
            lines.merge(line);
        }
        return lines.toString();
    }
}

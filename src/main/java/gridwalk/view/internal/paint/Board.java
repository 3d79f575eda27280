package gridwalk.view.internal.paint;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import gridwalk.grid.Grid;
import gridwalk.internal.Texts;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Any array, list or grid, read as rows of cells. It copies no cell, and its rows may differ in length. */
public final class Board {
    private static final int MAX_TEXT = 40;
    private static final List<Face> NULL_ROW = List.of(Face.label("null"));

    private final List<List<?>> rows;
    private final int columns;
    private final boolean isSequence;

    private Board(List<List<?>> rows, boolean isSequence) {
        this.rows = rows;
        this.columns = rows.stream().mapToInt(List::size).max().orElse(0);
        this.isSequence = isSequence;
    }

    /** Returns a lazy board, which computes a cell each time it is read. */
    public static Board of(int rows, int columns, IntFunction<IntFunction<?>> cellsOfRow) {
        return new Board(computed(rows, row -> computed(columns, cellsOfRow.apply(row))), false);
    }

    /** Returns a grid as a board, with {@link Face#EMPTY} in its empty cells. */
    public static Board of(Grid grid) {
        return of(
                grid.rows(),
                grid.columns(),
                row -> column -> grid.isEmpty(row, column) ? Face.EMPTY : grid.get(row, column));
    }

    /** Reads a grid, an array or a list. One whose items are arrays or lists has a row for each; any other has one. */
    public static Optional<Board> read(@Nullable Object value) {
        if (value instanceof Grid grid) {
            return Optional.of(of(grid));
        }
        boolean isArrayOfArrays =
                value instanceof Object[] && value.getClass().getComponentType().isArray();
        return itemsOf(value)
                .map(items -> isArrayOfArrays
                                || firstOf(items).flatMap(Board::itemsOf).isPresent()
                        ? new Board(computed(items.size(), row -> rowOf(items.get(row))), false)
                        : new Board(List.of(items), true));
    }

    private static List<?> rowOf(@Nullable Object item) {
        return item == null ? NULL_ROW : itemsOf(item).orElseGet(() -> List.of(item));
    }

    /** Returns the items of an array or a list, as a list that is quick to index. */
    public static Optional<List<?>> itemsOf(@Nullable Object value) {
        if (value instanceof int[] numbers) {
            return Optional.of(computed(numbers.length, index -> numbers[index])); // Reflection is too slow here.
        }
        if (value != null && value.getClass().isArray()) {
            return Optional.of(computed(Array.getLength(value), index -> Array.get(value, index)));
        }
        if (value instanceof LinkedList<?> list) {
            return Optional.of(new ArrayList<>(list));
        }
        return value instanceof List<?> list ? Optional.of(list) : Optional.empty();
    }

    /** Returns the first item that is not null, which decides how the others are read. */
    public static Optional<Object> firstOf(List<?> items) {
        for (Object item : items) {
            if (item != null) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    /** Returns a lazy list, which computes an item each time it is read. */
    public static <T> List<T> computed(int size, IntFunction<? extends T> item) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return item.apply(Objects.checkIndex(index, size));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** Returns this board with each cell replaced as it is read. */
    public Board map(Function<@Nullable Object, @Nullable Object> replace) {
        return new Board(Lists.transform(rows, row -> Lists.transform(row, replace::apply)), isSequence);
    }

    /** Returns the number of rows. */
    public int rows() {
        return rows.size();
    }

    /** Returns the length of the longest row. */
    public int columns() {
        return columns;
    }

    /** Returns whether it was read from something with one dimension. */
    public boolean isSequence() {
        return isSequence;
    }

    /** Returns the cells of a row. */
    public List<?> row(int row) {
        return rows.get(row);
    }

    /** Returns whether this row is null, and so has a label in place of cells. */
    public boolean isNull(int row) {
        return NULL_ROW.equals(rows.get(row));
    }

    /** Returns what a cell holds, or {@link Face#BLANK} where there is no cell. */
    public @Nullable Object at(int row, int column) {
        List<?> cells = row >= 0 && row < rows.size() ? rows.get(row) : List.of();
        return column >= 0 && column < cells.size() ? cells.get(column) : Face.BLANK;
    }

    /** Returns "3×4". */
    public String size() {
        return rows() + "×" + columns;
    }

    /** Returns one line for each row, with the columns aligned and a dot for an empty cell. */
    public String text() {
        int width = rows.stream()
                .flatMap(List::stream)
                .mapToInt(cell -> textOf(cell).length())
                .max()
                .orElse(0);
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> Strings.padStart(textOf(cell), width, ' '))
                        .collect(joining(" ")))
                .collect(joining("\n"));
    }

    /** Returns a cell as plain text. */
    public static String textOf(@Nullable Object cell) {
        String text = cell instanceof Face face ? face.text() : Texts.of(cell, MAX_TEXT);
        return text.isEmpty() || text.equals("\0") ? "." : text;
    }
}

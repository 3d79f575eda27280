package gridwalk.view.internal.table;

import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.view.internal.paint.Board;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Adapts a value to rows of cells. The rows are views, so a large value is not copied. */
final class Rows {
    private static final String WHAT_HAS_ROWS =
            "a Table, a Grid, or a list or array of records, of rows or of values for a CSV file; see Show.table";

    private Rows() {}

    /** A table's first row holds its headings. A plain list or array is one column. */
    static List<List<?>> of(Object value) {
        if (value instanceof Table table) {
            return Board.computed(table.rowCount() + 1, row -> row == 0 ? table.columnNames() : cells(table, row - 1));
        }
        if (value instanceof Column<?> column) {
            return of(Table.create("", column));
        }
        if (value instanceof Grid grid) {
            return Board.computed(grid.rows(), row -> cells(grid, row));
        }
        if (!isSequence(value)) {
            throw Require.broken("the value's type", value.getClass().getSimpleName(), WHAT_HAS_ROWS);
        }
        List<?> items = items(value);
        if (!items.isEmpty() && items.get(0) instanceof Record) {
            return of(RecordTable.of(items));
        }
        return Board.computed(items.size(), row -> cellsOfItem(items.get(row)));
    }

    private static List<?> cells(Table table, int row) {
        return Board.computed(table.columnCount(), column -> Columns.valueAt(table.column(column), row));
    }

    private static List<?> cells(Grid grid, int row) {
        return Board.computed(grid.columns(), column -> grid.isEmpty(row, column) ? "." : grid.get(row, column));
    }

    private static List<?> cellsOfItem(@Nullable Object item) {
        if (item instanceof Grid || item instanceof Table) {
            throw Require.broken("an item's type", item.getClass().getSimpleName(), "a row or a value for a CSV file");
        }
        return item != null && isSequence(item) ? items(item) : Collections.singletonList(item);
    }

    private static boolean isSequence(Object value) {
        return value instanceof Collection || value.getClass().isArray();
    }

    private static List<?> items(Object sequence) {
        return sequence instanceof Collection<?> items
                ? new ArrayList<>(items)
                : Board.computed(Array.getLength(sequence), index -> Array.get(sequence, index));
    }
}

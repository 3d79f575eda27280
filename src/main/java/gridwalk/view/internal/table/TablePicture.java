package gridwalk.view.internal.table;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Html;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Draws a tablesaw table, or the two ends of a long one. */
public final class TablePicture {
    private static final int MAX_ROWS = 15;
    private static final int HEAD = 8;
    private static final int TAIL = 3;
    private static final int MAX_FOLDED = 2500;
    private static final int MAX_COLUMNS = 16;
    private static final int MAX_CELL = 60;

    private TablePicture() {}

    public static Drawing draw(Table table) {
        return draw(table, table.rowCount());
    }

    /** Tabulates only the rows that will be seen, since a survey's list can have millions. */
    public static Drawing drawRecords(List<?> records) {
        int count = records.size();
        List<?> ends = count <= MAX_FOLDED + TAIL
                ? records
                : Stream.<Object>concat(
                                records.subList(0, MAX_FOLDED).stream(), records.subList(count - TAIL, count).stream())
                        .toList();
        return draw(RecordTable.of(ends), count);
    }

    /** Draws a table that stands for {@code count} rows, and holds at least the two ends of them. */
    private static Drawing draw(Table table, int count) {
        List<Column<?>> columns = table.columns().stream().limit(MAX_COLUMNS).toList();
        List<List<String>> rows = new ArrayList<>();
        rows.add(columns.stream()
                .map(column -> Words.shortened(column.name(), MAX_CELL))
                .toList());
        IntStream.range(0, count <= MAX_ROWS ? count : HEAD).forEach(row -> rows.add(cells(columns, row)));
        if (count > MAX_ROWS) {
            rows.add(Collections.nCopies(columns.size(), "⋮"));
            IntStream.range(table.rowCount() - TAIL, table.rowCount()).forEach(row -> rows.add(cells(columns, row)));
        }
        String name = table.name() == null || table.name().isBlank()
                ? ""
                : Words.shortened(table.name().strip(), 200) + ": ";
        String title = name
                + Words.count(count, "row")
                + (table.columnCount() > MAX_COLUMNS
                        ? ", the first " + MAX_COLUMNS + " of " + table.columnCount() + " columns"
                        : "");
        String html =
                "<div style=\"overflow-x:auto\"><table style=\"margin:0;font-size:16px;table-layout:auto\"><thead>"
                        + html("th", rows.get(0)) + "</thead><tbody>"
                        + rows.stream().skip(1).map(row -> html("td", row)).collect(joining())
                        + "</tbody></table></div>" + (count > MAX_ROWS ? folded(rows.get(0), columns, count) : "");
        String text = rows.stream().map(row -> String.join(" | ", row)).collect(joining("\n"));
        return Drawing.stack(Drawing.of(title), new Drawing(html, text, TableFigure.of(rows)));
    }

    /** The rows are aligned text, which takes a tenth of the room of a table's markup. */
    private static String folded(List<String> headings, List<Column<?>> columns, int count) {
        int shown = Math.min(count, MAX_FOLDED);
        List<List<String>> rows = new ArrayList<>(List.of(headings));
        IntStream.range(0, shown).forEach(row -> rows.add(cells(columns, row)));
        int[] widths = IntStream.range(0, columns.size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        String text = rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> Strings.padStart(row.get(column), widths[column], ' '))
                        .collect(joining(" ")))
                .collect(joining("\n"));
        return Html.folded(
                (shown == count ? "All " : "The first ") + Words.count(shown, "row"), Html.scrolling(text, 900));
    }

    private static List<String> cells(List<Column<?>> columns, int row) {
        return columns.stream()
                .map(column -> Words.shortened(Objects.toString(Columns.valueAt(column, row), ""), MAX_CELL))
                .toList();
    }

    private static String html(String tag, List<String> cells) {
        return cells.stream()
                .map(cell -> "<" + tag + " style=\"padding:3px 12px\">" + Html.escape(cell) + "</" + tag + ">")
                .collect(joining("", "<tr>", "</tr>"));
    }
}

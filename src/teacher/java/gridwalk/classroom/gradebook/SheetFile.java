package gridwalk.classroom.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.ibm.icu.text.CharsetDetector;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import gridwalk.view.internal.table.Csv;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * A CSV file whose cells can be replaced while every other byte stays. A CSV library would write the whole file anew in
 * its own style, so this remembers where each cell is.
 */
final class SheetFile {
    /** A cell's text, and the span that it takes in the file with its quotes. */
    record Cell(String text, int start, int end) {}

    /** One row of the sheet, with the number that a spreadsheet shows beside it. */
    record Row(int number, List<Cell> cells) {
        int width() {
            return cells.size();
        }

        /** Returns the text in a column, which is empty if the row is too short. */
        String get(int column) {
            return column < cells.size() ? cells.get(column).text().strip() : "";
        }
    }

    /** This is Excel's limit on columns. */
    private static final int MAX_COLUMNS = 16_384;

    private final Charset charset;
    private final String text;
    private final char delimiter;
    private final List<Row> rows = new ArrayList<>();

    SheetFile(byte[] bytes) {
        this.charset =
                Charset.forName(new CharsetDetector().setText(bytes).detect().getName());
        this.text = new String(bytes, charset);
        if (text.indexOf(0) >= 0 || !Arrays.equals(text.getBytes(charset), bytes)) {
            throw new IllegalArgumentException("it is not text; export the sheet as CSV");
        }
        this.delimiter = delimiterOf(text);
        // The parser knows one kind of line end. This copy has only that kind, and every character keeps its position.
        String plain = text.replace('\r', '\n');
        int position = text.startsWith(Csv.BYTE_ORDER_MARK) ? 1 : 0;
        for (String[] values : parserFor(delimiter).parseAll(new StringReader(plain.substring(position)))) {
            position = addRow(values, plain, position);
        }
    }

    private static CsvParser parserFor(char delimiter) {
        CsvParserSettings settings = new CsvParserSettings();
        settings.getFormat().setDelimiter(delimiter);
        settings.getFormat().setLineSeparator("\n");
        settings.setCommentProcessingEnabled(false);
        settings.trimValues(false);
        settings.setNullValue("");
        settings.setEmptyValue("");
        settings.setMaxCharsPerColumn(-1);
        settings.setMaxColumns(MAX_COLUMNS);
        return new CsvParser(settings);
    }

    private static char delimiterOf(String text) {
        CsvParserSettings settings = new CsvParserSettings();
        settings.detectFormatAutomatically(',', ';', '\t');
        CsvParser parser = new CsvParser(settings);
        parser.beginParsing(new StringReader(text));
        return parser.getDetectedFormat().getDelimiter();
    }

    /** Finds a row's values in the text after a position, and returns where the row ends. */
    private int addRow(String[] values, String plain, int after) {
        int start = CharMatcher.isNot('\n').indexIn(plain, after);
        int lineEnds = (int) text.substring(after, start).lines().count();
        int number = (rows.isEmpty() ? 1 : rows.get(rows.size() - 1).number()) + lineEnds;
        List<Cell> cells = new ArrayList<>();
        int end = start;
        for (String value : values) {
            String written = plain.startsWith("\"", start) ? '"' + value.replace("\"", "\"\"") + '"' : value;
            if (!plain.startsWith(written, start)) {
                throw new IllegalArgumentException("row " + number + " has a quotation mark out of place");
            }
            cells.add(new Cell(value, start, start + written.length()));
            end = start + written.length();
            while (plain.startsWith(" ", end)) { // Spaces may follow a closing quote.
                end++;
            }
            start = end + 1;
        }
        rows.add(new Row(number, cells));
        return end;
    }

    /** Returns the rows that are not blank, the header first. */
    List<Row> rows() {
        return rows.stream()
                .filter(row ->
                        row.cells().stream().anyMatch(cell -> !cell.text().isBlank()))
                .toList();
    }

    char delimiter() {
        return delimiter;
    }

    /** Returns the file with numbers in some cells. */
    byte[] with(Map<Cell, String> numbers) {
        StringBuilder filled = new StringBuilder(text);
        numbers.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(comparingInt(Cell::start).reversed()))
                .forEach(entry -> {
                    Cell cell = entry.getKey();
                    filled.replace(cell.start(), cell.end(), written(cell, entry.getValue(), delimiter));
                });
        return filled.toString().getBytes(charset);
    }

    /** Returns some rows and columns of the file, with numbers in some cells, in UTF-8 and with commas for tabs. */
    byte[] excerpt(List<Row> kept, List<Integer> columns, Map<Cell, String> numbers) {
        char separator = delimiter == '\t' ? ',' : delimiter;
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        return kept.stream()
                .map(row -> columns.stream()
                        .map(column -> column < row.width() ? row.cells().get(column) : null)
                        .map(cell ->
                                cell == null ? "" : written(cell, numbers.getOrDefault(cell, cell.text()), separator))
                        .collect(joining(String.valueOf(separator), "", lineEnd)))
                .collect(joining("", text.startsWith(Csv.BYTE_ORDER_MARK) ? Csv.BYTE_ORDER_MARK : "", ""))
                .getBytes(UTF_8);
    }

    /** A value is quoted if its cell was, or if it must be. */
    private String written(Cell cell, String value, char separator) {
        boolean isQuoted = text.startsWith("\"", cell.start()) || value.indexOf(separator) >= 0 || value.contains("\"");
        return isQuoted ? '"' + value.replace("\"", "\"\"") + '"' : value;
    }
}

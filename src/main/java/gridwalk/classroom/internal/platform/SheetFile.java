package gridwalk.classroom.internal.platform;

import static java.util.Comparator.comparingInt;

import com.google.common.base.CharMatcher;
import com.ibm.icu.text.CharsetDetector;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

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
        int start = text.startsWith("\uFEFF") ? 1 : 0;
        CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
        try {
            format.parse(new StringReader(text.substring(start))).forEach(record -> add(record, start));
        } catch (IOException | UncheckedIOException e) {
            throw new IllegalArgumentException("row " + (rows.size() + 1) + " has a quotation mark out of place", e);
        }
    }

    private static char delimiterOf(String text) {
        CsvParserSettings settings = new CsvParserSettings();
        settings.detectFormatAutomatically(',', ';', '\t');
        CsvParser parser = new CsvParser(settings);
        parser.beginParsing(new StringReader(text));
        return parser.getDetectedFormat().getDelimiter();
    }

    /** The parser says where a row begins. A quoted cell is longer than its text by its quotation marks. */
    private void add(CSVRecord record, int offset) {
        List<Cell> cells = new ArrayList<>();
        int start = offset + (int) record.getCharacterPosition();
        for (String value : record) {
            int quotes = text.startsWith("\"", start) ? 2 + CharMatcher.is('"').countIn(value) : 0;
            int end = start + value.length() + quotes;
            cells.add(new Cell(value, start, end));
            start = text.indexOf(delimiter, end) + 1;
        }
        rows.add(new Row(rows.size() + 1, cells));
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

    /** Returns the file with numbers in some cells. A number is quoted if its cell was, or if it must be. */
    byte[] with(Map<Cell, String> numbers) {
        StringBuilder filled = new StringBuilder(text);
        numbers.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(comparingInt(Cell::start).reversed()))
                .forEach(entry -> {
                    Cell cell = entry.getKey();
                    String number = entry.getValue();
                    boolean isQuoted = text.startsWith("\"", cell.start()) || number.indexOf(delimiter) >= 0;
                    filled.replace(cell.start(), cell.end(), isQuoted ? '"' + number + '"' : number);
                });
        return filled.toString().getBytes(charset);
    }
}

package gridwalk.classroom.internal.platform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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

    private static final String QUOTED = "\"((?:[^\"]++|\"\")*+)\"";

    private static final CharMatcher SEPARATORS = CharMatcher.anyOf(",;\t");

    private final Charset charset;
    private final String text;
    private final char delimiter;
    private final List<Row> rows = new ArrayList<>();

    SheetFile(byte[] bytes) {
        this.charset = charsetOf(bytes);
        this.text = new String(bytes, charset);
        if (text.indexOf(0) >= 0 || !Arrays.equals(text.getBytes(charset), bytes)) {
            throw new IllegalArgumentException("it is not text; export the sheet as CSV");
        }
        String header = text.replaceAll(QUOTED, "")
                .lines()
                .filter(SEPARATORS::matchesAnyOf)
                .findFirst()
                .orElse("");
        this.delimiter = Stream.of(',', ';', '\t')
                .max(comparingInt(candidate -> CharMatcher.is(candidate).countIn(header)))
                .orElseThrow();
        parse();
    }

    /** Latin-1 stands in for any older encoding, since it gives every byte back as it came. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE))) {
            return UTF_16LE;
        }
        if (bytes.length >= 2 && (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF))) {
            return UTF_16BE;
        }
        return Utf8.isWellFormed(bytes) ? UTF_8 : ISO_8859_1;
    }

    private void parse() {
        Matcher field = Pattern.compile("(%s|(?!\")[^%s\r\n]*+)(%<s|\r\n?|\n|\\z)".formatted(QUOTED, delimiter))
                .matcher(text);
        List<Cell> cells = new ArrayList<>();
        for (int at = text.startsWith("\uFEFF") ? 1 : 0; at < text.length() || !cells.isEmpty(); at = field.end()) {
            if (!field.region(at, text.length()).lookingAt()) {
                throw new IllegalArgumentException("row " + (rows.size() + 1) + " has a quotation mark out of place");
            }
            String value =
                    field.group(2) == null ? field.group(1) : field.group(2).replace("\"\"", "\"");
            cells.add(new Cell(value, field.start(1), field.end(1)));
            if (!field.group(3).equals(String.valueOf(delimiter))) {
                rows.add(new Row(rows.size() + 1, List.copyOf(cells)));
                cells.clear();
            }
        }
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

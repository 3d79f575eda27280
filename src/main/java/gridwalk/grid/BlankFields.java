package gridwalk.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads spreadsheet text, such as CSV, that has blank fields among its numbers. Each blank field is an empty cell, even
 * in a row that is all blank or at the end of a row.
 */
final class BlankFields {
    private static final List<String> SEPARATORS = List.of("|", ";", "\t", ",");

    private BlankFields() {}

    /**
     * Returns the rows with a dot in each blank field, unless they differ in their count of fields, or the blanks
     * are only a margin.
     *
     * @param rows the text's rows that are neither blank nor titles
     */
    static Optional<List<String>> dotted(List<String> rows, String text) {
        return SEPARATORS.stream()
                .filter(separator -> rows.stream().allMatch(row -> row.contains(separator)))
                .findFirst()
                .filter(separator -> rows.stream()
                                .map(row -> fields(row, separator).size())
                                .distinct()
                                .count()
                        == 1)
                .flatMap(separator -> sheet(rows, text, separator));
    }

    private static Optional<List<String>> sheet(List<String> rows, String text, String separator) {
        List<String> blankRow =
                fields(rows.get(0), separator).stream().map(field -> "").toList();
        Set<String> filledRows = Set.copyOf(rows);
        List<String> all = GridText.limited(GridText.lines(text)
                .filter(line ->
                        filledRows.contains(line) || fields(line, separator).equals(blankRow)));
        boolean isSquare = all.size() == blankRow.size();
        int[] first = filledColumns(fields(rows.get(0), separator)).toArray();
        boolean isSolid = first.length > 0
                && first[first.length - 1] - first[0] + 1 == first.length
                && rows.stream()
                        .allMatch(row -> Arrays.equals(
                                first, filledColumns(fields(row, separator)).toArray()));
        // A solid block that is square is the grid, wherever in the sheet it lies. One cell is no such block.
        if (isSolid && (!isSquare || (first.length == rows.size() && rows.size() > 1))) {
            return Optional.empty();
        }
        requireNoLabels(all, separator);

        // A square sheet is kept whole. Any other loses the blank rows and columns at its edges.
        List<String> kept = new ArrayList<>(all);
        while (!isSquare && kept.size() > 1 && fields(kept.get(0), separator).equals(blankRow)) {
            kept.remove(0);
        }
        while (!isSquare
                && kept.size() > 1
                && fields(kept.get(kept.size() - 1), separator).equals(blankRow)) {
            kept.remove(kept.size() - 1);
        }
        var used = kept.stream()
                .flatMapToInt(row -> filledColumns(fields(row, separator)))
                .summaryStatistics();
        boolean keepsEveryColumn = isSquare || kept.size() == blankRow.size() || used.getCount() == 0;
        int left = keepsEveryColumn ? 0 : used.getMin();
        int right = keepsEveryColumn ? blankRow.size() : used.getMax() + 1;
        return Optional.of(kept.stream()
                .map(row -> withDots(fields(row, separator).subList(left, right)))
                .toList());
    }

    private static IntStream filledColumns(List<String> fields) {
        return IntStream.range(0, fields.size())
                .filter(column -> !fields.get(column).isEmpty());
    }

    private static String withDots(List<String> fields) {
        return String.join(
                "|",
                fields.stream()
                        .map(field -> field.isEmpty() ? GridParser.EMPTY : field)
                        .toList());
    }

    /** Rejects a table saved by pandas or R with its labels: a blank corner, and indexes along the top and side. */
    private static void requireNoLabels(List<String> rows, String separator) {
        List<String> top = fields(rows.get(0), separator);
        List<String> side =
                rows.stream().map(row -> fields(row, separator).get(0)).toList();
        if (IntStream.of(0, 1).anyMatch(first -> isLabels(top, first) && isLabels(side, first))) {
            throw new IllegalArgumentException("row 0, column 0 (counting from 0) is blank, and the numbers beside and"
                    + " below it count up, as labels do. Delete them, or type a dot in that cell");
        }
    }

    private static boolean isLabels(List<String> fields, int first) {
        return fields.size() > 1
                && IntStream.range(0, fields.size())
                        .allMatch(index -> fields.get(index).equals(index == 0 ? "" : "" + (first + index - 1)));
    }

    /** Splits a row into fields. The bars at the two ends of a Markdown row are not separators. */
    private static List<String> fields(String row, String separator) {
        String inner = separator.equals("|") ? row.strip().replaceFirst("^\\|(.*)\\|$", "$1") : row;
        String[] fields = inner.split(Pattern.quote(separator), GridParser.MAX_CELLS + 1);
        return Stream.of(fields).map(GridParser::unquoted).toList();
    }
}

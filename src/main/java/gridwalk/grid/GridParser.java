package gridwalk.grid;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses a grid's text, one row's cells at a time. It rejects ambiguous input instead of guessing. */
final class GridParser {
    static final int MAX_LENGTH = 8_000_000;

    static final int MAX_TITLES = 3;

    /** Normalising a text holds up to four copies of it, at two bytes a character. */
    private static final long BYTES_PER_CHARACTER = 8;

    /** The most fields that a row is split into. It is above a grid's side, to allow for leading blank fields. */
    static final int MAX_CELLS = 2 * Grid.MAX_SIDE;

    static final String EMPTY = ".";
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?[0-9]{1,20}(?:[.,][0-9]{0,20})?(?:[eE][+-]?[0-9]{1,2})?");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}");
    private static final Pattern MISSING = Pattern.compile("(?i)#?n[/.]?a\\.?|<na>|nan|null|none|#\\w+[!?]");
    private static final Pattern WORD = Pattern.compile("\\p{L}++");
    private static final Pattern JULIA_SIZE = Pattern.compile("\\s*+([0-9]++[×x][0-9]++) (?:Matrix|Array)\\{.*");

    private GridParser() {}

    static Grid parse(String text) {
        Require.between("the length of the text", text.length(), 0, MAX_LENGTH);
        Require.room("reading this text", BYTES_PER_CHARACTER * text.length());
        List<String> lines = GridText.rows(text);
        int first = 0;
        int end = lines.size() > 1 && isCaption(lines.get(lines.size() - 1)) ? lines.size() - 1 : lines.size();
        while (first < Math.min(MAX_TITLES, end - 1) && isTitle(lines.get(first), lines.get(end - 1))) {
            first++;
        }
        if (first == end) {
            throw new IllegalArgumentException("the text is empty, but a grid needs at least one number");
        }
        List<String> rows = lines.subList(first, end);
        Grid grid = read(BlankFields.dotted(rows, text).orElse(rows));
        Matcher promised = JULIA_SIZE.matcher(lines.get(0));
        String size = grid.rows() + "×" + grid.columns();
        if (promised.matches() && !promised.group(1).replace('x', '×').equals(size)) {
            throw Require.broken("the grid's size", size, promised.group(1) + ", as its first line says");
        }
        return grid;
    }

    /** A line that has a number and as many cells as a row is a row with a mistake in it, not a title. */
    private static boolean isTitle(String line, String someRow) {
        List<String> cells =
                cells(line).stream().filter(cell -> !cell.isEmpty()).toList();
        long numbers = cells.stream().filter(NUMBER.asMatchPredicate()).count();
        boolean isRowOfNumbers = Stream.of(line.split("[\\s,;|]+", MAX_CELLS))
                        .filter(NUMBER.asMatchPredicate())
                        .count()
                > WORD.matcher(line).results().count();
        boolean isAsWide = cells.size() == cells(someRow).size()
                || (separatorsIn(someRow) > 0 && separatorsIn(line) == separatorsIn(someRow) && cells.size() > 1);
        return WORD.matcher(line).find()
                && !isRowOfNumbers
                && cells.stream().noneMatch(MISSING.asMatchPredicate())
                && (numbers == 0 || !isAsWide);
    }

    private static long separatorsIn(String line) {
        return line.chars().filter(letter -> "|;\t,".indexOf(letter) >= 0).count();
    }

    /** Gridwalk prints a sentence such as "Magic squares found: 8" under a grid. */
    private static boolean isCaption(String line) {
        return line.matches("\\p{L}[\\p{L} ,-]*+: .*")
                && WORD.matcher(line).results().count() >= 3;
    }

    /**
     * Splits a row at its bars if it has any, and otherwise at semicolons, tabs, commas or spaces, in that order. Blank
     * cells at its end are dropped, and those at its start kept.
     */
    private static List<String> cells(String line) {
        int end = line.length();
        while (end > 0 && " \t,;|".indexOf(line.charAt(end - 1)) >= 0) {
            end--;
        }
        String row = line.substring(0, end);
        String[] cells = Stream.of("|", ";", "\t", ",")
                .filter(separator -> row.stripLeading().contains(separator))
                .findFirst()
                .map(separator -> row.split(Pattern.quote(separator), MAX_CELLS + 1))
                .orElseGet(() -> row.strip().split("\\s+", MAX_CELLS + 1));
        if (cells.length > MAX_CELLS) {
            throw Require.broken(
                    "the length of a row",
                    "more than " + Words.count(MAX_CELLS),
                    "at most " + Words.count(Grid.MAX_SIDE));
        }
        List<String> bare =
                new ArrayList<>(Arrays.stream(cells).map(GridParser::unquoted).toList());
        while (!bare.isEmpty() && bare.get(bare.size() - 1).isEmpty()) {
            bare.remove(bare.size() - 1);
        }
        return bare;
    }

    static String unquoted(String cell) {
        String text = cell.strip();
        boolean isQuoted = text.length() >= 2 && text.startsWith("\"") && text.endsWith("\"");
        return isQuoted ? text.substring(1, text.length() - 1).strip() : text;
    }

    private static Grid read(List<String> rows) {
        Require.between("the number of rows", rows.size(), 1, Grid.MAX_SIDE);
        // A Markdown table, or cells copied from the middle of a sheet, start every row with the same blanks.
        // The rows are split again below, since all the cells of a large grid at once would fill a small heap.
        int margin = rows.stream()
                .mapToInt(row ->
                        (int) cells(row).stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
        int columns = Require.between("the length of row 0", cells(rows.get(0)).size() - margin, 1, Grid.MAX_SIDE);
        int[] numbers = Grid.newCells(rows.size() * columns);
        BitSet empty = new BitSet();
        for (int row = 0; row < rows.size(); row++) {
            List<String> cells = cells(rows.get(row)).stream().skip(margin).toList();
            for (int column = 0; column < Math.min(columns, cells.size()); column++) {
                if (cells.get(column).equals(EMPTY) || cells.get(column).isEmpty()) {
                    empty.set(row * columns + column);
                } else {
                    numbers[row * columns + column] = number(cells, new Cell(row, column));
                }
            }
            if (cells.size() != columns) {
                throw fault(
                        new Cell(row, Math.min(columns, cells.size())),
                        (cells.size() < columns ? "is missing" : "is one too many") + ": this row has "
                                + Words.count(cells.size(), "cell") + ", but every row must have " + columns
                                + ", like row 0. Type a dot for a cell that is empty");
            }
        }
        return new Grid(columns, numbers, empty);
    }

    private static int number(List<String> row, Cell place) {
        String text = row.get(place.column());
        if (!NUMBER.matcher(text).matches()) {
            throw fault(place, "is " + quoted(text) + ", but it must be one whole number");
        }
        boolean splitThousands =
                place.column() > 0 && text.matches("0[0-9]{2}") && !row.get(0).matches("[0-9]{3}");
        if (splitThousands || MAYBE_THOUSANDS.matcher(text).matches()) {
            throw fault(
                    place,
                    "is " + quoted(text) + ", which may come from a thousands separator: write numbers without one");
        }
        try {
            return new BigDecimal(text.replace(',', '.')).intValueExact();
        } catch (ArithmeticException e) {
            throw fault(place, "is " + text + ", but it must be a whole number that fits in an int");
        }
    }

    private static IllegalArgumentException fault(Cell place, String cause) {
        return new IllegalArgumentException(place + " (counting from 0) " + cause);
    }

    static String quoted(String text) {
        return '"' + Words.shortened(text.strip(), 40) + '"';
    }
}

package gridwalk.grid;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the rows in a grid's text, whichever way they were marked out. {@link GridParser} reads their cells. */
final class GridText {
    /** The most lines that a text may have: a grid's rows, its titles and its caption. */
    private static final int MAX_LINES = Grid.MAX_SIDE + GridParser.MAX_TITLES + 1;

    private static final String OPEN = "[\\[{(]";

    /** What code puts before a literal: {@code int[][] a = new int[][]}, {@code a = np.array}. */
    private static final Pattern DECLARATION = Pattern.compile(
            "\\A\\s*+(?:[\\w\\[\\] ]++=\\s*+)?(?:new \\w++ *+\\[] *+(?:\\[])?|(?:\\w++\\.)?array)?\\s*+(?=" + OPEN
                    + ")");

    private static final Pattern INNERMOST = Pattern.compile(OPEN + "([^\\[\\]{}()]*+)[\\]})]");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\s,;\\[\\]{}()]*+");
    private static final Pattern QUOTED = Pattern.compile("[\"']([-\\d. ]++)[\"']");
    private static final Pattern SPACED_NUMBERS = Pattern.compile("[\\d.] ++[-\\d.]");
    private static final Pattern JOINED_NUMBERS = Pattern.compile("[\\d.][ \\t,]++[-\\d.]");
    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    /** A line of only separators, or the rule under a Markdown table's first row. */
    private static final Pattern BLANK = Pattern.compile("[\\s,;\"]*+|(?=.*\\|)(?=.*--)[\\s|:-]*+");

    /** The opening or closing line of a Markdown code fence. */
    private static final Pattern FENCE = Pattern.compile("\\A\\s*+```[a-z]*+ *+\\R|(?m)^```\\s*+\\z");

    private GridText() {}

    /** Returns the rows that are not blank, with any titles among them. */
    static List<String> rows(String text) {
        return limited(lines(text).filter(row -> !BLANK.matcher(row).matches()));
    }

    /** Returns the rows, blank or not. */
    static Stream<String> lines(String text) {
        String plain = FENCE.matcher(text.replace("\uFEFF", ""))
                .replaceAll("")
                .replaceAll("[\\p{Zs}&&[^ ]]", " ")
                .replace('\u2212', '-')
                .replace('\u2013', '-')
                .replace('\u201C', '"')
                .replace('\u201D', '"');
        Matcher declaration = DECLARATION.matcher(plain);
        return declaration.find() ? bracketed(plain.substring(declaration.end())) : unbracketed(plain, false);
    }

    /** Throws as soon as there are too many rows, since millions of short rows would fill a small heap. */
    static List<String> limited(Stream<String> rows) {
        List<String> kept = rows.limit(MAX_LINES + 1).toList();
        if (kept.size() > MAX_LINES) {
            throw Require.broken(
                    "the number of rows",
                    "more than " + Words.count(MAX_LINES),
                    "at most " + Words.count(Grid.MAX_SIDE));
        }
        return kept;
    }

    /** Java's and Python's literals bracket each row. MATLAB's and TopCoder's have one pair round all the rows. */
    private static Stream<String> bracketed(String text) {
        long opened = text.chars().filter(letter -> "[{(".indexOf(letter) >= 0).count();
        long closed = text.chars().filter(letter -> "]})".indexOf(letter) >= 0).count();
        if (opened != closed) {
            throw new IllegalArgumentException(
                    "the text opens " + opened + " brackets and closes " + closed + ", but they must come in pairs");
        }
        String outside = INNERMOST.matcher(text).replaceAll("");
        if (!PUNCTUATION.matcher(outside).matches()) {
            throw new IllegalArgumentException(GridParser.quoted(outside.replaceAll("[\\s,;\\[\\]{}()]+", " "))
                    + " stands outside the rows' brackets, but everything must be inside them");
        }
        List<String> rows = limited(groups(INNERMOST, text));
        if (rows.size() == 1) {
            return unbracketed(rows.get(0), true);
        }
        for (int row = 0; row < rows.size(); row++) {
            Require.atLeast("the length of row " + row, rows.get(row).strip().length(), 1);
        }
        return rows.stream().map(row -> row.replaceAll("\\R", " "));
    }

    private static Stream<String> unbracketed(String text, boolean inBrackets) {
        if (PUNCTUATION.matcher(QUOTED.matcher(text).replaceAll("")).matches()
                && groups(QUOTED, text).anyMatch(SPACED_NUMBERS.asPredicate())) {
            return groups(QUOTED, text);
        }
        boolean isOneLine = text.strip().lines().skip(1).findAny().isEmpty();
        // On a lone line that has another separator between its numbers, a semicolon can only end a row.
        boolean semicolonsEndRows = inBrackets
                || (isOneLine
                        && !text.contains("/")
                        && JOINED_NUMBERS.matcher(text).find());
        Pattern rowEnd = Pattern.compile(semicolonsEndRows ? "[/;]" : "/");
        return LINE_BREAK.splitAsStream(text).flatMap(line -> {
            boolean isTitle = !inBrackets && !isOneLine && LETTER.matcher(line).find();
            return isTitle ? Stream.of(line) : rowEnd.splitAsStream(line);
        });
    }

    private static Stream<String> groups(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }
}

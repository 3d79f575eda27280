package gridwalk.grid;

import gridwalk.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the rows in a grid's text, whichever way they were marked out. {@link GridParser} reads their cells. */
final class GridText {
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
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    /** A line of only separators, or the rule under a Markdown table's first row. */
    private static final Pattern BLANK = Pattern.compile("[\\s,;\"]*+|(?=.*\\|)(?=.*--)[\\s|:-]*+");

    private GridText() {}

    /** Returns the rows that are not blank, with any titles among them. */
    static List<String> rows(String text) {
        String plain = text.replace("\uFEFF", "")
                .replaceAll("[\\p{Zs}&&[^ ]]", " ")
                .replaceAll("[\u2212\u2013]", "-")
                .replaceAll("[\u201C\u201D]", "\"");
        Matcher declaration = DECLARATION.matcher(plain);
        List<String> rows =
                declaration.find() ? bracketed(plain.substring(declaration.end())) : unbracketed(plain, false);
        return rows.stream().filter(row -> !BLANK.matcher(row).matches()).toList();
    }

    /** Java's and Python's literals have a pair of brackets for each row; MATLAB's and the contest's, one in all. */
    private static List<String> bracketed(String text) {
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
        List<String> rows = groups(INNERMOST, text);
        if (rows.size() == 1) {
            return unbracketed(rows.get(0), true);
        }
        for (int row = 0; row < rows.size(); row++) {
            Require.atLeast("the length of row " + row, rows.get(row).strip().length(), 1);
        }
        return rows.stream().map(row -> row.replaceAll("\\R", " ")).toList();
    }

    private static List<String> unbracketed(String text, boolean inBrackets) {
        List<String> strings = groups(QUOTED, text);
        if (PUNCTUATION.matcher(QUOTED.matcher(text).replaceAll("")).matches()
                && strings.stream().anyMatch(SPACED_NUMBERS.asPredicate())) {
            return strings;
        }
        // On a lone line that has another separator between its numbers, a semicolon can only end a row.
        boolean semicolonsEndRows = inBrackets
                || (text.strip().lines().count() == 1
                        && !text.contains("/")
                        && JOINED_NUMBERS.matcher(text).find());
        List<String> rows = new ArrayList<>();
        for (String line : text.split("\\R", -1)) {
            boolean isTitle = !inBrackets
                    && LETTER.matcher(line).find()
                    && text.strip().lines().skip(1).findAny().isPresent();
            rows.addAll(isTitle ? List.of(line) : List.of(line.split(semicolonsEndRows ? "[/;]" : "/", -1)));
        }
        return rows;
    }

    private static List<String> groups(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }
}

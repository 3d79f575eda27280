package gridwalk.cell.text;

import com.google.gson.Gson;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a cell's line magics. It leaves alone a {@code %} that is an operator, or is in a literal or a comment. */
final class LineMagics {
    /** How the Java for a magic begins. */
    static final String CALL = "gridwalk.cell.Evaluator.magic(";

    private static final Pattern MAGIC = Pattern.compile("%(?<name>\\w+).*");
    private static final Set<String> KNOWN = Set.of("load", "jars", "classpath", "maven", "mavenRepo", "exec");

    private LineMagics() {}

    /** Returns the cell with a call in place of each magic. Every line keeps its number. */
    static String toJava(String cell) {
        StringBuilder java = new StringBuilder();
        Matcher magic = MAGIC.matcher(cell);
        String previous = ";";
        int done = 0;
        for (Optional<Token> next = Token.first(cell, 0); next.isPresent(); next = Token.first(cell, done)) {
            Token token = next.get();
            String gap = cell.substring(done, token.start());
            boolean startsLine = done == 0 || gap.contains("\n");
            java.append(gap);
            if (magic.region(token.start(), cell.length()).lookingAt() && isMagic(magic, previous, startsLine)) {
                java.append(callOf(magic.group()));
                previous = ";";
                done = magic.end();
            } else {
                // Code that is copied from a web page or a slide is often indented with no-break spaces.
                boolean isSpace = token.is("\u00a0");
                java.append(isSpace ? " " : token.text());
                previous = isSpace ? previous : token.text();
                done = token.end();
            }
        }
        return java.append(cell, done, cell.length()).toString();
    }

    private static String callOf(String magic) {
        return CALL + new Gson().toJson(magic) + ");";
    }

    /** A remainder needs a value on its left. A brace or a parenthesis may end a value, or may precede a statement. */
    private static boolean isMagic(Matcher line, String previous, boolean startsLine) {
        boolean hasKnownName = KNOWN.contains(line.group("name"));
        boolean hasSemicolon = line.group().contains(";");
        return switch (previous) {
            case "=" -> hasKnownName;
            case ";", "{", "else" -> startsLine;
            case "}" -> startsLine && (hasKnownName || !hasSemicolon);
            case ")" -> startsLine && hasKnownName && !hasSemicolon;
            default -> false;
        };
    }
}

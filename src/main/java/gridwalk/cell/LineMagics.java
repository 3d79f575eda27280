package gridwalk.cell;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a cell's line magics. It leaves alone a {@code %} that is an operator, or is in a literal or a comment. */
public final class LineMagics {
    private static final Pattern MAGIC = Pattern.compile("%(?<name>\\w+).*");

    private final Predicate<String> isKnown;

    /** Takes the test of whether a line magic has a given name. */
    public LineMagics(Predicate<String> isKnown) {
        this.isKnown = isKnown;
    }

    /** Returns the cell with Java in place of each magic. Every line keeps its number. */
    public String replaceIn(String cell, UnaryOperator<String> toJava) {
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
                java.append(toJava.apply(magic.group()));
                previous = ";";
                done = magic.end();
            } else {
                java.append(token.text());
                previous = token.text();
                done = token.end();
            }
        }
        java.append(cell, done, cell.length());
        return java.toString();
    }

    /** A remainder needs a value on its left. A brace or a parenthesis may end a value, or may precede a statement. */
    private boolean isMagic(Matcher line, String previous, boolean startsLine) {
        boolean hasKnownName = isKnown.test(line.group("name"));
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

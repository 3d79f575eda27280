package gridwalk.cell.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, a literal or one punctuation character, in code that need not compile. A literal or a comment that is never
 * closed is a token too.
 *
 * @param start its position in the code
 */
public record Token(String text, int start) {
    private static final Pattern NEXT = Pattern.compile(String.join(
            "|",
            "(?<comment>//.*|/\\*(?s:.*?)\\*/)",
            "/\\*(?s:.*)",
            "\"\"\"(?s:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+(?:\"\"\")?",
            "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?",
            "'(?:[^'\\\\\\n]++|\\\\.)*+'?",
            "\\p{javaJavaIdentifierPart}+",
            "\\S"));

    /** Returns the tokens of some code, without its comments. */
    public static List<Token> allIn(String code) {
        List<Token> tokens = new ArrayList<>();
        for (Optional<Token> next = first(code, 0);
                next.isPresent();
                next = first(code, next.get().end())) {
            tokens.add(next.get());
        }
        return tokens;
    }

    /** Returns the first token from a position on. */
    public static Optional<Token> first(String code, int from) {
        Matcher next = NEXT.matcher(code).region(from, code.length());
        while (next.find()) {
            if (next.group("comment") == null) {
                return Optional.of(new Token(next.group(), next.start()));
            }
        }
        return Optional.empty();
    }

    /** Returns the position after it. */
    public int end() {
        return start + text.length();
    }

    /** Returns whether it is a name or a keyword. */
    public boolean isWord() {
        return Character.isJavaIdentifierStart(text.codePointAt(0));
    }

    /** Returns whether it has this text. */
    public boolean is(String other) {
        return text.equals(other);
    }
}

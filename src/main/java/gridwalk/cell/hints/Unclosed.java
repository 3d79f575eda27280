package gridwalk.cell.hints;

import gridwalk.cell.text.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Finds the bracket, comment or text block that some code leaves open. */
public final class Unclosed {
    private static final Map<String, String> CLOSERS = Map.of("{", "}", "(", ")", "[", "]");
    private static final String QUOTES = "\"\"\"";

    private Unclosed() {}

    /** Returns what to say of the first such fault, given the line of each position. */
    public static Optional<String> explain(String code, IntUnaryOperator lineAt) {
        Deque<Token> open = new ArrayDeque<>();
        Optional<Token> suspect = Optional.empty();
        for (Token token : Token.allIn(code)) {
            String text = token.text();
            if (text.startsWith("/*")) {
                return Optional.of(neverClosed("/*", "*/", lineAt.applyAsInt(token.start())));
            } else if (text.startsWith(QUOTES)
                    && !text.substring(QUOTES.length()).endsWith(QUOTES)) {
                return Optional.of(neverClosed(QUOTES, QUOTES, lineAt.applyAsInt(token.start())));
            } else if (CLOSERS.containsKey(text)) {
                open.push(token);
            } else if (CLOSERS.containsValue(text)) {
                if (open.isEmpty()) {
                    return Optional.of("The %s in line %d has nothing to close."
                            .formatted(text, lineAt.applyAsInt(token.start())));
                }
                Token opener = open.pop();
                if (!text.equals(CLOSERS.get(opener.text()))) {
                    return Optional.of("The %s in line %d is still open at the %s in line %d."
                            .formatted(
                                    opener.text(),
                                    lineAt.applyAsInt(opener.start()),
                                    text,
                                    lineAt.applyAsInt(token.start())));
                }
                // A brace that is set further left than its partner was probably meant for an outer one.
                if (suspect.isEmpty() && token.is("}") && indent(code, token) < indent(code, opener)) {
                    suspect = Optional.of(opener);
                }
            }
        }
        Token last = open.peek();
        if (last == null) {
            return Optional.empty();
        }
        return suspect.filter(brace -> last.is("{"))
                .map(brace -> "A } is missing. Is it the one for the { in line %d?"
                        .formatted(lineAt.applyAsInt(brace.start())))
                .or(() -> Optional.of(neverClosed(
                        last.text(), CLOSERS.getOrDefault(last.text(), ""), lineAt.applyAsInt(last.start()))));
    }

    private static String neverClosed(String opener, String closer, int line) {
        return "The %s in line %d is never closed: a %s is missing.".formatted(opener, line, closer);
    }

    private static int indent(String code, Token token) {
        String before = code.substring(code.lastIndexOf('\n', token.start()) + 1, token.start());
        return before.length() - before.stripLeading().length();
    }
}

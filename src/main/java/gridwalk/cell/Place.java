package gridwalk.cell;

import java.util.Optional;

/**
 * Where a snippet's source lies in its script's Java.
 *
 * @param end the position after it
 */
public record Place(Script script, int start, int end) {
    /** Returns the place before a script's first snippet. */
    static Place startOf(Script script) {
        return new Place(script, 0, 0);
    }

    /** Returns the place of the snippet that follows this one. */
    Optional<Place> next(String source) {
        String java = script.java();
        int found = java.indexOf(source, end);
        if (found >= 0) {
            return Optional.of(new Place(script, found, found + source.length()));
        }
        // JShell gives the last snippet a semicolon if it has none, and puts it before any closing comment.
        int last = java.length() + 1 - source.length();
        boolean isLast = Token.allIn(source).stream()
                .filter(token -> !token.is(";"))
                .allMatch(token -> java.startsWith(token.text(), last + token.start()));
        return last >= end && last < java.length() && isLast
                ? Optional.of(new Place(script, last, java.length()))
                : Optional.empty();
    }

    /** Returns the number in the script, from 1, of the line that has this position of the snippet. */
    public int lineAt(int position) {
        return script.lineAt(start + position);
    }

    /** Returns whether no code follows it. */
    boolean isLast() {
        return Token.allIn(script.java().substring(end)).stream().allMatch(token -> token.is(";"));
    }
}

package gridwalk.cell.text;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One import, declaration, statement, expression or magic of a script.
 *
 * @param line where it begins in the script, counted from 1
 * @param column how many characters of that line come before it
 * @param source its text, from its first token to its last
 * @param commented its text with the comments above it, and the one at the end of its last line
 * @param words the text of each token
 */
public record Fragment(
        Script script, int line, int column, String source, String commented, List<String> words, Syntax syntax) {

    /** What a fragment is. One that does not compile is what it most nearly is. */
    public enum Kind {
        MAGIC,
        PACKAGE,
        IMPORT,
        TYPE,
        METHOD,
        VARIABLE,
        STATEMENT,
        EXPRESSION,
        /** The rest of a script, from where it can no longer be cut into fragments. */
        MALFORMED
    }

    /** JShell ignores these at the top of a cell. */
    public static final Set<String> IGNORED_MODIFIERS = Set.of("public", "protected", "private", "static", "final");

    /** Returns the Java in a cell that is not being run. A cell magic such as {@code %%program} holds none. */
    public static List<Fragment> allIn(String cell) {
        return Splitter.split(new Script(cell, "the cell", null, true)).stream()
                .filter(fragment -> fragment.kind() != Kind.MAGIC && fragment.kind() != Kind.PACKAGE)
                .toList();
    }

    /** Returns what it is. */
    public Kind kind() {
        return syntax.kind();
    }

    /** Returns what it is, or would be if it were finished. */
    public Kind nearestKind() {
        return kind() == Kind.MALFORMED ? Syntax.parse(code()).kind() : kind();
    }

    /** Returns the names that it declares. */
    public List<String> names() {
        return syntax.names();
    }

    /** Returns whether it is a method or a type, which Java lets code use above its declaration. */
    public boolean isMember() {
        return kind() == Kind.METHOD || kind() == Kind.TYPE;
    }

    /** Returns whether {@code final} is among the modifiers that it begins with. */
    public boolean isFinal() {
        return words.stream().takeWhile(IGNORED_MODIFIERS::contains).anyMatch("final"::equals);
    }

    /** Returns whether both stand at one place in one script, whatever has been written in for the compiler. */
    public boolean isAt(Fragment other) {
        return line == other.line && column == other.column && script.equals(other.script);
    }

    /** Returns whether one of its tokens is this name. */
    public boolean mentions(String name) {
        return words.contains(name);
    }

    /** Returns its source, less the modifiers that mean nothing at the top of a cell. */
    public String code() {
        return withoutModifiers(source);
    }

    static String withoutModifiers(String code) {
        Optional<Token> token = Token.first(code, 0);
        while (token.isPresent() && IGNORED_MODIFIERS.contains(token.get().text())) {
            token = Token.first(code, token.get().end());
        }
        return token.map(first -> code.substring(first.start())).orElse("");
    }

    /** Returns the same fragment with other text for the compiler, which must keep every line in its place. */
    public Fragment withSource(String other) {
        return new Fragment(script, line, column, other, commented, words, syntax);
    }

    /** Returns the number in the script of the line that has this position of the source. */
    public int lineAt(int position) {
        return line
                + (int) source.chars()
                        .limit(Math.max(0, position))
                        .filter(c -> c == '\n')
                        .count();
    }

    /** Returns how many characters of its line come before this position of the source. */
    public int columnAt(int position) {
        int lineBreak = source.lastIndexOf('\n', position - 1);
        return lineBreak < 0 ? column + position : position - lineBreak - 1;
    }
}

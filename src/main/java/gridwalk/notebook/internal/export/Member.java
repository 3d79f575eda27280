package gridwalk.notebook.internal.export;

import gridwalk.notebook.internal.cells.Token;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.MethodSnippet;
import jdk.jshell.VarSnippet;

/**
 * A method, a type or a variable of the notebook, as a member of a class.
 *
 * @param source its text, with its comments
 */
record Member(String name, Kind kind, String source) {
    enum Kind {
        VARIABLE,
        TYPE,
        METHOD
    }

    private static final Pattern MODIFIERS =
            Pattern.compile("(?<annotations>(?:@(?!interface)[\\w.]+(?:\\([^)]*\\))?\\s+)*)"
                    + "(?<words>(?:(?:public|protected|private|static|final)\\s+)*)(?<inferred>var\\s)?");

    /** Makes the declaration static. A field cannot be a {@code var}, and Java before 25 wants {@code main} public. */
    static Member of(DeclarationSnippet snippet, String text) {
        Matcher start = MODIFIERS.matcher(text);
        if (!start.find(Token.first(text, 0).orElseThrow().start())) {
            throw new AssertionError("the pattern fits an empty text too");
        }
        Kind kind = kindOf(snippet);
        String words = start.group("words");
        boolean isMain = kind == Kind.METHOD && snippet.name().equals("main");
        String access = isMain ? "public " : words.replaceAll("(static|final)\\s+", "");
        String type = start.group("inferred") != null && snippet instanceof VarSnippet variable
                ? variable.typeName() + " "
                : "";
        String modifiers = access + "static " + (words.contains("final") ? "final " : "");
        return new Member(
                snippet.name(),
                kind,
                text.substring(0, start.end("annotations")) + modifiers + type + text.substring(start.end()));
    }

    private static Kind kindOf(DeclarationSnippet snippet) {
        if (snippet instanceof MethodSnippet) {
            return Kind.METHOD;
        }
        return snippet instanceof VarSnippet ? Kind.VARIABLE : Kind.TYPE;
    }

    boolean isMethod() {
        return kind == Kind.METHOD;
    }
}

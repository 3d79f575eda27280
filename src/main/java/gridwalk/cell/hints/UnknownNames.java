package gridwalk.cell.hints;

import gridwalk.cell.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis.Suggestion;

/** Explains a name that the compiler cannot find. */
final class UnknownNames {
    private final JShell shell;

    UnknownNames(JShell shell) {
        this.shell = shell;
    }

    /** Returns what to say of this name in a snippet's source. */
    String explain(String source, Token name) {
        boolean isMember = source.substring(0, name.start()).stripTrailing().endsWith(".");
        boolean isCall =
                Token.first(source, name.end()).filter(next -> next.is("(")).isPresent();
        // Tab completion lists what is in scope here: members, imports, and the notebook's declarations.
        List<String> offered =
                shell.sourceCodeAnalysis().completionSuggestions(source, name.start(), new int[1]).stream()
                        .map(Suggestion::continuation)
                        .toList();
        if (names(offered, !isCall).contains(name.text())
                && !names(offered, isCall).contains(name.text())) {
            return isCall
                    ? "Did you mean %s without the ( )? It is not a method.".formatted(name.text())
                    : "Did you mean %1$s( )? A call of the method %1$s needs its parentheses.".formatted(name.text());
        }
        List<String> candidates = new ArrayList<>(names(offered, isCall));
        if (!isMember && !isCall) {
            candidates.addAll(namesBefore(source, name));
        }
        Optional<String> question = Spelling.nearest(name.text(), candidates).map(" Did you mean %s?"::formatted);
        if (!isMember && isDropped(name.text())) {
            return name.text() + " is gone: its cell was changed and run again, and did not declare it this time."
                    + question.orElse("");
        }
        String otherwise = isMember
                ? " Press Tab after the dot to see what there is."
                : " Is it spelt as it was declared, has that cell been run, and is this inside the same braces?";
        return "Java finds no " + (isCall ? "method " : "") + name.text() + " here." + question.orElse(otherwise);
    }

    /** Completion ends a method's name with a parenthesis, and a package's with a dot. */
    private static List<String> names(List<String> offered, boolean ofMethods) {
        return offered.stream()
                .filter(text -> !text.endsWith(".") && text.contains("(") == ofMethods)
                .map(text -> text.replaceFirst("\\P{javaJavaIdentifierPart}.*", ""))
                .toList();
    }

    /** Completion misses many locals. They are among the earlier names that are neither members nor calls. */
    private static List<String> namesBefore(String source, Token name) {
        return Token.allIn(source.substring(0, name.start())).stream()
                .filter(token -> SourceVersion.isName(token.text()))
                .filter(token ->
                        !source.substring(0, token.start()).endsWith(".") && !source.startsWith("(", token.end()))
                .map(Token::text)
                .toList();
    }

    private boolean isDropped(String name) {
        return statusesOf(name).anyMatch(status -> status == Snippet.Status.DROPPED)
                && statusesOf(name).noneMatch(Snippet.Status::isActive);
    }

    private Stream<Snippet.Status> statusesOf(String name) {
        return shell.snippets()
                .filter(snippet -> snippet instanceof DeclarationSnippet declaration
                        && declaration.name().equals(name))
                .map(shell::status);
    }
}

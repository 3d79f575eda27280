package gridwalk.cell.hints;

import static java.util.stream.Collectors.joining;

import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Token;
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
public final class UnknownNames {
    private final JShell shell;
    private final ClassLoader libraries;

    /** Makes the explanations for a shell whose cells can use these libraries. */
    public UnknownNames(JShell shell, ClassLoader libraries) {
        this.shell = shell;
        this.libraries = libraries;
    }

    /** Returns what to say of a qualified name, at this position, whose first part javac took for a package. */
    String explainPackage(Fragment fragment, int position, String path) {
        Token first = Token.first(fragment.source(), position).orElseThrow();
        if (fragment.kind() != Fragment.Kind.IMPORT && !first.text().matches("javax?|org|com")) {
            return explain(fragment, first, "variable");
        }
        return importFromOwnClass(fragment)
                .orElse(
                        path.startsWith("java.")
                                ? "Java has no package " + path + ". Is it spelt right?"
                                : "No library in this notebook has the package " + path
                                        + ". If it is spelt right, add its library first: %jars its.jar for a file, or %maven group:artifact:version.");
    }

    private Optional<String> importFromOwnClass(Fragment fragment) {
        return shell.types()
                .filter(type -> fragment.kind() == Fragment.Kind.IMPORT && fragment.mentions(type.name()))
                .findFirst()
                .map(type ->
                        "Nothing can be imported from a notebook's own class. Delete this line, and write %s. before each of its members."
                                .formatted(type.name()));
    }

    /**
     * Returns what to say of a name in a fragment.
     *
     * @param symbol what javac was looking for, such as "class X", "variable x" or "method x(int)"
     */
    public String explain(Fragment fragment, Token name, String symbol) {
        String source = fragment.source();
        Optional<String> ofOwnClass = importFromOwnClass(fragment);
        if (ofOwnClass.isPresent()) {
            return ofOwnClass.get();
        }
        boolean isClass = symbol.startsWith("class");
        boolean isMember = source.substring(0, name.start()).stripTrailing().endsWith(".");
        boolean isCall = symbol.startsWith("method");
        String notFound = "Java finds no " + (isCall ? "method " : isClass ? "class " : "") + name.text() + " here.";

        Optional<String> missingImport =
                isMember || isCall || isDropped(name.text()) ? Optional.empty() : importFor(name.text());
        if (missingImport.isPresent()) {
            return notFound + missingImport.get();
        }
        // Tab completion lists what is in scope here: members, imports, and the notebook's declarations.
        List<String> offered =
                shell.sourceCodeAnalysis().completionSuggestions(source, name.start(), new int[1]).stream()
                        .map(Suggestion::continuation)
                        .toList();
        if (!isClass
                && names(offered, !isCall).contains(name.text())
                && !names(offered, isCall).contains(name.text())) {
            return isCall
                    ? "Did you mean %s without the ( )? It is not a method.".formatted(name.text())
                    : "Did you mean %1$s( )? A call of the method %1$s needs its parentheses.".formatted(name.text());
        }
        List<String> candidates = new ArrayList<>(names(offered, isCall));
        if (isClass) {
            candidates.addAll(names(offered, true)); // After new, a class is offered as its constructor.
        }
        if (!isMember && !isCall) {
            candidates.addAll(namesBefore(source, name));
        }
        if (!isClass && !isCall && !couldBeAClass(source, name)) {
            candidates.removeIf(candidate -> candidate.matches("\\p{Lu}.*\\p{Ll}.*"));
        }
        Optional<String> question = Spelling.nearest(name.text(), candidates).map(" Did you mean %s?"::formatted);
        if (!isMember && isDropped(name.text())) {
            return name.text() + " is gone: its cell was deleted, or was run again and did not declare it this time."
                    + question.orElse("");
        }
        String otherwise = isMember
                ? " Press Tab after the dot to see what there is."
                : " Is it spelt as it was declared, has that cell been run, and is this inside the same braces?";
        return notFound + question.orElse(otherwise);
    }

    /** Returns whether a class may be meant, as in {@code system.out} but not in {@code grid.length}. */
    private static boolean couldBeAClass(String source, Token name) {
        return Character.isUpperCase(name.text().charAt(0))
                || source.substring(name.end()).matches("(?s)\\.(?!length).*");
    }

    private Optional<String> importFor(String name) {
        if (KnownTypes.comesWithSetUp(name, libraries)) {
            return Optional.of(" Gridwalk has one, once the notebook has run %load ../lib/setup.jsh");
        }
        String lines = KnownTypes.named(name, libraries).stream()
                .limit(2)
                .map(each -> each.line().strip())
                .collect(joining(" or "));
        return Optional.of(" If it is not a class of your own, it needs an import: " + lines)
                .filter(any -> !lines.isEmpty());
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

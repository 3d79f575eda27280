package gridwalk.classroom.internal;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;

/**
 * One import, declaration, statement or expression of a cell.
 *
 * @param line where it begins in its cell, counted from 1
 * @param code its text from the first word on, less the modifiers that mean nothing at the top of a cell
 * @param declaration its syntax, if it declares a method, a type or a variable
 */
record Snippet(CodeCell cell, int line, String code, Optional<Tree> declaration) {
    private static final Pattern MAGIC = Pattern.compile("(?m)^%.*");
    private static final Pattern PREAMBLE =
            Pattern.compile("\\A(?:\\s+|//.*|(?s:/\\*.*?\\*/)|(?:public|protected|private|static|final)\\b)*+");
    private static final Pattern STATEMENT =
            Pattern.compile("\\{|(?:assert|do|for|if|switch|synchronized|throw|try|while)\\b|\\w+\\s*:[^:]");

    /** Splits a cell where the kernel would. */
    static List<Snippet> allIn(CodeCell cell, SourceCodeAnalysis analysis) {
        String source = MAGIC.matcher(cell.source()).replaceAll("");
        List<Snippet> snippets = new ArrayList<>();
        String rest = PREAMBLE.matcher(source).replaceFirst("");
        while (!rest.isEmpty()) {
            String above = source.substring(0, source.length() - rest.length());
            CompletionInfo first = analysis.analyzeCompletion(rest);
            boolean isWhole = first.completeness().isComplete();
            String code = (isWhole ? first.source() : rest).strip();
            snippets.add(new Snippet(cell, above.split("\n", -1).length, code, declarationIn(code)));
            rest = isWhole ? PREAMBLE.matcher(first.remaining()).replaceFirst("") : "";
        }
        return snippets;
    }

    private static Optional<Tree> declarationIn(String code) {
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        SourceText file = new SourceText("Cell", "class Cell { " + code + "\n}");
        ClassTree wrapper =
                (ClassTree) SourceText.parse(file.task(errors)).getTypeDecls().get(0);
        return wrapper.getMembers().stream()
                .filter(member -> errors.getDiagnostics().isEmpty() && !(member instanceof BlockTree))
                .map(Tree.class::cast)
                .findFirst();
    }

    boolean declares(Class<? extends Tree> kind) {
        return declaration.filter(kind::isInstance).isPresent();
    }

    boolean isImport() {
        return code.startsWith("import ");
    }

    boolean isExpression() {
        return declaration.isEmpty() && !isImport() && !STATEMENT.matcher(code).lookingAt();
    }
}

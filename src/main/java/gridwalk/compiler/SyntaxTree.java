package gridwalk.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * What javac's parser makes of a source file. The parser recovers from errors, so there is always a tree.
 *
 * @param isWellFormed whether the text has no syntax error
 */
public record SyntaxTree(String text, CompilationUnitTree unit, SourcePositions positions, boolean isWellFormed) {
    /** Parses a file's text, and resolves no name in it. */
    public static SyntaxTree parse(String text) {
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(
                        null,
                        SharedFiles.ofTheJdk(),
                        errors,
                        List.of("-proc:none", "-nowarn"),
                        null,
                        List.of(new SourceText("Text", text)));
        try {
            CompilationUnitTree unit = task.parse().iterator().next();
            return new SyntaxTree(
                    text,
                    unit,
                    Trees.instance(task).getSourcePositions(),
                    errors.getDiagnostics().isEmpty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the members of the file's first class. */
    public List<? extends Tree> members() {
        return ((ClassTree) unit.getTypeDecls().get(0)).getMembers();
    }

    /** Returns where a node begins in the text. */
    public int start(Tree node) {
        return (int) positions.getStartPosition(unit, node);
    }

    /** Returns the position after a node, or -1 if the parser made the node up. */
    public int end(Tree node) {
        return (int) positions.getEndPosition(unit, node);
    }
}

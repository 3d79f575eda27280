package gridwalk.cell;

import com.google.common.collect.Iterables;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import gridwalk.compiler.SyntaxTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;
import jdk.jshell.JShell;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;

/**
 * One import, declaration, statement or expression of a cell that has not been run. JShell says where it ends, as it
 * does in the kernel, and javac's parser says what it is.
 *
 * @param line where it begins in its cell, counted from 1
 * @param code its text, less the comments above it and the modifiers that mean nothing at the top of a cell
 * @param names what it declares; {@code int a, b;} declares two names
 */
public record Fragment(int line, String code, Kind kind, List<String> names) {
    /** What a fragment is. One that does not compile is what it most nearly is. */
    public enum Kind {
        IMPORT,
        TYPE,
        METHOD,
        VARIABLE,
        STATEMENT,
        EXPRESSION
    }

    /** JShell ignores these at the top of a cell. */
    public static final Set<String> IGNORED_MODIFIERS = Set.of("public", "protected", "private", "static", "final");

    private static final SourceCodeAnalysis SPLITTER =
            JShell.builder().executionEngine("local").build().sourceCodeAnalysis();

    /** Returns the fragments of a cell, without its magics. A cell magic such as {@code %%program} holds none. */
    public static synchronized List<Fragment> allIn(String cell) {
        String java =
                cell.stripLeading().startsWith("%%") ? "" : new LineMagics(name -> true).replaceIn(cell, magic -> "");
        List<Fragment> fragments = new ArrayList<>();
        String rest = fromFirstWord(java);
        while (!rest.isEmpty()) {
            String above = java.substring(0, java.length() - rest.length());
            CompletionInfo first = SPLITTER.analyzeCompletion(rest);
            boolean isWhole = first.completeness().isComplete();
            fragments.add(of(above.split("\n", -1).length, (isWhole ? first.source() : rest).strip()));
            rest = isWhole ? fromFirstWord(first.remaining()) : "";
        }
        return fragments;
    }

    private static String fromFirstWord(String code) {
        Optional<Token> token = Token.first(code, 0);
        while (token.isPresent() && IGNORED_MODIFIERS.contains(token.get().text())) {
            token = Token.first(code, token.get().end());
        }
        return token.map(first -> code.substring(first.start())).orElse("");
    }

    /** The parser recovers from a call, such as {@code Show.plot(walk)}, as from a method that lacks its type or name. */
    private static boolean isDeclaration(MethodTree method) {
        return method.getReturnType() != null && SourceVersion.isName(method.getName());
    }

    /** Java allows a method only in a class, and a statement or a {@code var} only in a block, so both are tried. */
    private static Fragment of(int line, String code) {
        if (Token.first(code, 0).orElseThrow().is("import")) {
            return new Fragment(line, code, Kind.IMPORT, List.of());
        }
        Tree member = Iterables.getFirst(
                SyntaxTree.parse("class Cell { " + code + "\n}").members(), null);
        if (member instanceof ClassTree type) {
            return new Fragment(
                    line, code, Kind.TYPE, List.of(type.getSimpleName().toString()));
        }
        if (member instanceof MethodTree method && isDeclaration(method)) {
            return new Fragment(
                    line, code, Kind.METHOD, List.of(method.getName().toString()));
        }
        BlockTree block = (BlockTree)
                SyntaxTree.parse("class Cell { { " + code + "\n;} }").members().get(0);
        Tree first = Iterables.getFirst(block.getStatements(), null);
        if (first instanceof VariableTree) {
            List<String> names = block.getStatements().stream()
                    .filter(VariableTree.class::isInstance)
                    .map(variable -> ((VariableTree) variable).getName().toString())
                    .toList();
            return new Fragment(line, code, Kind.VARIABLE, names);
        }
        return new Fragment(
                line, code, first instanceof ExpressionStatementTree ? Kind.EXPRESSION : Kind.STATEMENT, List.of());
    }
}

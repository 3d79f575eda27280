package gridwalk.cell.export;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Token;
import gridwalk.compiler.SyntaxTree;
import java.util.LinkedHashSet;
import java.util.Set;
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

    private static final String WRAPPER = "class Cell { ";

    /** Makes the declaration static. A field cannot be a {@code var}, and Java before 25 wants {@code main} public. */
    static Member of(DeclarationSnippet snippet, String text) {
        Kind kind = kindOf(snippet);
        Token first = Token.first(text, endOfAnnotations(text)).orElseThrow();
        Set<String> modifiers = new LinkedHashSet<>();
        Token next = first;
        for (;
                Fragment.IGNORED_MODIFIERS.contains(next.text());
                next = Token.first(text, next.end()).orElseThrow()) {
            modifiers.add(next.text());
        }
        boolean isFinal = modifiers.remove("final");
        modifiers.remove("static");
        String access = kind == Kind.METHOD && snippet.name().equals("main")
                ? "public "
                : modifiers.stream().map(word -> word + " ").collect(joining());
        String rest = next.is("var") && snippet instanceof VarSnippet variable
                ? variable.typeName() + text.substring(next.end())
                : text.substring(next.start());
        return new Member(
                snippet.name(),
                kind,
                text.substring(0, first.start()) + access + (isFinal ? "static final " : "static ") + rest);
    }

    /** Returns the position after the annotations that a declaration begins with. */
    private static int endOfAnnotations(String text) {
        SyntaxTree file = SyntaxTree.parse(WRAPPER + text + "\n;}");
        Tree member = file.members().get(0);
        ModifiersTree modifiers = member instanceof MethodTree method
                ? method.getModifiers()
                : member instanceof ClassTree type ? type.getModifiers() : ((VariableTree) member).getModifiers();
        int end = 0;
        for (AnnotationTree annotation : modifiers.getAnnotations()) {
            if (Token.first(text, end).orElseThrow().start() == file.start(annotation) - WRAPPER.length()) {
                end = file.end(annotation) - WRAPPER.length();
            }
        }
        return end;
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

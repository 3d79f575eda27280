package gridwalk.classroom.internal;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import gridwalk.classroom.internal.CodeCell.Role;
import gridwalk.exercise.internal.program.ProgramCell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jdk.jshell.JShell;

/**
 * Writes a master's cells as one Java class, since a kernel would take minutes to redefine a method a thousand times.
 * The solution becomes the nested class {@code Solution$}, so any other answer is a subclass of it. The checks reach an
 * answer through the field {@code answer$}. A dollar keeps a name apart from the teacher's.
 */
final class CellsAsClass {
    private static final String KERNELS_IMPORTS = """
            import java.io.*;
            import java.math.*;
            import java.net.*;
            import java.time.*;
            import java.util.*;
            import java.util.concurrent.*;
            import java.util.prefs.*;
            import java.util.regex.*;
            """;

    private final StringBuilder imports = new StringBuilder(KERNELS_IMPORTS);
    private final StringBuilder signatures = new StringBuilder();
    private final StringBuilder solution = new StringBuilder();
    private final StringBuilder members = new StringBuilder();
    private final List<Snippet> methods = new ArrayList<>();
    private final List<CodeCell> programs = new ArrayList<>();
    private int checks;

    /** Reads the cells, and the imports of the set-up script. */
    CellsAsClass(List<CodeCell> cells, String setUp) {
        setUp.lines().filter(line -> line.startsWith("import ")).forEach(imports::append);
        try (JShell shell = JShell.builder().executionEngine("local").build()) {
            for (CodeCell cell : cells) {
                if (ProgramCell.in(cell.source()).isPresent()) {
                    programs.add(cell);
                } else {
                    add(cell, Snippet.allIn(cell, shell.sourceCodeAnalysis()));
                }
            }
        }
    }

    private void add(CodeCell cell, List<Snippet> snippets) {
        StringBuilder check = new StringBuilder();
        for (int index = 0; index < snippets.size(); index++) {
            Snippet snippet = snippets.get(index);
            String code = snippet.code() + "\n";
            boolean isValue = index == snippets.size() - 1 && snippet.isExpression();
            if (snippet.isImport()) {
                imports.append(code);
            } else if (cell.role() == Role.ANSWER && snippet.declares(MethodTree.class)) {
                addToAnswer(snippet);
            } else if (snippet.declares(MethodTree.class) || snippet.declares(ClassTree.class)) {
                members.append("static ").append(code);
            } else if (cell.role() == Role.CHECK) {
                check.append(isValue ? "value$ = last$(() -> " + code.replaceFirst(";\n$", "") + ");" : code);
            } else if (!isValue || snippet.code().endsWith(";")) { // Otherwise it is only there to be seen.
                // A statement that throws does not stop a kernel either.
                String member = snippet.declares(VariableTree.class)
                        ? code
                        : "{ try { " + code + " } catch (Exception e$) {} }";
                if (cell.role() == Role.ANSWER) {
                    solution.append(member);
                } else {
                    members.append("static ").append(member);
                }
            }
        }
        if (cell.role() == Role.CHECK && cell.points() > 0) {
            members.append(
                    "public static Object check$%d() throws Throwable { Object value$ = null; %s return value$; }"
                            .formatted(checks++, check));
        }
    }

    private void addToAnswer(Snippet snippet) {
        MethodTree method = (MethodTree) snippet.declaration().orElseThrow();
        String signature = snippet.code().substring(0, snippet.code().indexOf('{'));
        String arguments =
                method.getParameters().stream().map(VariableTree::getName).collect(joining(", "));
        String verb = method.getReturnType().toString().equals("void") ? "" : "return";
        methods.add(snippet);
        signatures.append(signature).append(";\n");
        solution.append("public ").append(snippet.code()).append('\n');
        members.append("static %s { %s answer$.%s(%s); }\n".formatted(signature, verb, method.getName(), arguments));
    }

    /** Returns the methods of the solution. */
    List<Snippet> methods() {
        return methods;
    }

    /** Returns the cell that holds the solution as a whole file, if there is one. It is no part of the class. */
    Optional<CodeCell> program() {
        return programs.stream().filter(cell -> cell.role() == Role.ANSWER).findFirst();
    }

    /** Returns how many methods there are named {@code check$0}, {@code check$1} and so on. */
    int checks() {
        return checks;
    }

    /** Returns the class. The compiler picks the {@code last$} that fits, so a check may end on a void call. */
    SourceText source() {
        return new SourceText("Master$", """
                %s
                public class Master$ {
                    public interface Answer$ { %s }
                    public static class Solution$ implements Answer$ { %s }
                    public static Answer$ answer$;
                    interface VoidCall$ { void call() throws Exception; }
                    static Object last$(Callable<?> last) throws Exception { return last.call(); }
                    static Object last$(VoidCall$ last) throws Exception { last.call(); return null; }
                    static void display(Object... shown) {}
                    static void printf(Object... shown) {}
                    %s
                }""".formatted(imports, signatures, solution, members));
    }

    /** Returns a class whose nested class {@code Variant$} is the solution with these members in place of its own. */
    SourceText variant(String name, String replacements) {
        return new SourceText(name, """
                %s
                public class %s extends Master$ {
                    public static class Variant$ extends Solution$ { %s
                    }
                }""".formatted(imports, name, replacements));
    }
}

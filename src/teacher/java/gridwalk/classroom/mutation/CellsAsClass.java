package gridwalk.classroom.mutation;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Fragment.Kind;
import gridwalk.cell.text.Import;
import gridwalk.cell.text.Vocabulary;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.compiler.SourceText;
import gridwalk.compiler.SyntaxTree;
import gridwalk.exercise.internal.program.ProgramCell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes a master's cells as one Java class, since a kernel would take minutes to redefine a method a thousand times.
 * The solution becomes the nested class {@code Solution$}, so any other answer is a subclass of it. The checks reach an
 * answer through the field {@code answer$}. The $ keeps these names from clashing with the teacher's.
 */
final class CellsAsClass {

    private final StringBuilder imports = new StringBuilder();
    private final StringBuilder signatures = new StringBuilder();
    private final StringBuilder solution = new StringBuilder();
    private final StringBuilder members = new StringBuilder();
    private final List<SolutionCode> methods = new ArrayList<>();
    private final List<CodeCell> programs = new ArrayList<>();
    private int checks;

    CellsAsClass(List<CodeCell> cells) {
        Stream.concat(Vocabulary.STANDARD.stream(), Vocabulary.GRIDWALK.stream())
                .map(Import::line)
                .forEach(imports::append);
        for (CodeCell cell : cells) {
            if (ProgramCell.in(cell.source()).isPresent()) {
                programs.add(cell);
            } else {
                add(cell, Fragment.allIn(cell.source()));
            }
        }
    }

    private void add(CodeCell cell, List<Fragment> fragments) {
        StringBuilder check = new StringBuilder();
        for (int index = 0; index < fragments.size(); index++) {
            Fragment fragment = fragments.get(index);
            String code = fragment.code() + "\n";
            boolean isValue = index == fragments.size() - 1 && fragment.kind() == Kind.EXPRESSION;
            if (fragment.kind() == Kind.IMPORT) {
                imports.append(code);
            } else if (cell.role() == Role.ANSWER && fragment.kind() == Kind.METHOD) {
                addToAnswer(cell, fragment);
            } else if (fragment.kind() == Kind.METHOD || fragment.kind() == Kind.TYPE) {
                members.append("static ").append(code);
            } else if (cell.role() == Role.CHECK) {
                check.append(isValue ? "value$ = last$(() -> " + code.replaceFirst(";\n$", "") + ");" : code);
            } else if (!isValue || fragment.code().endsWith(";")) { // Otherwise it is only there to be seen.
                // In a kernel, a statement that throws does not stop later cells, so its exception is dropped here too.
                String member =
                        fragment.kind() == Kind.VARIABLE ? code : "{ try { " + code + " } catch (Exception e$) {} }";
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

    private void addToAnswer(CodeCell cell, Fragment fragment) {
        SyntaxTree file = SyntaxTree.parse("class Cell { " + fragment.code() + "\n}");
        MethodTree method = (MethodTree) file.members().get(0);
        String signature = file.text().substring(file.start(method), file.start(method.getBody()));
        String arguments =
                method.getParameters().stream().map(VariableTree::getName).collect(joining(", "));
        String verb = method.getReturnType().toString().equals("void") ? "" : "return";
        methods.add(new SolutionCode(cell, fragment.line(), method.getName().toString(), fragment.code()));
        signatures.append(signature).append(";\n");
        solution.append("public ").append(fragment.code()).append('\n');
        members.append("static %s { %s answer$.%s(%s); }\n".formatted(signature, verb, method.getName(), arguments));
    }

    /** Returns the methods of the solution. */
    List<SolutionCode> methods() {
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

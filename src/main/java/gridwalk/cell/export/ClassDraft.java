package gridwalk.cell.export;

import static java.util.stream.Collectors.joining;

import gridwalk.cell.Evaluator;
import gridwalk.cell.text.Import;
import gridwalk.cell.text.Token;
import gridwalk.exercise.internal.program.Compilation;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.Diagnostic;

/**
 * A class made of some of a notebook's methods and all that they need. The compiler says what that is, by the names
 * that it cannot find, so a local variable is never mistaken for the notebook's variable of the same name.
 */
public final class ClassDraft {
    private static final int INDENT = 4;
    private static final Set<String> KERNELS_METHODS = Set.of("printf", "display");

    private final String className;
    private final List<Member> available;
    private final Evaluator notebook;
    private final Set<Member> members = new HashSet<>();
    private final Set<Import> imports = new HashSet<>();

    /** The members are kept as a file has them: variables, then types, then methods. */
    private ClassDraft(String className, Evaluator notebook) {
        this.className = className;
        this.notebook = notebook;
        available = notebook.declarations().entrySet().stream()
                .map(each -> Member.of(each.getKey(), each.getValue().commented()))
                .sorted(Comparator.comparing(Member::kind))
                .toList();
    }

    /** Returns a draft that compiles, or refuses with the reason why there is none. */
    public static ClassDraft of(String className, List<String> names, Evaluator notebook) {
        ClassDraft draft = new ClassDraft(className, notebook);
        for (String name : names) {
            List<Member> methods = draft.membersNamed(name, true);
            List<Member> wanted = methods.isEmpty() ? draft.membersNamed(name, false) : methods;
            if (wanted.isEmpty()) {
                throw new IllegalArgumentException('"' + name + "\" must be the name of a method, a type or a variable"
                        + " whose cell has been run, but this notebook has none of that name");
            }
            draft.members.addAll(wanted);
        }
        draft.complete();
        return draft;
    }

    private void complete() {
        Compilation compilation;
        int size;
        do {
            size = members.size() + imports.size();
            compilation = Compilation.of(className, source());
            String source = compilation.source();
            compilation.errors().stream()
                    .filter(error -> error.getCode().matches("compiler\\.err\\.(cant\\.resolve.*|doesnt\\.exist)"))
                    .forEach(error -> supply(error, source));
        } while (members.size() + imports.size() > size);
        compilation.complaint().ifPresent(complaint -> {
            throw new IllegalArgumentException("Nothing was written, because outside the notebook " + complaint);
        });
    }

    private void supply(Diagnostic<?> error, String source) {
        Token missing = Token.first(source, (int) error.getStartPosition()).orElseThrow();
        String name = missing.text();
        boolean isCall =
                Token.first(source, missing.end()).filter(next -> next.is("(")).isPresent();
        boolean isMethod = isCall && error.getCode().endsWith(".args");
        List<Member> declared = membersNamed(name, isMethod);
        members.addAll(declared);
        if (declared.isEmpty()) {
            Optional<Import> found = notebook.importOf(name);
            found.filter(Import::isFromTheJdk).ifPresent(imports::add);
            if (name.equals("gridwalk")
                    || found.filter(each -> !each.isFromTheJdk()).isPresent()) {
                throw needsTheNotebook(missing, source, "It comes with Gridwalk, so write that part yourself.");
            }
            if (isMethod && KERNELS_METHODS.contains(name)) {
                throw needsTheNotebook(missing, source, "Print with System.out instead.");
            }
        }
    }

    private List<Member> membersNamed(String name, boolean isMethod) {
        return available.stream()
                .filter(member -> member.name().equals(name) && member.isMethod() == isMethod)
                .toList();
    }

    private String memberAt(int position, String source) {
        return chosen().filter(member -> source.indexOf(indented(member)) <= position)
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .name();
    }

    private IllegalArgumentException needsTheNotebook(Token name, String source, String advice) {
        int at = name.start();
        String line = source.substring(source.lastIndexOf('\n', at), source.indexOf('\n', at));
        return new IllegalArgumentException("Nothing was written, because " + memberAt(at, source) + " uses "
                + name.text() + ", which a plain Java program does not have. " + advice + "\n    " + line.strip());
    }

    private Stream<Member> chosen() {
        return available.stream().filter(members::contains);
    }

    /** Returns the file's text. The variables of {@code int a, b;} share one declaration, which is written once. */
    public String source() {
        String head = imports.stream().map(Import::line).sorted().collect(joining());
        String body = chosen().map(ClassDraft::indented).distinct().collect(joining("\n"));
        return head + (head.isEmpty() ? "" : "\n") + "public class " + className + " {\n" + body + "}\n";
    }

    private static String indented(Member member) {
        return member.source().indent(INDENT).replaceAll("(?m)^ +$", "");
    }

    /** Finishes the sentence "the file holds …". */
    public String contents() {
        boolean hasVariable = members.stream().anyMatch(member -> member.kind() == Member.Kind.VARIABLE);
        return chosen().map(Member::name).distinct().collect(joining(", ", "", "."))
                + (hasVariable ? " A variable starts from its declaration, whatever later lines did to it." : "");
    }
}

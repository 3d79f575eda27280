package gridwalk.system.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import gridwalk.Javac;
import gridwalk.Notebooks;
import gridwalk.cell.text.Fragment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** The methods and constructors that some cells call, as the compiler resolves them: by type and by overload. */
final class Calls {

    private final Set<Element> called = new HashSet<>();
    private final Elements elements;

    Calls(List<String> cells, Path scratch) throws IOException {
        Javac javac = Javac.of(List.of(Files.writeString(scratch.resolve("Cells.java"), asProgram(cells))));
        CompilationUnitTree program = javac.task().parse().iterator().next();
        javac.task().analyze();
        assertEquals(List.of(), javac.complaints());
        elements = javac.task().getElements();
        new Finder(Trees.instance(javac.task())).scan(program, null);
    }

    /** Returns the type's public methods and constructors that no cell calls, but for those that go without saying. */
    List<String> missedIn(Class<?> type) {
        TypeElement owner = elements.getTypeElement(type.getCanonicalName());
        List<? extends Element> members = owner.getEnclosedElements();
        return Stream.concat(ElementFilter.constructorsIn(members).stream(), ElementFilter.methodsIn(members).stream())
                .filter(member -> member.getModifiers().contains(Modifier.PUBLIC))
                .filter(member -> !called.contains(member) && !goesWithoutSaying(member, owner))
                .map(member -> type.getSimpleName() + "." + member.toString().replaceAll("\\b[a-z]\\w*\\.(?=\\w)", ""))
                .toList();
    }

    /** Returns whether every record or enum has such a member, or a supertype declares it. */
    private boolean goesWithoutSaying(ExecutableElement member, TypeElement owner) {
        if (member.getKind() == ElementKind.CONSTRUCTOR) {
            return owner.getKind() == ElementKind.RECORD
                    && member.getParameters().size()
                            == owner.getRecordComponents().size();
        }
        String name = member.getSimpleName().toString();
        return owner.getRecordComponents().stream().anyMatch(part -> member.equals(part.getAccessor()))
                || (owner.getKind() == ElementKind.ENUM
                        && Set.of("values", "valueOf").contains(name))
                || overriddenBy(member).findAny().isPresent();
    }

    /** Returns the methods of public supertypes that this one overrides. */
    private Stream<ExecutableElement> overriddenBy(ExecutableElement method) {
        TypeElement owner = (TypeElement) method.getEnclosingElement();
        return Stream.concat(Stream.of(owner.getSuperclass()), owner.getInterfaces().stream())
                .filter(DeclaredType.class::isInstance)
                .map(supertype -> (TypeElement) ((DeclaredType) supertype).asElement())
                .filter(supertype -> supertype.getModifiers().contains(Modifier.PUBLIC))
                .flatMap(supertype -> ElementFilter.methodsIn(elements.getAllMembers(supertype)).stream())
                .filter(inherited -> elements.overrides(method, inherited, owner));
    }

    /** Puts each fragment where a class can hold it. */
    private static String asProgram(List<String> cells) throws IOException {
        List<String> members = new ArrayList<>();
        List<String> statements = new ArrayList<>();
        for (Fragment fragment :
                cells.stream().map(Fragment::allIn).flatMap(List::stream).toList()) {
            switch (fragment.kind()) {
                case TYPE, METHOD -> members.add(fragment.code());
                case EXPRESSION ->
                    statements.add("evaluate(() -> " + fragment.code().replaceFirst(";$", "") + ");");
                default -> statements.add(fragment.code());
            }
        }
        String imports = String.join("\n", Notebooks.setUpImports());
        // An expression goes into a lambda, since it may be void, and may be no statement.
        return """
                import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*;
                %s
                class Cells {
                    interface Action { void run() throws Exception; }
                    void evaluate(Action expression) {}
                    void evaluate(Callable<?> expression) {}
                    %s
                    void run() throws Exception {
                        %s
                    }
                }
                """.formatted(imports, String.join("\n", members), String.join("\n", statements));
    }

    private final class Finder extends TreePathScanner<Void, Void> {
        private final Trees trees;

        Finder(Trees trees) {
            this.trees = trees;
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
            called.add(trees.getElement(getCurrentPath()));
            return super.visitMethodInvocation(call, null);
        }

        @Override
        public Void visitNewClass(NewClassTree call, Void unused) {
            called.add(trees.getElement(getCurrentPath()));
            return super.visitNewClass(call, null);
        }

        @Override
        public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
            called.add(trees.getElement(getCurrentPath()));
            return super.visitMemberReference(reference, null);
        }

        /** A method that a cell declares is the example of the one that it overrides. */
        @Override
        public Void visitMethod(MethodTree method, Void unused) {
            overriddenBy((ExecutableElement) trees.getElement(getCurrentPath())).forEach(called::add);
            return super.visitMethod(method, null);
        }

        /** A lambda is the example of the one method that it implements. */
        @Override
        public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
            Element type = ((DeclaredType) trees.getTypeMirror(getCurrentPath())).asElement();
            type.getEnclosedElements().stream()
                    .filter(member -> member.getModifiers().contains(Modifier.ABSTRACT))
                    .forEach(called::add);
            return super.visitLambdaExpression(lambda, null);
        }
    }
}

package gridwalk.cell.text;

import com.google.common.collect.Iterables;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import gridwalk.cell.text.Fragment.Kind;
import gridwalk.compiler.SyntaxTree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;

/**
 * What javac's parser finds in a fragment. The tree itself is not kept, since it holds on to much of the compiler.
 *
 * @param names what it declares; {@code int a, b;} declares two names
 * @param assigned the variables from outside that it changes
 * @param hasLooseReturn whether it has a return statement that is in no method or lambda
 * @param supertypes what a type extends or implements, without type arguments
 * @param mainCall the code that runs the {@code main} method that it declares
 */
public record Syntax(
        Kind kind,
        List<String> names,
        Set<String> assigned,
        boolean hasLooseReturn,
        List<String> supertypes,
        Optional<String> mainCall) {

    /** Returns the syntax of something that declares and changes nothing. */
    static Syntax of(Kind kind) {
        return new Syntax(kind, List.of(), Set.of(), false, List.of(), Optional.empty());
    }

    /** Java allows a method only in a class, and a statement or a {@code var} only in a block, so both are tried. */
    static Syntax parse(String code) {
        if (Token.first(code, 0).filter(first -> first.is("import")).isPresent()) {
            return of(Kind.IMPORT);
        }
        Tree member = Iterables.getFirst(
                SyntaxTree.parse("class Cell { " + code + "\n}").members(), null);
        if (member instanceof ClassTree type) {
            return ofType(type);
        }
        if (member instanceof MethodTree method && isDeclaration(method)) {
            return of(Kind.METHOD, List.of(method.getName().toString()), method, callOfMain(method));
        }
        BlockTree block = (BlockTree)
                SyntaxTree.parse("class Cell { { " + code + "\n;} }").members().get(0);
        Tree first = Iterables.getFirst(block.getStatements(), null);
        if (first instanceof VariableTree) {
            List<String> names = block.getStatements().stream()
                    .filter(VariableTree.class::isInstance)
                    .map(variable -> ((VariableTree) variable).getName().toString())
                    .toList();
            return of(Kind.VARIABLE, names, block, Optional.empty());
        }
        Kind kind = first instanceof ExpressionStatementTree ? Kind.EXPRESSION : Kind.STATEMENT;
        return of(kind, List.of(), block, Optional.empty());
    }

    /** The parser recovers from a call, such as {@code Show.plot(walk)}, as from a method that lacks its type or name. */
    private static boolean isDeclaration(MethodTree method) {
        return method.getReturnType() != null && SourceVersion.isName(method.getName());
    }

    private static Syntax of(Kind kind, List<String> names, Tree tree, Optional<String> mainCall) {
        Effects effects = new Effects();
        effects.scan(tree, kind != Kind.METHOD);
        effects.assigned.removeAll(effects.declared);
        return new Syntax(kind, names, effects.assigned, effects.returns, List.of(), mainCall);
    }

    /** A type's assignments are left out, because a name in it may be an inherited field. */
    private static Syntax ofType(ClassTree type) {
        String name = type.getSimpleName().toString();
        List<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getExtendsClause()), type.getImplementsClause().stream())
                .map(supertype -> supertype.toString().replaceFirst("<.*", ""))
                .toList();
        Optional<String> mainCall = type.getMembers().stream()
                .flatMap(member -> member instanceof MethodTree method
                        ? callOfMain(method).map(call -> receiver(name, method) + "." + call).stream()
                        : Stream.empty())
                .findFirst();
        return new Syntax(Kind.TYPE, List.of(name), Set.of(), false, supertypes, mainCall);
    }

    private static String receiver(String type, MethodTree method) {
        return method.getModifiers().getFlags().contains(Modifier.STATIC) ? type : "new " + type + "()";
    }

    private static Optional<String> callOfMain(MethodTree method) {
        return Optional.of(method.getParameters().isEmpty() ? "main();" : "main(new String[] {});")
                .filter(call -> method.getName().contentEquals("main"));
    }

    /** The argument of each visit says whether the node is outside every method and lambda. */
    private static final class Effects extends TreeScanner<Void, Boolean> {
        private final Set<String> assigned = new HashSet<>();
        private final Set<String> declared = new HashSet<>();
        private boolean returns;

        @Override
        public Void visitClass(ClassTree type, Boolean isOutside) {
            return null;
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree lambda, Boolean isOutside) {
            return super.visitLambdaExpression(lambda, false);
        }

        @Override
        public Void visitReturn(ReturnTree statement, Boolean isOutside) {
            returns |= isOutside;
            return super.visitReturn(statement, isOutside);
        }

        @Override
        public Void visitVariable(VariableTree variable, Boolean isOutside) {
            declared.add(variable.getName().toString());
            return super.visitVariable(variable, isOutside);
        }

        @Override
        public Void visitAssignment(AssignmentTree assignment, Boolean isOutside) {
            change(assignment.getVariable());
            return super.visitAssignment(assignment, isOutside);
        }

        @Override
        public Void visitCompoundAssignment(CompoundAssignmentTree assignment, Boolean isOutside) {
            change(assignment.getVariable());
            return super.visitCompoundAssignment(assignment, isOutside);
        }

        @Override
        public Void visitUnary(UnaryTree operation, Boolean isOutside) {
            switch (operation.getKind()) {
                case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
                    change(operation.getExpression());
                default -> {}
            }
            return super.visitUnary(operation, isOutside);
        }

        private void change(Tree target) {
            if (target instanceof IdentifierTree variable) {
                assigned.add(variable.getName().toString());
            }
        }
    }
}

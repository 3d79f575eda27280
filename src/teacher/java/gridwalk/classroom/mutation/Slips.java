package gridwalk.classroom.mutation;

import static java.util.Map.entry;

import com.google.common.collect.Lists;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import gridwalk.compiler.SyntaxTree;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** The mutation operators: the small slips that could be made in some code. They read its syntax, and know no types. */
final class Slips extends TreeScanner<@Nullable Void, @Nullable Void> {
    /** Puts a text in place of the characters from {@code start} up to {@code end}. */
    record Edit(int start, int end, String text) {}

    private static final Map<Kind, List<String>> OTHER_OPERATORS = Map.ofEntries(
            entry(Kind.LESS_THAN, List.of("<=", ">", "!=")),
            entry(Kind.LESS_THAN_EQUAL, List.of("<", ">=", "==")),
            entry(Kind.GREATER_THAN, List.of(">=", "<", "!=")),
            entry(Kind.GREATER_THAN_EQUAL, List.of(">", "<=", "==")),
            entry(Kind.EQUAL_TO, List.of("!=", "<=", ">=")),
            entry(Kind.NOT_EQUAL_TO, List.of("==", "<", ">")),
            entry(Kind.PLUS, List.of("-", "*")),
            entry(Kind.MINUS, List.of("+")),
            entry(Kind.MULTIPLY, List.of("+", "/")),
            entry(Kind.DIVIDE, List.of("*", "%")),
            entry(Kind.REMAINDER, List.of("/")),
            entry(Kind.CONDITIONAL_AND, List.of("||")),
            entry(Kind.CONDITIONAL_OR, List.of("&&")),
            entry(Kind.AND, List.of("|")),
            entry(Kind.OR, List.of("&")),
            entry(Kind.XOR, List.of("&", "|")),
            entry(Kind.LEFT_SHIFT, List.of(">>")),
            entry(Kind.RIGHT_SHIFT, List.of("<<")),
            entry(Kind.PLUS_ASSIGNMENT, List.of("=", "-=")),
            entry(Kind.MINUS_ASSIGNMENT, List.of("=", "+=")),
            entry(Kind.MULTIPLY_ASSIGNMENT, List.of("=", "+=")),
            entry(Kind.DIVIDE_ASSIGNMENT, List.of("=", "%=")),
            entry(Kind.REMAINDER_ASSIGNMENT, List.of("=", "/=")),
            entry(Kind.AND_ASSIGNMENT, List.of("=", "|=")),
            entry(Kind.OR_ASSIGNMENT, List.of("=", "&=")),
            entry(Kind.XOR_ASSIGNMENT, List.of("=", "|=")));
    private static final Map<String, String> OTHER_METHODS =
            Map.of("min", "max", "max", "min", "allMatch", "anyMatch", "anyMatch", "allMatch", "rangeClosed", "range");
    private static final Set<String> FORGETTABLE_CALLS = Set.of("clone", "sorted", "distinct", "trim", "strip");
    private static final Set<Kind> FORGETTABLE_OPERANDS =
            EnumSet.of(Kind.CONDITIONAL_AND, Kind.CONDITIONAL_OR, Kind.PLUS, Kind.MINUS, Kind.REMAINDER);
    private static final Set<Kind> FORGETTABLE_STATEMENTS = EnumSet.of(
            Kind.EXPRESSION_STATEMENT,
            Kind.BREAK,
            Kind.CONTINUE,
            Kind.WHILE_LOOP,
            Kind.FOR_LOOP,
            Kind.ENHANCED_FOR_LOOP);
    private static final Set<Kind> SCOPES = EnumSet.of(
            Kind.METHOD, Kind.BLOCK, Kind.FOR_LOOP, Kind.ENHANCED_FOR_LOOP, Kind.LAMBDA_EXPRESSION, Kind.CATCH);

    private final SyntaxTree file;
    private final List<VariableTree> inScope = new ArrayList<>();
    private final List<Edit> edits = new ArrayList<>();

    private Slips(SyntaxTree file) {
        this.file = file;
    }

    static List<Edit> in(SyntaxTree file) {
        Slips slips = new Slips(file);
        slips.scan(file.unit(), null);
        return slips.edits;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree == null) {
            return null;
        }
        int outerVariables = inScope.size();
        if (file.end(tree) > file.start(tree)) { // The parser adds trees that have no text.
            change(tree);
        }
        super.scan(tree, null);
        if (tree instanceof VariableTree variable) {
            inScope.add(variable);
        } else if (SCOPES.contains(tree.getKind())) {
            inScope.subList(outerVariables, inScope.size()).clear();
        }
        return null;
    }

    private void change(Tree tree) {
        if (tree instanceof BinaryTree binary) {
            changeBinary(binary);
        } else if (tree instanceof CompoundAssignmentTree update) {
            changeOperator(update, update.getVariable(), update.getExpression());
        } else if (tree instanceof UnaryTree unary) {
            changeUnary(unary);
        } else if (tree instanceof LiteralTree literal) {
            changeLiteral(literal);
        } else if (tree instanceof IdentifierTree name) {
            changeVariable(name);
        } else if (tree instanceof MethodInvocationTree call) {
            changeCall(call);
        } else if (tree instanceof IfTree branch) {
            changeCondition(branch.getCondition());
        } else if (tree instanceof ConditionalExpressionTree choice) {
            changeCondition(choice.getCondition());
        } else if (tree instanceof WhileLoopTree loop) {
            changeLoop(loop);
        } else if (tree instanceof DoWhileLoopTree loop) {
            changeCondition(loop.getCondition());
        } else if (tree instanceof ForLoopTree loop && loop.getCondition() != null) {
            negate(loop.getCondition());
        } else if (tree instanceof BlockTree block) {
            block.getStatements().stream()
                    .filter(statement -> FORGETTABLE_STATEMENTS.contains(statement.getKind()))
                    .forEach(statement -> replace(statement, ""));
        } else if (tree instanceof PrimitiveTypeTree type && type.getPrimitiveTypeKind() == TypeKind.LONG) {
            replace(type, "int");
        }
    }

    private void changeBinary(BinaryTree binary) {
        changeOperator(binary, binary.getLeftOperand(), binary.getRightOperand());
        if (FORGETTABLE_OPERANDS.contains(binary.getKind())) {
            replace(binary, text(binary.getLeftOperand()));
            replace(binary, text(binary.getRightOperand()));
        }
    }

    private void changeOperator(Tree operation, Tree left, Tree right) {
        for (String operator : OTHER_OPERATORS.getOrDefault(operation.getKind(), List.of())) {
            edits.add(new Edit(/* start= */ file.end(left), /* end= */ file.start(right), " " + operator + " "));
        }
    }

    private void changeUnary(UnaryTree unary) {
        String operand = text(unary.getExpression());
        List<String> slips = switch (unary.getKind()) {
            case POSTFIX_INCREMENT -> List.of(operand + "--", "++" + operand);
            case POSTFIX_DECREMENT -> List.of(operand + "++", "--" + operand);
            case PREFIX_INCREMENT -> List.of("--" + operand, operand + "++");
            case PREFIX_DECREMENT -> List.of("++" + operand, operand + "--");
            default -> List.of(operand);
        };
        slips.forEach(slip -> replace(unary, slip));
    }

    private void changeLiteral(LiteralTree literal) {
        if (literal.getValue() instanceof Boolean truth) {
            replace(literal, String.valueOf(!truth));
        } else if (literal.getValue() instanceof Integer number) {
            changeNumber(literal, number, "");
        } else if (literal.getValue() instanceof Long number) {
            changeNumber(literal, number, "L");
            replace(literal, number.toString());
        } else if (literal.getValue() instanceof String words) {
            replace(literal, words.isEmpty() ? "\" \"" : "\"\"");
        }
    }

    private void changeNumber(LiteralTree literal, long number, String suffix) {
        replace(literal, (number + 1) + suffix);
        replace(literal, number == 0 ? "(-1" + suffix + ")" : (number - 1) + suffix);
        if (number < 0) { // The parser takes a minus for part of the number.
            replace(literal, -number + suffix);
        }
    }

    private void changeVariable(IdentifierTree name) {
        Lists.reverse(inScope).stream()
                .filter(variable -> variable.getName().equals(name.getName()))
                .limit(1)
                .flatMap(used -> inScope.stream().filter(other -> typeOf(other).equals(typeOf(used))))
                .forEach(other -> replace(name, other.getName().toString()));
    }

    private void changeCall(MethodInvocationTree call) {
        if (!(call.getMethodSelect() instanceof MemberSelectTree method)) {
            return;
        }
        String name = method.getIdentifier().toString();
        List<String> arguments = call.getArguments().stream().map(this::operand).toList();
        if (OTHER_METHODS.containsKey(name)) {
            edits.add(new Edit(file.end(method) - name.length(), file.end(method), OTHER_METHODS.get(name)));
        }
        if (FORGETTABLE_CALLS.contains(name)) {
            replace(call, text(method.getExpression()));
        } else if (name.matches("abs|min|max")) {
            arguments.forEach(argument -> replace(call, argument));
        } else if (name.matches("floorMod|floorDiv")) {
            replace(call, "(" + String.join(name.equals("floorMod") ? " % " : " / ", arguments) + ")");
        }
    }

    private void changeLoop(WhileLoopTree loop) {
        negate(loop.getCondition());
        edits.add(new Edit(file.start(loop), file.start(loop) + "while".length(), "if"));
    }

    private void changeCondition(Tree condition) {
        negate(condition);
        replace(condition, "(true)");
        replace(condition, "(false)");
    }

    private void negate(Tree condition) {
        replace(condition, "(!" + operand(condition) + ")");
    }

    private void replace(Tree tree, String text) {
        edits.add(new Edit(file.start(tree), file.end(tree), text));
    }

    private static String typeOf(VariableTree variable) {
        return String.valueOf(variable.getType());
    }

    /** Returns the text in a form that no operator beside it can split. */
    private String operand(Tree tree) {
        boolean isWhole = tree instanceof ParenthesizedTree || tree instanceof IdentifierTree;
        return isWhole ? text(tree) : "(" + text(tree) + ")";
    }

    private String text(Tree tree) {
        return file.text().substring(file.start(tree), file.end(tree));
    }
}

package gridwalk.trace.internal.record;

import gridwalk.trace.internal.Sources;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** A compiled method in its cell's terms: where its lines begin, which lines are loops, and what is in scope. */
final class MethodOutline {
    private static final Pattern WRAPPER = Pattern.compile("REPL/\\$JShell\\$\\w+");

    private final String name;
    private final MethodNode method;
    private final int hiddenParameters;
    private final InsnList code;

    /** The cell's line that each instruction belongs to, or 0. */
    private final int[] lines;

    private final Map<AbstractInsnNode, Integer> lineStarts = new HashMap<>();
    private final List<CodeIndex.Span> loops = new ArrayList<>();
    private String cell = "";

    MethodOutline(ClassNode owner, MethodNode method) {
        this.method = method;
        hiddenParameters = hiddenParametersOf(owner, method);
        name = nameOf(owner, method);
        code = method.instructions;
        lines = new int[code.size()];
        String className = Type.getObjectType(owner.name).getClassName();
        findLines(className);
        if (isStatement(method)) {
            Sources.find(className, Sources.FIRST_LINE).ifPresent(this::beginWith);
        }
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof JumpInsnNode jump && code.indexOf(jump.label) < code.indexOf(jump)) {
                addLoop(jump);
            }
        }
    }

    /** Returns whether this is the class that JShell puts round a declaration, and not one that a cell declares. */
    static boolean isWrapper(String internalName) {
        return WRAPPER.matcher(internalName).matches();
    }

    private static String nameOf(ClassNode owner, MethodNode method) {
        if (method.name.equals("<init>")) {
            return "new "
                    + owner.name.substring(owner.name.lastIndexOf('$') + 1).replaceFirst("^\\d+", "");
        }
        if (isStatement(method)) {
            return CodeIndex.Method.STATEMENT;
        }
        return method.name.startsWith("lambda$") ? CodeIndex.Method.LAMBDA : method.name;
    }

    /** Returns whether this is the method that JShell puts round a statement or a variable's first value. */
    static boolean isStatement(MethodNode method) {
        return method.name.startsWith("do_it");
    }

    /** A lambda's first parameters are the variables that it captures. */
    private static int hiddenParametersOf(ClassNode owner, MethodNode method) {
        return owner.methods.stream()
                .filter(any -> method.name.startsWith("lambda$"))
                .flatMap(each -> Stream.of(each.instructions.toArray()))
                .flatMap(each -> each instanceof InvokeDynamicInsnNode site
                                && site.bsmArgs.length > 1
                                && site.bsmArgs[1] instanceof Handle body
                                && body.getName().equals(method.name)
                                && site.bsmArgs[0] instanceof Type own
                        ? Stream.of(Type.getArgumentCount(method.desc) - own.getArgumentCount())
                        : Stream.empty())
                .findFirst()
                .orElse(0);
    }

    private void findLines(String className) {
        int line = 0;
        boolean isStarting = false;
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof LineNumberNode entry) {
                Optional<Sources.Line> found = Sources.find(className, entry.line);
                found.ifPresent(source -> cell = source.cell());
                line = found.map(Sources.Line::number).orElse(0);
                // A finally handler's range covers its own start, so a probe that threw there would loop for ever.
                isStarting = line > 0
                        && method.tryCatchBlocks.stream()
                                .noneMatch(block -> block.type == null && block.handler == entry.start);
            } else if (instruction.getOpcode() >= 0) {
                lines[code.indexOf(instruction)] = line;
                if (isStarting && !isClosingBrace(instruction, line)) {
                    lineStarts.put(instruction, line);
                }
                isStarting = false;
            }
        }
    }

    /** The compiler puts much of a statement on lines that JShell wrote, so its step is moved to its very start. */
    private void beginWith(Sources.Line first) {
        cell = first.cell();
        int line = first.number();
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof FrameNode) {
                line = 0; // A jump ends here, so the line may run again.
            } else if (!lineStarts.remove(instruction, line)) {
                line = lineStarts.getOrDefault(instruction, line);
            }
        }
        Stream.of(code.toArray())
                .filter(instruction -> instruction.getOpcode() >= 0)
                .findFirst()
                .ifPresent(start -> lineStarts.put(start, first.number()));
    }

    /** The compiler gives the jump at the end of some blocks a line of its own, where nothing happens. */
    private boolean isClosingBrace(AbstractInsnNode instruction, int line) {
        return instruction.getOpcode() != Opcodes.RETURN
                && cell.lines()
                        .skip(line - 1L)
                        .limit(1)
                        .anyMatch(text -> text.strip().equals("}"));
    }

    /** A loop written on one line never begins a line, so its jump back counts as that line beginning again. */
    private void addLoop(JumpInsnNode jump) {
        int from = code.indexOf(jump.label);
        int to = code.indexOf(jump);
        IntSummaryStatistics span = IntStream.rangeClosed(from, to)
                .map(index -> lines[index])
                .filter(line -> line > 0)
                .summaryStatistics();
        if (span.getCount() > 0) {
            loops.add(new CodeIndex.Span(span.getMin(), span.getMax()));
        }
        if (lines[to] > 0
                && IntStream.rangeClosed(from, to).noneMatch(index -> lineStarts.containsKey(code.get(index)))) {
            lineStarts.put(jump, lines[to]);
        }
    }

    /** Returns whether any of it is in a cell that may be shown. */
    boolean isShown() {
        return !lineStarts.isEmpty();
    }

    CodeIndex.Method describe(List<Integer> parameters) {
        return new CodeIndex.Method(name, cell, List.copyOf(loops), parameters);
    }

    /** Returns the parameters that its cell declares. */
    List<LocalVariableNode> parameters() {
        int slots = Type.getArgumentsAndReturnSizes(method.desc) >> 2;
        int end = (method.access & Opcodes.ACC_STATIC) == 0 ? slots : slots - 1;
        return method.localVariables.stream()
                .filter(variable -> variable.index < end && !variable.name.matches("this|.*\\$.*"))
                .sorted(Comparator.comparingInt(variable -> variable.index))
                .skip(hiddenParameters)
                .toList();
    }

    /** Returns the cell's line that this instruction begins, if it begins one. */
    Optional<Integer> lineBegunBy(AbstractInsnNode instruction) {
        return Optional.ofNullable(lineStarts.get(instruction));
    }

    /** Returns the variables that have a value at this instruction, in the order of their declarations. */
    List<LocalVariableNode> variablesAt(AbstractInsnNode instruction) {
        int at = code.indexOf(instruction);
        return method.localVariables.stream()
                .filter(variable -> code.indexOf(variable.start) <= at && at < code.indexOf(variable.end))
                // The compiler has added these.
                .filter(variable ->
                        !variable.name.endsWith("$") && !(isStatement(method) && variable.name.endsWith("_")))
                .sorted(Comparator.comparingInt(variable -> variable.index))
                .toList();
    }
}

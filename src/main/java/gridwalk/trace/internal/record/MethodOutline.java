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
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** A compiled method in its cell's terms: where its lines begin, which lines are loops, and what is in scope. */
final class MethodOutline {
    private static final Pattern WRAPPER = Pattern.compile("REPL/\\$JShell\\$\\w+");

    private final String name;
    private final MethodNode method;
    private final InsnList code;

    /** The cell's line that each instruction belongs to, or 0. */
    private final int[] lines;

    private final Map<AbstractInsnNode, Integer> lineStarts = new HashMap<>();
    private final List<CodeIndex.Span> loops = new ArrayList<>();
    private String cell = "";

    MethodOutline(ClassNode owner, MethodNode method) {
        this.method = method;
        name = nameOf(owner, method);
        code = method.instructions;
        lines = new int[code.size()];
        findLines(Type.getObjectType(owner.name).getClassName());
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
        return method.name.startsWith("lambda$") ? "lambda" : method.name;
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

    CodeIndex.Method describe() {
        return new CodeIndex.Method(name, cell, List.copyOf(loops));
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
                .sorted(Comparator.comparingInt(variable -> variable.index))
                .toList();
    }
}

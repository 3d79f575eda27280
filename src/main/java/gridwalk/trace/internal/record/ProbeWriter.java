package gridwalk.trace.internal.record;

import gridwalk.runtime.Agent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts calls of {@link Probe} into one method. Each leaves the operand stack as it found it, and none branches. */
final class ProbeWriter implements Opcodes {
    private static final String OBJECT = "Ljava/lang/Object;";

    private final CodeIndex codeIndex;
    private final MethodNode method;
    private final MethodOutline outline;
    private final int methodId;
    private final Map<String, Integer> variableIds = new HashMap<>();

    /** Knows the type of every local variable at the instruction that has been reached. */
    private final AnalyzerAdapter types;

    ProbeWriter(CodeIndex codeIndex, String owner, MethodNode method, MethodOutline outline) {
        this.codeIndex = codeIndex;
        this.method = method;
        this.outline = outline;
        methodId = codeIndex.add(outline.describe(idsOf(outline.parameters())));
        types = new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
    }

    /** Puts in the one probe of a method that takes no steps. */
    static void markUnseen(MethodNode method, boolean mayChange) {
        if (method.instructions.size() > 0) {
            method.instructions.insert(list(flag(mayChange), probe("enterUnseen", "(Z)V")));
        }
    }

    void write() {
        List<Runnable> edits = new ArrayList<>();
        LabelNode begun = new LabelNode();
        // A constructor is left alone until it has called super, since before that its object may not be touched.
        boolean hasBegun = !method.name.equals("<init>");
        if (hasBegun) {
            InsnList opening = opening(begun);
            edits.add(() -> method.instructions.insert(opening));
        }
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            InsnList before = new InsnList();
            InsnList after = new InsnList();
            if (hasBegun && instruction.getOpcode() >= 0 && types.locals != null) {
                // A stack map frame names a new object by its NEW's offset, so no probe may go just before one.
                outline.lineBegunBy(instruction)
                        .ifPresent(
                                line -> (instruction.getOpcode() == NEW ? after : before).add(line(instruction, line)));
                watch(instruction, before, after);
            }
            instruction.accept(types);
            if (!hasBegun && types.locals != null && !UNINITIALIZED_THIS.equals(types.locals.get(0))) {
                hasBegun = true;
                after.add(opening(begun));
            }
            edits.add(() -> {
                method.instructions.insertBefore(instruction, before);
                method.instructions.insert(instruction, after);
            });
        }
        edits.forEach(Runnable::run);
        if (hasBegun) {
            reportFailures(begun);
        }
    }

    /** A notebook's variables are reported from the start, which is safe since reading one runs no code. */
    private InsnList opening(LabelNode begun) {
        InsnList code = valuesOf(outline.parameters());
        code.add(list(new LdcInsnNode(methodId), probe("enter", "([" + OBJECT + "I)V"), begun));
        Map<String, FieldInsnNode> used = new LinkedHashMap<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FieldInsnNode field
                    && isGlobal(field)
                    && MethodOutline.isWrapper(field.owner)
                    && (field.getOpcode() == GETSTATIC || !MethodOutline.isStatement(method))) {
                used.putIfAbsent(field.owner + "." + field.name, field);
            }
        }
        used.values().forEach(field -> code.add(global(field, false)));
        return code;
    }

    /** Adds a last handler, which reports any exception that leaves the method and throws it on. */
    private void reportFailures(LabelNode begun) {
        LabelNode handler = new LabelNode();
        method.instructions.add(list(
                handler,
                new FrameNode(F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}),
                new InsnNode(DUP),
                probe("fail", "(Ljava/lang/Throwable;)V"),
                new InsnNode(ATHROW)));
        method.tryCatchBlocks.add(new TryCatchBlockNode(begun, handler, handler, null));
    }

    private InsnList line(AbstractInsnNode instruction, int line) {
        List<LocalVariableNode> live = outline.variablesAt(instruction).stream()
                .filter(variable ->
                        variable.index < types.locals.size() && isReadable(types.locals.get(variable.index)))
                .toList();
        InsnList code = valuesOf(live);
        int site = codeIndex.add(new CodeIndex.Site(methodId, line, idsOf(live)));
        code.add(list(new LdcInsnNode(site), probe("line", "([" + OBJECT + "I)V")));
        return code;
    }

    /** Returns code that leaves an array of these variables' values on the stack. */
    private static InsnList valuesOf(List<LocalVariableNode> variables) {
        InsnList code = list(new LdcInsnNode(variables.size()), new TypeInsnNode(ANEWARRAY, "java/lang/Object"));
        for (int index = 0; index < variables.size(); index++) {
            Type type = Type.getType(variables.get(index).desc);
            code.add(list(
                    new InsnNode(DUP),
                    new LdcInsnNode(index),
                    new VarInsnNode(type.getOpcode(ILOAD), variables.get(index).index)));
            code.add(box(type));
            code.add(new InsnNode(AASTORE));
        }
        return code;
    }

    private List<Integer> idsOf(List<LocalVariableNode> variables) {
        return variables.stream()
                .map(variable -> variableIds.computeIfAbsent(
                        variable.name, name -> codeIndex.add(new CodeIndex.Variable(name, ""))))
                .toList();
    }

    private static boolean isReadable(Object type) {
        return type instanceof String
                || (type instanceof Integer && !type.equals(TOP) && !type.equals(UNINITIALIZED_THIS));
    }

    /** Adds the probes for what an instruction reads, writes, calls or returns. */
    private void watch(AbstractInsnNode instruction, InsnList before, InsnList after) {
        int opcode = instruction.getOpcode();
        if (opcode >= IALOAD && opcode <= SALOAD) {
            before.add(list(new InsnNode(DUP2), probe("read", "(" + OBJECT + "I)V")));
        } else if (opcode >= IASTORE && opcode <= SASTORE) {
            // The value moves below the array and the index, and those two are then copied below it.
            before.add(
                    opcode == LASTORE || opcode == DASTORE
                            ? shuffle(DUP2_X2, POP2, DUP2_X2)
                            : shuffle(DUP_X2, POP, DUP2_X1));
            before.add(probe("write", "(" + OBJECT + "I)V"));
        } else if (opcode == RETURN || (opcode >= IRETURN && opcode <= ARETURN && isSilentStatement())) {
            before.add(probe("exit", "()V"));
        } else if (opcode >= IRETURN && opcode <= ARETURN) {
            Type type = Type.getReturnType(method.desc);
            before.add(new InsnNode(type.getSize() == 2 ? DUP2 : DUP));
            before.add(box(type));
            before.add(probe("exit", "(" + OBJECT + ")V"));
        } else if (instruction instanceof FieldInsnNode field && opcode == PUTFIELD) {
            before.add(Type.getType(field.desc).getSize() == 2 ? shuffle(DUP2_X1, POP2, DUP_X2) : shuffle(DUP2, POP));
            before.add(probe("change", "(" + OBJECT + ")V"));
        } else if (instruction instanceof FieldInsnNode field && isGlobal(field)) {
            if (opcode == PUTSTATIC || !MethodOutline.isWrapper(field.owner)) {
                after.add(global(field, opcode == PUTSTATIC));
            }
        } else if (instruction instanceof MethodInsnNode call) {
            before.add(announce(call));
        }
    }

    /** JShell keeps the value of an expression in a variable such as {@code $1}. Any other statement has no result. */
    private boolean isSilentStatement() {
        return MethodOutline.isStatement(method)
                && Stream.of(method.instructions.toArray())
                        .noneMatch(each -> each instanceof FieldInsnNode field && field.name.matches("\\$\\d+"));
    }

    @SuppressWarnings("EnumOrdinal") // The probe turns it back at once.
    private static InsnList announce(MethodInsnNode call) {
        if (Reach.dependsOnCallee(call)) {
            return list(probe("callCell", "()V"));
        }
        if (call.owner.equals("java/util/Iterator") && call.name.matches("hasNext|next")) {
            return list(new InsnNode(DUP), probe("iterate", "(" + OBJECT + ")V"));
        }
        Reach reach = Reach.of(call);
        return reach == Reach.NOTHING ? list() : list(new LdcInsnNode(reach.ordinal()), probe("callLibrary", "(I)V"));
    }

    /** Leaves out the compiler's own variables, and the constants of an enum. */
    private static boolean isGlobal(FieldInsnNode field) {
        return (field.getOpcode() == GETSTATIC || field.getOpcode() == PUTSTATIC)
                && Agent.isFromACell(field.owner)
                && !field.name.startsWith("$")
                && !(field.desc.equals("L" + field.owner + ";")
                        && field.name.equals(field.name.toUpperCase(Locale.ROOT)));
    }

    private InsnList global(FieldInsnNode field, boolean isWritten) {
        return list(
                new LdcInsnNode(Type.getObjectType(field.owner)),
                new LdcInsnNode(codeIndex.add(new CodeIndex.Variable(field.name, field.owner))),
                flag(isWritten),
                probe("global", "(Ljava/lang/Class;IZ)V"));
    }

    private static InsnNode flag(boolean value) {
        return new InsnNode(value ? ICONST_1 : ICONST_0);
    }

    private static InsnList box(Type type) {
        MethodNode scratch = new MethodNode();
        new GeneratorAdapter(scratch, ACC_STATIC, "box", "()V").valueOf(type);
        return scratch.instructions;
    }

    private static MethodInsnNode probe(String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, Type.getInternalName(Probe.class), name, descriptor);
    }

    private static InsnList shuffle(int... opcodes) {
        InsnList code = new InsnList();
        for (int opcode : opcodes) {
            code.add(new InsnNode(opcode));
        }
        return code;
    }

    private static InsnList list(AbstractInsnNode... instructions) {
        InsnList code = new InsnList();
        List.of(instructions).forEach(code::add);
        return code;
    }
}

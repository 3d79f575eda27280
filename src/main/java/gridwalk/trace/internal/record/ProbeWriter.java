package gridwalk.trace.internal.record;

import gridwalk.runtime.Agent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        methodId = codeIndex.add(outline.describe());
        types = new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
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
        InsnList code = list(new LdcInsnNode(methodId), probe("enter", "(I)V"), begun);
        Map<String, FieldInsnNode> used = new LinkedHashMap<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FieldInsnNode field && isGlobal(field) && MethodOutline.isWrapper(field.owner)) {
                used.putIfAbsent(field.owner + "." + field.name, field);
            }
        }
        used.values().forEach(field -> code.add(global(field)));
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
        InsnList code = list(new LdcInsnNode(live.size()), new TypeInsnNode(ANEWARRAY, "java/lang/Object"));
        List<Integer> ids = new ArrayList<>();
        for (LocalVariableNode variable : live) {
            Type type = Type.getType(variable.desc);
            code.add(list(
                    new InsnNode(DUP),
                    new LdcInsnNode(ids.size()),
                    new VarInsnNode(type.getOpcode(ILOAD), variable.index)));
            code.add(box(type));
            code.add(new InsnNode(AASTORE));
            ids.add(variableIds.computeIfAbsent(
                    variable.name, name -> codeIndex.add(new CodeIndex.Variable(name, ""))));
        }
        int site = codeIndex.add(new CodeIndex.Site(methodId, line, List.copyOf(ids)));
        code.add(list(new LdcInsnNode(site), probe("line", "([" + OBJECT + "I)V")));
        return code;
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
        } else if (opcode == RETURN) {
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
                after.add(global(field));
            }
        } else if (instruction instanceof MethodInsnNode call && LibraryCalls.mayChangeSomething(call)) {
            after.add(list(
                    new InsnNode(LibraryCalls.mayChangeArrays(call) ? ICONST_1 : ICONST_0),
                    probe("libraryCall", "(Z)V")));
        }
    }

    /** Leaves out the compiler's own variables, and the constants of an enum. */
    private static boolean isGlobal(FieldInsnNode field) {
        return (field.getOpcode() == GETSTATIC || field.getOpcode() == PUTSTATIC)
                && Agent.isFromACell(field.owner)
                && !field.name.startsWith("$")
                && !field.desc.equals("L" + field.owner + ";");
    }

    private InsnList global(FieldInsnNode field) {
        InsnList code = list(new FieldInsnNode(GETSTATIC, field.owner, field.name, field.desc));
        code.add(box(Type.getType(field.desc)));
        int id = codeIndex.add(new CodeIndex.Variable(field.name, field.owner));
        code.add(list(new LdcInsnNode(id), probe("global", "(" + OBJECT + "I)V")));
        return code;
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

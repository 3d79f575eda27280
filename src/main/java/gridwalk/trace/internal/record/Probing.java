package gridwalk.trace.internal.record;

import gridwalk.runtime.Agent;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Keeps probes in the cells' classes while any trace runs. At other times they have none, and run at full speed. */
final class Probing implements ClassFileTransformer {
    /** An accessor that the compiler wrote loads its object, gets the field and returns it. */
    private static final int ACCESSOR_INSTRUCTIONS = 3;

    private static @Nullable Probing current;

    final CodeIndex codeIndex = new CodeIndex();
    private final Instrumentation jvm;
    private int traces;

    private Probing(Instrumentation jvm) {
        this.jvm = jvm;
    }

    /** Puts the probes in, unless another trace has. Each call must be paired with {@link #end}. */
    static synchronized Probing begin(Instrumentation jvm) {
        if (current == null) {
            current = new Probing(jvm);
            jvm.addTransformer(current, true);
            current.rewriteCells();
        }
        current.traces++;
        return current;
    }

    void end() {
        synchronized (Probing.class) {
            if (--traces == 0) {
                current = null;
                jvm.removeTransformer(this);
                rewriteCells();
            }
        }
    }

    private void rewriteCells() {
        Class<?>[] cells = Arrays.stream(jvm.getAllLoadedClasses())
                .filter(type -> Agent.isFromACell(type.getName()) && jvm.isModifiableClass(type))
                .toArray(Class<?>[]::new);
        try {
            jvm.retransformClasses(cells);
        } catch (UnmodifiableClassException | LinkageError batchRefused) {
            Arrays.stream(cells).forEach(this::rewriteAlone);
        }
    }

    /** JShell leaves classes behind that no longer link, and one of those must not keep the others from a trace. */
    private void rewriteAlone(Class<?> cell) {
        try {
            jvm.retransformClasses(cell);
        } catch (UnmodifiableClassException | LinkageError refused) {
            // It runs as it did, and is stepped over like library code.
        }
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> old,
            ProtectionDomain domain,
            byte[] bytes) {
        if (!Agent.isFromACell(name)) {
            return null;
        }
        Set<String> tooLarge = new HashSet<>();
        while (true) {
            try {
                return withProbes(bytes, tooLarge);
            } catch (MethodTooLargeException e) {
                tooLarge.add(e.getMethodName() + e.getDescriptor());
            }
        }
    }

    private byte[] withProbes(byte[] bytes, Set<String> skipped) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
        for (MethodNode method : type.methods) {
            MethodOutline outline = new MethodOutline(type, method);
            if (outline.isShown()) {
                codeIndex.show(type.name);
                if (isWorthSteps(type, method) && !skipped.contains(method.name + method.desc)) {
                    new ProbeWriter(codeIndex, type.name, method, outline).write();
                }
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** Leaves out a statement's own wrapper, which is never called from a trace, and what the compiler wrote. */
    private static boolean isWorthSteps(ClassNode type, MethodNode method) {
        if (method.name.equals("do_it$") || method.name.equals("<clinit>")) {
            return false;
        }
        if ((method.access & Opcodes.ACC_SYNTHETIC) != 0) {
            return method.name.startsWith("lambda$");
        }
        if (type.recordComponents == null) {
            return true;
        }
        var instructions = Arrays.stream(method.instructions.toArray())
                .filter(each -> each.getOpcode() >= 0)
                .toList();
        boolean isAccessor = instructions.size() == ACCESSOR_INSTRUCTIONS
                && type.recordComponents.stream().anyMatch(component -> component.name.equals(method.name));
        return !isAccessor
                && instructions.stream()
                        .noneMatch(each -> each instanceof InvokeDynamicInsnNode call
                                && call.bsm.getOwner().endsWith("ObjectMethods"));
    }
}

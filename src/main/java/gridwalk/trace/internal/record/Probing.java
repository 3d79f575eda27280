package gridwalk.trace.internal.record;

import com.google.common.collect.MapMaker;
import gridwalk.runtime.Agent;
import gridwalk.trace.internal.Sources;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Keeps probes in the cells' classes while any trace runs. At other times they have none, and run at full speed. */
final class Probing implements ClassFileTransformer {
    /** An accessor that the compiler wrote ticks, loads its object, gets the field and returns it. */
    private static final int ACCESSOR_INSTRUCTIONS = 4;

    /** Most classes hold only a statement that has run, or a variable. Once that is known, they are left alone. */
    private static final Set<Class<?>> WITH_NOTHING_TO_PROBE =
            Collections.newSetFromMap(new MapMaker().weakKeys().makeMap());

    private static @Nullable Probing current;

    final CodeIndex codeIndex = new CodeIndex();
    private final Instrumentation jvm;
    private final Set<String> probed = ConcurrentHashMap.newKeySet();
    private final Set<String> statements = ConcurrentHashMap.newKeySet();
    private int traces;

    private Probing(Instrumentation jvm) {
        this.jvm = jvm;
    }

    /** Puts the probes in, unless another trace has. Each call must be paired with {@link #end}. */
    static synchronized Probing begin(Instrumentation jvm) {
        if (current == null) {
            current = new Probing(jvm);
            jvm.addTransformer(current, true);
            current.rewriteCells(type -> !WITH_NOTHING_TO_PROBE.contains(type));
        }
        current.traces++;
        return current;
    }

    /** Puts probes into the statement that this class holds, for the trace that is running. */
    static synchronized void addStatement(Class<?> wrapper) {
        if (current != null) {
            current.statements.add(Type.getInternalName(wrapper));
            current.rewriteAlone(wrapper);
        }
    }

    void end() {
        synchronized (Probing.class) {
            if (--traces == 0) {
                current = null;
                jvm.removeTransformer(this);
                rewriteCells(type -> probed.contains(Type.getInternalName(type)));
            }
        }
    }

    private void rewriteCells(Predicate<Class<?>> isWanted) {
        Class<?>[] cells = Arrays.stream(jvm.getAllLoadedClasses())
                .filter(type -> Agent.isFromACell(type.getName()) && jvm.isModifiableClass(type))
                .filter(isWanted::test)
                .toArray(Class<?>[]::new);
        try {
            jvm.retransformClasses(cells);
        } catch (UnmodifiableClassException | LinkageError | InternalError batchRefused) {
            Arrays.stream(cells).forEach(this::rewriteAlone);
        }
    }

    /** A class that no longer links, or whose initialiser threw, must not keep the others from a trace. */
    private void rewriteAlone(Class<?> cell) {
        try {
            jvm.retransformClasses(cell);
        } catch (UnmodifiableClassException | LinkageError | InternalError refused) {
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
                byte[] rewritten = withProbes(bytes, tooLarge);
                if (rewritten == null && old != null) {
                    WITH_NOTHING_TO_PROBE.add(old);
                }
                return rewritten;
            } catch (MethodTooLargeException e) {
                tooLarge.add(e.getMethodName() + e.getDescriptor());
            }
        }
    }

    /** Returns the class with probes, or null if it needs none. */
    private byte @Nullable [] withProbes(byte[] bytes, Set<String> tooLarge) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
        List<MethodNode> methods =
                type.methods.stream().filter(method -> mayRun(type, method)).toList();
        if (Sources.find(Type.getObjectType(type.name).getClassName(), Sources.FIRST_LINE)
                .isPresent()) {
            codeIndex.show(type.name);
        }
        methods.forEach(method -> {
            MethodOutline outline = new MethodOutline(type, method);
            if (isGenerated(type, method)) {
                ProbeWriter.markUnseen(method, method.name.equals("<clinit>") || MethodOutline.isStatement(method));
            } else if (!outline.isShown() || tooLarge.contains(method.name + method.desc)) {
                ProbeWriter.markUnseen(method, true);
            } else {
                new ProbeWriter(codeIndex, type.name, method, outline).write();
            }
        });
        if (methods.isEmpty()) {
            return null;
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        byte[] rewritten = writer.toByteArray();
        probed.add(type.name);
        return rewritten;
    }

    /** A statement runs inside a trace only under {@code %%trace}. */
    private boolean mayRun(ClassNode type, MethodNode method) {
        return MethodOutline.isStatement(method)
                ? statements.contains(type.name)
                : !(MethodOutline.isWrapper(type.name) && method.name.equals("<init>"));
    }

    /** Returns whether the compiler or JShell wrote the method. */
    private static boolean isGenerated(ClassNode type, MethodNode method) {
        if ((method.access & Opcodes.ACC_SYNTHETIC) != 0) {
            return !method.name.startsWith("lambda$");
        }
        if (method.name.equals("<clinit>")
                || (MethodOutline.isStatement(method) && method.name.endsWith("Aux"))
                || ((type.access & Opcodes.ACC_ENUM) != 0 && method.name.matches("values|valueOf"))) {
            return true;
        }
        if (type.recordComponents == null) {
            return false;
        }
        var instructions = Arrays.stream(method.instructions.toArray())
                .filter(each -> each.getOpcode() >= 0)
                .toList();
        boolean isAccessor = instructions.size() <= ACCESSOR_INSTRUCTIONS
                && type.recordComponents.stream().anyMatch(component -> component.name.equals(method.name));
        return isAccessor
                || instructions.stream()
                        .anyMatch(each -> each instanceof InvokeDynamicInsnNode call
                                && call.bsm.getOwner().endsWith("ObjectMethods"));
    }
}

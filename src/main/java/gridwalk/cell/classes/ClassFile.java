package gridwalk.cell.classes;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A class as JShell compiled it, with what linking needs to know of it. */
final class ClassFile {
    private final byte[] bytes;

    /** A wrapper's variables and methods, as {@link #key} writes them. */
    final Set<String> members = new HashSet<>();

    /** The wrappers that its lambdas, methods and objects may go on using after its statement has ended. */
    final Set<String> uses = new HashSet<>();

    ClassFile(byte[] bytes) {
        this.bytes = bytes;
        ClassNode type = read();
        type.fields.forEach(field -> members.add(key(field.name, field.desc)));
        for (MethodNode method : type.methods) {
            if (isDeclared(method)) {
                members.add(key(method.name, method.desc));
            }
            instructions(method)
                    .flatMap(each -> lastingOwners(method, each))
                    .map(Wrappers::of)
                    .forEach(uses::add);
        }
    }

    static ClassFile of(ClassNode type) {
        return new ClassFile(write(type));
    }

    static byte[] write(ClassNode type) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** Returns a tree of its own, which the caller may change. */
    ClassNode read() {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        return type;
    }

    static String key(String name, String descriptor) {
        return name + ":" + descriptor;
    }

    /** Returns whether a wrapper's method is one that a cell declares. */
    static boolean isDeclared(MethodNode method) {
        return !isSynthetic(method) && !method.name.startsWith("<") && !Wrappers.isStatement(method.name);
    }

    static boolean isSynthetic(MethodNode method) {
        return (method.access & Opcodes.ACC_SYNTHETIC) != 0;
    }

    /** Returns whether JShell has put a <em>stub</em> in place of a body that uses an undeclared name. */
    static boolean isStub(MethodNode method) {
        return instructions(method)
                .anyMatch(each -> each instanceof MethodInsnNode call
                        && call.owner.equals("jdk/jshell/spi/SPIResolutionException"));
    }

    static Stream<AbstractInsnNode> instructions(MethodNode method) {
        return Arrays.stream(method.instructions.toArray());
    }

    private static Stream<String> lastingOwners(MethodNode method, AbstractInsnNode instruction) {
        boolean lasts = !Wrappers.isStatement(method.name);
        if (instruction instanceof MethodInsnNode call && (lasts || call.name.equals("<init>"))) {
            return Stream.of(call.owner);
        } else if (instruction instanceof FieldInsnNode field && lasts) {
            return Stream.of(field.owner);
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
            return Arrays.stream(lambda.bsmArgs)
                    .filter(Handle.class::isInstance)
                    .map(target -> ((Handle) target).getOwner());
        }
        return Stream.empty();
    }
}

package gridwalk.exercise.internal.program;

import java.util.Arrays;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites a class to use {@link Terminal} wherever it would use the JVM's own streams, or end the JVM. */
final class TerminalWeaver extends MethodVisitor {
    private static final String TERMINAL = Type.getInternalName(Terminal.class);

    private TerminalWeaver(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] weave(byte[] bytes) {
        ClassWriter woven = new ClassWriter(0);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, woven) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new TerminalWeaver(super.visitMethod(access, name, type, generic, thrown));
            }
        };
        new ClassReader(bytes).accept(methods, 0);
        return woven.toByteArray();
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
        super.visitFieldInsn(opcode, owner.equals("java/lang/System") ? TERMINAL : owner, name, type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
        if (hasStandIn(owner, name)) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, TERMINAL, name, standInType(owner, type), false);
        } else {
            super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }
    }

    /** A method reference, such as {@code IO::println}, is an argument of this instruction. */
    @Override
    public void visitInvokeDynamicInsn(String name, String type, Handle linker, Object... arguments) {
        Object[] redirected =
                Arrays.stream(arguments).map(TerminalWeaver::redirect).toArray();
        super.visitInvokeDynamicInsn(name, type, linker, redirected);
    }

    private static Object redirect(Object argument) {
        if (argument instanceof Handle method && hasStandIn(method.getOwner(), method.getName())) {
            String type = standInType(method.getOwner(), method.getDesc());
            return new Handle(Opcodes.H_INVOKESTATIC, TERMINAL, method.getName(), type, false);
        }
        return argument;
    }

    private static boolean hasStandIn(String owner, String name) {
        return switch (owner) {
            case "java/lang/System" -> name.matches("exit|console|setIn|setOut|setErr");
            case "java/lang/Runtime" -> name.matches("exit|halt");
            case "java/lang/IO" -> name.matches("print|println|readln");
            default -> false;
        };
    }

    /** The stand-in for an instance method takes the instance first. */
    private static String standInType(String owner, String type) {
        return owner.equals("java/lang/Runtime") ? "(L" + owner + ";" + type.substring(1) : type;
    }
}

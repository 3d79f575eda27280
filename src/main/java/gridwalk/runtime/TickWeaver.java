package gridwalk.runtime;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Puts a tick at the start of each method of a cell and before each backward jump. Endless code must pass one. */
public final class TickWeaver {
    private TickWeaver() {}

    /**
     * Returns a class that calls {@link Ticks#tick}. A tick leaves the operand stack alone, so javac's maximum stack
     * sizes and stack map frames still hold.
     */
    public static byte[] weave(byte[] bytes) {
        ClassWriter woven = new ClassWriter(0);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, woven) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new TickingMethod(super.visitMethod(access, name, type, generic, thrown));
            }
        };
        new ClassReader(bytes).accept(methods, 0);
        return woven.toByteArray();
    }

    private static final class TickingMethod extends MethodVisitor {
        private final Set<Label> passed = new HashSet<>();

        TickingMethod(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            tick();
        }

        @Override
        public void visitLabel(Label label) {
            passed.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (passed.contains(target)) {
                tick();
            }
            super.visitJumpInsn(opcode, target);
        }

        private void tick() {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Ticks.class), "tick", "()V", false);
        }
    }
}

package gridwalk.cell.classes;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.NEW;

import gridwalk.cell.classes.Standing.State;
import gridwalk.runtime.CannotRun;
import gridwalk.runtime.Exit;
import gridwalk.runtime.TickWeaver;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites a class for the notebook as it stands. JShell compiles declarations again when what they use is replaced,
 * but a stored lambda or object would go on running the old code. So that code calls its successor, or throws.
 *
 * @param standings of every wrapper that has held a declaration
 * @param owners the current wrapper of each variable and method, by {@link ClassFile#key}
 */
record Linker(Map<String, Standing> standings, Map<String, String> owners) {
    private static final String EXIT = Type.getInternalName(Exit.class);

    Standing standingOf(String className) {
        return standings.getOrDefault(Wrappers.of(className), Standing.CURRENT);
    }

    /** Returns the bytes that the JVM is to run. */
    byte[] link(ClassFile file) {
        ClassNode type = file.read();
        type.methods.replaceAll(method -> link(type, method));
        return TickWeaver.weave(ClassFile.write(type));
    }

    private MethodNode link(ClassNode type, MethodNode method) {
        Standing own = standingOf(type.name);
        if (method.instructions.size() == 0 || method.name.equals("<clinit>")) {
            return redirectExits(method);
        } else if (isRetired(type.name) && ClassFile.isDeclared(method)) {
            return successor(type.name, method.name, method.desc)
                    .map(owner -> forwarding(method, owner))
                    .orElseGet(() -> throwing(method, own.reason()));
        } else if (own.state() == State.BLOCKED || ClassFile.isStub(method)) {
            return throwing(method, own.reason());
        }
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode call) {
                call.owner = successor(call.owner, call.name, call.desc).orElse(call.owner);
            } else if (instruction instanceof FieldInsnNode field && isRetired(field.owner)) {
                Optional<String> owner = successor(field.owner, field.name, field.desc);
                if (owner.isEmpty() && !Wrappers.isStatement(method.name)) {
                    return throwing(method, standingOf(field.owner).reason());
                }
                field.owner = owner.orElse(field.owner);
            }
        }
        return redirectExits(method);
    }

    /** The classes inside a retired wrapper are anonymous or local. Their objects are values, and go on as they were. */
    private boolean isRetired(String className) {
        return standingOf(className).state() == State.RETIRED
                && Wrappers.NAME.matcher(className).matches();
    }

    private Optional<String> successor(String className, String member, String descriptor) {
        return Optional.ofNullable(isRetired(className) ? owners.get(ClassFile.key(member, descriptor)) : null)
                .map(wrapper -> wrapper.replace('.', '/'));
    }

    private static MethodNode forwarding(MethodNode old, String owner) {
        MethodNode method = withoutBody(old);
        int slot = 0;
        for (Type parameter : Type.getArgumentTypes(old.desc)) {
            method.visitVarInsn(parameter.getOpcode(ILOAD), slot);
            slot += parameter.getSize();
        }
        method.visitMethodInsn(INVOKESTATIC, owner, old.name, old.desc, false);
        method.visitInsn(Type.getReturnType(old.desc).getOpcode(IRETURN));
        return method;
    }

    private static MethodNode throwing(MethodNode old, String reason) {
        String error = Type.getInternalName(CannotRun.class);
        MethodNode method = withoutBody(old);
        method.visitTypeInsn(NEW, error);
        method.visitInsn(DUP);
        method.visitLdcInsn(reason);
        method.visitMethodInsn(INVOKESPECIAL, error, "<init>", "(Ljava/lang/String;)V", false);
        method.visitInsn(ATHROW);
        return method;
    }

    private static MethodNode withoutBody(MethodNode old) {
        return new MethodNode(old.access, old.name, old.desc, old.signature, old.exceptions.toArray(String[]::new));
    }

    /** A method reference, such as {@code System::exit}, is an argument of the instruction that makes the lambda. */
    private static MethodNode redirectExits(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call) {
                exitType(call.owner, call.name)
                        .ifPresent(type ->
                                method.instructions.set(call, new MethodInsnNode(INVOKESTATIC, EXIT, "exit", type)));
            } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                Arrays.setAll(lambda.bsmArgs, index -> redirectExit(lambda.bsmArgs[index]));
            }
        }
        return method;
    }

    private static Object redirectExit(Object argument) {
        return argument instanceof Handle target
                ? exitType(target.getOwner(), target.getName())
                        .map(type -> new Handle(H_INVOKESTATIC, EXIT, "exit", type, false))
                        .orElse(target)
                : argument;
    }

    /** Returns the type of the stand-in for a call that ends the JVM. */
    private static Optional<String> exitType(String owner, String method) {
        return switch (owner + "." + method) {
            case "java/lang/System.exit" -> Optional.of("(I)V");
            case "java/lang/Runtime.exit", "java/lang/Runtime.halt" -> Optional.of("(Ljava/lang/Runtime;I)V");
            default -> Optional.empty();
        };
    }
}

package gridwalk.classroom.wall;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.ISTORE;

import com.google.common.collect.Maps;
import gridwalk.runtime.Guard;
import java.lang.reflect.Member;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Puts a call of {@link Guard} before each instruction that uses what is not allowed, or that names a file. Only the
 * code that reaches such a place fails, so a refused call costs only its own part.
 */
public final class WallWeaver {
    private static final String GUARD = Type.getInternalName(Guard.class);
    private static final String FILE = "java/io/File";
    private static final Set<String> FILE_TYPES = Set.of("java.io.File", "java.nio.file.Path");

    /** The constructors of these take a file's name as their first argument, if that is a string. */
    private static final String OPENS_BY_NAME = "java/io/(File\\w+|RandomAccessFile|Print\\w+)|java/util/Formatter";

    /** These only work on the text of a path. */
    private static final String TOUCHES_NO_FILE = "java/nio/file/Path\\..*|java/io/File\\.(<init>|getName|getPath"
            + "|getParent.*|getAbsolute.*|toPath|toString|equals|hashCode|compareTo)";

    private final AllowList allowed;
    private final Map<String, ClassNode> own;
    private final ClassLoader libraries;

    /** Takes every class that came with the submission, by its binary name, and the loader of all others. */
    public WallWeaver(AllowList allowed, Map<String, byte[]> classes, ClassLoader libraries) {
        this.allowed = allowed;
        this.own = Map.copyOf(Maps.transformValues(classes, WallWeaver::read));
        this.libraries = libraries;
    }

    private static ClassNode read(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        return type;
    }

    /** Returns a class with its guards. They leave the operand stack as it was, so its stack map frames still hold. */
    public byte[] weave(byte[] bytes) {
        ClassNode type = read(bytes);
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                Optional<String> refused = refusedIn(instruction);
                if (refused.isPresent()) {
                    method.instructions.insertBefore(instruction, refusal(refused.get()));
                } else if (instruction instanceof MethodInsnNode call) {
                    method.instructions.insertBefore(call, fileChecks(call, method.maxLocals));
                }
            }
        }
        ClassWriter woven = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(woven);
        return woven.toByteArray();
    }

    /** A method reference has no place for a check of its file, so one that would need it is refused. */
    private Optional<String> refusedIn(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return refused(call.owner, call.name, call.desc);
        } else if (instruction instanceof FieldInsnNode field) {
            return refused(field.owner, field.name, field.desc);
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
            return Stream.of(lambda.bsmArgs)
                    .filter(Handle.class::isInstance)
                    .map(Handle.class::cast)
                    .flatMap(target -> refused(target.getOwner(), target.getName(), target.getDesc())
                            .or(() -> Optional.of(nameOf(target.getOwner(), target.getName()))
                                    .filter(any -> namesAFile(target)))
                            .stream())
                    .findFirst();
        }
        return Optional.empty();
    }

    private boolean namesAFile(Handle target) {
        return target.getDesc().startsWith("(")
                && fileChecks(
                                        new MethodInsnNode(
                                                target.getTag() == H_INVOKESTATIC ? INVOKESTATIC : INVOKEVIRTUAL,
                                                target.getOwner(),
                                                target.getName(),
                                                target.getDesc()),
                                        0)
                                .size()
                        > 0;
    }

    private Optional<String> refused(String owner, String member, String descriptor) {
        return foreignOwner(owner, member, descriptor)
                .filter(type -> !allowed.allows(type, member.equals("<init>") ? "new" : member))
                .map(type -> nameOf(type.getName(), member));
    }

    /** Returns the library class that a member belongs to. A class of the submission's may have inherited it. */
    private Optional<Class<?>> foreignOwner(String owner, String member, String descriptor) {
        if (owner.startsWith("[")) {
            return Optional.empty();
        }
        String name = owner.replace('/', '.');
        ClassNode type = own.get(name);
        Optional<Class<?>> library = load(name); // A library's class is found first, whatever the submission declares.
        if (library.isPresent() || type == null) {
            return library;
        }
        boolean declares = type.methods.stream()
                        .anyMatch(each -> each.name.equals(member) && each.desc.equals(descriptor))
                || type.fields.stream().anyMatch(each -> each.name.equals(member) && each.desc.equals(descriptor));
        return declares
                ? Optional.empty()
                : foreignOwner(type.superName, member, descriptor).filter(ancestor -> hasMember(ancestor, member));
    }

    /** If it has none, the member comes from an interface of the submission's class. */
    private static boolean hasMember(Class<?> type, String name) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(each -> Stream.<Member>concat(
                        Stream.of(each.getDeclaredMethods()), Stream.of(each.getDeclaredFields())))
                .anyMatch(member -> member.getName().equals(name));
    }

    private Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name, false, libraries));
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            return Optional.empty();
        }
    }

    private static String nameOf(String owner, String member) {
        return owner.replace('/', '.').replace('$', '.') + (member.equals("<init>") ? "" : "." + member);
    }

    private static InsnList refusal(String member) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(member));
        code.add(new MethodInsnNode(INVOKESTATIC, GUARD, "refuse", "(Ljava/lang/String;)V"));
        return code;
    }

    /** Takes the arguments off the stack into new locals, checks those that name a file, and puts them back. */
    private InsnList fileChecks(MethodInsnNode call, int firstFreeLocal) {
        InsnList code = new InsnList();
        String owner = foreignOwner(call.owner, call.name, call.desc)
                .map(Type::getInternalName)
                .orElse("");
        if (owner.isEmpty() || (owner + "." + call.name).matches(TOUCHES_NO_FILE)) {
            return code;
        }
        Type[] types = Type.getArgumentTypes(call.desc);
        List<Integer> files = IntStream.range(0, types.length)
                .filter(index -> isFile(owner, call.name, types[index], index))
                .boxed()
                .toList();
        boolean isOfAFile = owner.equals(FILE) && call.getOpcode() != INVOKESTATIC;
        if (files.isEmpty() && !isOfAFile) {
            return code;
        }
        for (int index = types.length - 1; index >= 0; index--) {
            code.add(new VarInsnNode(types[index].getOpcode(ISTORE), firstFreeLocal + 2 * index));
        }
        if (isOfAFile) {
            checkTopOfStack(code);
        }
        for (int index = 0; index < types.length; index++) {
            code.add(new VarInsnNode(types[index].getOpcode(ILOAD), firstFreeLocal + 2 * index));
            if (files.contains(index)) {
                checkTopOfStack(code);
            }
        }
        return code;
    }

    private static boolean isFile(String owner, String method, Type type, int index) {
        boolean isName = (method.equals("<init>") && index == 0 && owner.matches(OPENS_BY_NAME))
                || (owner.equals("gridwalk/view/Show") && method.equals("save"));
        return FILE_TYPES.contains(type.getClassName())
                || (isName && type.getClassName().equals("java.lang.String"));
    }

    private static void checkTopOfStack(InsnList code) {
        code.add(new InsnNode(DUP));
        code.add(new MethodInsnNode(INVOKESTATIC, GUARD, "checkFile", "(Ljava/lang/Object;)V"));
    }
}

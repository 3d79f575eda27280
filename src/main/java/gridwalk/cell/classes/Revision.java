package gridwalk.cell.classes;

import static gridwalk.cell.classes.ClassFile.instructions;
import static gridwalk.cell.classes.ClassFile.isSynthetic;
import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A new version of one wrapper's classes. Putting it in place of the old keeps their objects and statics, but the JVM
 * lets only the bodies of methods change, and some changes of a body call for a fresh start.
 */
final class Revision {
    private static final String INITIALIZER = "<clinit>";

    private final List<Pair> pairs;
    private final Map<String, MethodNode> oldMethods = new HashMap<>();
    private final Map<String, MethodNode> newMethods = new HashMap<>();

    /** Two versions of a class. */
    record Pair(ClassNode old, ClassNode next) {}

    Revision(List<Pair> pairs) {
        this.pairs = pairs;
        for (Pair pair : pairs) {
            pair.old.methods.forEach(method -> oldMethods.put(key(pair.old, method), method));
            pair.next.methods.forEach(method -> newMethods.put(key(pair.next, method), method));
        }
    }

    /** Returns the old classes with the new bodies, or nothing if they must be replaced by new classes. */
    Optional<List<ClassNode>> inPlace() {
        // A type that has stubs is blocked, and keeps its old code, so that mending a slip loses no object.
        boolean hasStubs = newMethods.values().stream().anyMatch(ClassFile::isStub);
        boolean fits = hasStubs
                ? pairs.stream().allMatch(pair -> addsNothing(pair, Revision::nameOf, Revision::nameOf))
                : pairs.stream().allMatch(Revision::hasSameShape) && !changesWhatHasRun();
        if (!fits) {
            return Optional.empty();
        }
        for (Pair pair : pairs) {
            if (!hasStubs || Wrappers.NAME.matcher(pair.old.name).matches()) {
                pair.old.methods.replaceAll(method -> newMethods.getOrDefault(key(pair.old, method), method));
            }
        }
        return Optional.of(pairs.stream().map(Pair::old).toList());
    }

    /** A lambda or an anonymous class may go, since its old code can stay behind. */
    private static boolean hasSameShape(Pair pair) {
        return addsNothing(pair, Revision::shapeOf, Revision::shapeOf)
                && headerOf(pair.old).equals(headerOf(pair.next))
                && pair.old.fields.size() == pair.next.fields.size()
                && declaredMethods(pair.old) == declaredMethods(pair.next);
    }

    private static boolean addsNothing(Pair pair, Function<FieldNode, ?> field, Function<MethodNode, ?> method) {
        return setOf(pair.old.fields, field).containsAll(setOf(pair.next.fields, field))
                && setOf(pair.old.methods, method).containsAll(setOf(pair.next.methods, method))
                && nestOf(pair.old).containsAll(nestOf(pair.next))
                && pair.old.superName.equals(pair.next.superName)
                && pair.old.interfaces.equals(pair.next.interfaces);
    }

    /**
     * A static initializer never runs again, so a change to it, or to what it calls, would be lost. And a variable's
     * old lambda may be held elsewhere, where it is a value that must stay as it was.
     */
    private boolean changesWhatHasRun() {
        boolean isVariable = oldMethods.values().stream().anyMatch(method -> Wrappers.isStatement(method.name));
        Set<String> hasRun = new HashSet<>();
        oldMethods.forEach((key, method) -> {
            if (method.name.equals(INITIALIZER) || (isVariable && !Wrappers.isStatement(method.name))) {
                addWithCallees(key, hasRun);
            }
        });
        return hasRun.stream().anyMatch(key -> hasOtherCode(oldMethods.get(key), newMethods.get(key)));
    }

    private static boolean hasOtherCode(@Nullable MethodNode old, @Nullable MethodNode next) {
        return old != null && next != null && !Arrays.equals(codeOf(old), codeOf(next));
    }

    private void addWithCallees(String key, Set<String> found) {
        MethodNode method = oldMethods.get(key);
        if (method != null && found.add(key)) {
            instructions(method)
                    .filter(MethodInsnNode.class::isInstance)
                    .map(MethodInsnNode.class::cast)
                    .forEach(call -> addWithCallees(call.owner + "." + call.name + call.desc, found));
        }
    }

    /** Leaves out line numbers and the names of wrappers, which change whenever something else in the notebook does. */
    private static byte[] codeOf(MethodNode method) {
        ClassNode alone = new ClassNode();
        alone.visit(Opcodes.V17, 0, "Alone", null, "java/lang/Object", null);
        alone.methods.add(method);
        Remapper anyWrapper = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String className) {
                return Wrappers.NAME.matcher(className).replaceFirst("Wrapper");
            }
        };
        ClassWriter code = new ClassWriter(0);
        new ClassReader(ClassFile.write(alone)).accept(new ClassRemapper(code, anyWrapper), ClassReader.SKIP_DEBUG);
        return code.toByteArray();
    }

    private static long declaredMethods(ClassNode type) {
        return type.methods.stream().filter(method -> !isSynthetic(method)).count();
    }

    private static List<?> headerOf(ClassNode type) {
        List<?> fieldOrder = type.fields.stream().map(Revision::nameOf).toList();
        return Arrays.asList(type.access, type.signature, type.permittedSubclasses, fieldOrder, annotationsOf(type));
    }

    /** Annotations are rare, so a class that has any is not worth comparing. */
    private static Object annotationsOf(ClassNode type) {
        boolean hasAny = type.visibleAnnotations != null
                && !type.visibleAnnotations.stream().allMatch(each -> each.desc.startsWith("Ljava/lang/"));
        return hasAny || type.fields.stream().anyMatch(field -> field.visibleAnnotations != null) ? new Object() : "";
    }

    private static Object shapeOf(FieldNode field) {
        return Arrays.asList(nameOf(field), field.access, field.signature, field.value);
    }

    private static Object shapeOf(MethodNode method) {
        return Arrays.asList(nameOf(method), method.access, method.signature, method.exceptions);
    }

    private static String nameOf(FieldNode field) {
        return field.name + field.desc;
    }

    private static String nameOf(MethodNode method) {
        return method.name + method.desc;
    }

    private static List<String> nestOf(ClassNode type) {
        return Objects.requireNonNullElse(type.nestMembers, List.of());
    }

    private static <T> Set<?> setOf(List<T> members, Function<T, ?> description) {
        return members.stream().map(description).collect(toSet());
    }

    private static String key(ClassNode type, MethodNode method) {
        return type.name + "." + nameOf(method);
    }
}

package gridwalk.classroom.runner;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import com.google.common.graph.Traverser;
import gridwalk.cell.classes.Wrappers;
import gridwalk.runtime.CannotRun;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What the cells' wrappers link to: each other, and Gridwalk's engines. */
final class ClassGraph {
    /** A {@code Point} is only a pair of numbers. */
    private static final String ENGINE = "Hmwk6|gridwalk/(torus|magic|knight|numbers)/(?!Point$).*";

    private final SetMultimap<String, String> uses = HashMultimap.create();

    /** The wrappers whose code gives a value to each variable. */
    private final SetMultimap<String, String> writers = HashMultimap.create();

    private final Multimap<String, String> engineCalls = HashMultimap.create();
    private final Set<String> withStubs = new HashSet<>();

    ClassGraph(Map<String, byte[]> classes) {
        classes.forEach((name, bytes) -> {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            type.methods.forEach(method -> method.instructions.forEach(each -> read(Wrappers.of(name), each)));
        });
    }

    private void read(String user, AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            add(user, call.owner, call.name, call.getOpcode() == Opcodes.INVOKESTATIC || call.name.equals("<init>"));
        } else if (instruction instanceof FieldInsnNode field) {
            add(user, field.owner, field.name, field.getOpcode() == Opcodes.GETSTATIC);
            if (field.getOpcode() == Opcodes.PUTSTATIC) {
                writers.put(Wrappers.of(field.owner), user);
            }
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
            for (Object argument : lambda.bsmArgs) {
                if (argument instanceof Handle target) {
                    boolean isStatic =
                            target.getTag() == Opcodes.H_INVOKESTATIC || target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
                    add(user, target.getOwner(), target.getName(), isStatic);
                }
            }
        }
    }

    /** An engine's object comes from a static call or a constructor, or else from the teacher, so only those count. */
    private void add(String user, String owner, String member, boolean needsNoObject) {
        if (!Wrappers.of(owner).isEmpty()) {
            uses.put(user, Wrappers.of(owner));
        } else if (owner.equals(Type.getInternalName(CannotRun.class))) {
            withStubs.add(user);
        } else if (needsNoObject && owner.matches(ENGINE)) {
            engineCalls.put(
                    user,
                    owner.replaceAll(".*/", "").replace('$', '.') + (member.equals("<init>") ? "" : "." + member));
        }
    }

    /** Returns whether a wrapper, and all that it uses, compiled with every name known. */
    boolean isWhole(String wrapper) {
        for (String used : Traverser.<String>forGraph(uses::get).breadthFirst(wrapper)) {
            if (withStubs.contains(used)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the engine calls, such as "Magic.square", that these wrappers reach through those that count. */
    Set<String> engineCallsFrom(Collection<String> wrappers, Predicate<String> counts) {
        Set<String> calls = new TreeSet<>();
        Traverser.<String>forGraph(wrapper -> Sets.union(uses.get(wrapper), writers.get(wrapper)).stream()
                        .filter(counts)
                        .toList())
                .breadthFirst(wrappers)
                .forEach(wrapper -> calls.addAll(engineCalls.get(wrapper)));
        return calls;
    }
}

package gridwalk.classroom.runner;

import gridwalk.cell.AheadOfTime;
import gridwalk.cell.classes.Wrappers;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** Makes a submission's classes into a library that the checks can be compiled against, in a JShell of their own. */
final class Frozen {
    private Frozen() {}

    /** Returns a wrapper's name in the library. The checks' JShell would use the same names again. */
    static String nameOf(String className) {
        return className.replace("$JShell$", "$JShell$s");
    }

    /** Returns the classes under those names. All the versions of a variable share the field of the first. */
    static Map<String, byte[]> classesOf(AheadOfTime notebook) {
        Map<String, ClassNode> types = new HashMap<>();
        notebook.classes().forEach((name, bytes) -> {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, 0);
            types.put(name, type);
        });
        Map<String, String> homes = homesOfVariables(notebook, types);
        Remapper renamer = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String className) {
                return Wrappers.of(className).isEmpty()
                        ? className
                        : className.replaceFirst("\\$JShell\\$", Matcher.quoteReplacement(nameOf("$JShell$")));
            }
        };
        Map<String, byte[]> classes = new HashMap<>();
        types.forEach((name, type) -> {
            if (name.equals(Wrappers.of(name))) {
                type.access |= Opcodes.ACC_PUBLIC; // JShell tries an import from outside the package.
            }
            type.methods.forEach(method -> method.instructions.forEach(instruction -> {
                if (instruction instanceof FieldInsnNode field) {
                    field.owner = homes.getOrDefault(field.owner, field.owner);
                }
            }));
            ClassWriter renamed = new ClassWriter(0);
            type.accept(new ClassRemapper(renamed, renamer));
            classes.put(renamer.map(name), renamed.toByteArray());
        });
        return classes;
    }

    private static Map<String, String> homesOfVariables(AheadOfTime notebook, Map<String, ClassNode> types) {
        Map<String, String> homes = new HashMap<>();
        notebook.forEachVariable((name, versions) -> {
            Map<String, String> firstOfType = new HashMap<>();
            versions.stream()
                    .map(types::get)
                    .forEach(wrapper -> wrapper.fields.stream()
                            .filter(field -> field.name.equals(name))
                            .forEach(field -> homes.put(
                                    wrapper.name, firstOfType.computeIfAbsent(field.desc, any -> wrapper.name))));
        });
        return homes;
    }
}

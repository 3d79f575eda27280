package gridwalk.cell;

import com.google.common.base.Defaults;
import gridwalk.cell.classes.Wrappers;
import gridwalk.cell.text.Fragment;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the variables' values. A variable is a static field of its wrapper, and an import or a changed type can make
 * JShell compile it into a new one, or fail to. The value is carried across whenever its type still exists.
 */
final class Variables {
    private final Namespace namespace;
    private final Standings standings;
    private final Map<VarSnippet, Field> fields = new LinkedHashMap<>();
    private final Set<VarSnippet> lost = new HashSet<>();

    /** The variables that have been reported to hold an object of an earlier class. */
    private final Set<VarSnippet> outdated = new HashSet<>();

    Variables(Namespace namespace, Standings standings) {
        this.namespace = namespace;
        this.standings = standings;
    }

    /** Follows whatever JShell has just done to the variables. */
    void keep() {
        Map.copyOf(fields).forEach((variable, field) -> {
            if (!namespace.shell.status(variable).isActive()) {
                fields.remove(variable);
                clear(field); // The JVM never unloads a wrapper, so its value would stay in memory.

            } else if (!namespace.isDefined(variable)
                    && variable.subKind() == Snippet.SubKind.VAR_DECLARATION_WITH_INITIALIZER_SUBKIND) {
                // An initializer has done its work, so a variable is declared without one that no longer compiles.
                fields.remove(variable);
                namespace.originOf(variable).ifPresent(origin -> declare(origin, field));
            }
        });
        namespace
                .shell
                .variables()
                .filter(Namespace::isDeclaration)
                .filter(namespace::isDefined)
                .forEach(this::follow);
    }

    /** Declares a variable with the name, the type and the value of this field. */
    void declare(Fragment origin, Field like) {
        String type =
                PlainNames.withoutWrappers(like.getGenericType().getTypeName()).replace('$', '.');
        for (Snippet snippet : namespace.compile(origin.withSource(type + " " + like.getName() + ";"))) {
            if (snippet instanceof VarSnippet variable) {
                fields.put(variable, like);
            }
        }
        standings.link();
    }

    private void follow(VarSnippet variable) {
        Field before = fields.get(variable);
        if (before != null
                && before.getDeclaringClass().getName().equals(namespace.wrapperOf(variable))
                && namespace.classes.equals(before.getDeclaringClass().getClassLoader())) {
            return;
        }
        Field now = fieldOf(namespace.classOf(variable), variable);
        fields.put(variable, now);
        Object value = before == null ? null : read(before);
        if (before != null && before.getGenericType().equals(now.getGenericType())) {
            write(now, value);
        } else if (value != null) {
            lost.add(variable);
        }
    }

    /** Gives a variable the value of one that has none, so that it holds nothing from an earlier run. */
    void clear(VarSnippet variable) {
        if (!variable.name().isEmpty()) {
            clear(fieldOf(namespace.classOf(variable), variable));
        }
    }

    private static void clear(Field field) {
        write(field, Defaults.defaultValue(field.getType()));
    }

    /** Returns a sentence for each variable that the cell has left without its value, or with an outdated one. */
    List<String> losses() {
        List<String> sentences = new ArrayList<>();
        fields.forEach((variable, field) -> {
            Object value = read(field);
            String cell = namespace
                    .originOf(variable)
                    .map(origin -> origin.script().name())
                    .orElse("its cell");
            if (lost.contains(variable) && value == null) {
                sentences.add("%s has lost its value, because a class in its type has changed. Run %s again."
                        .formatted(variable.name(), cell));
            } else if (namespace.isDefined(variable) && isOutdated(value) && outdated.add(variable)) {
                sentences.add("%s holds an object of a class that has since changed. Run %s again."
                        .formatted(variable.name(), cell));
            }
        });
        lost.clear();
        return sentences;
    }

    private boolean isOutdated(@Nullable Object value) {
        return Optional.ofNullable(value)
                .map(Object::getClass)
                .filter(type -> type.isMemberClass() && namespace.classes.equals(type.getClassLoader()))
                .filter(type -> standings.isGone(Wrappers.of(type.getName())))
                .isPresent();
    }

    static Field fieldOf(Class<?> wrapper, VarSnippet variable) {
        try {
            Field field = wrapper.getDeclaredField(variable.name());
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException("JShell no longer keeps " + variable.name() + " in a field", e);
        }
    }

    private static @Nullable Object read(Field field) {
        try {
            return field.get(null);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.getName(), e);
        }
    }

    private static void write(Field field, @Nullable Object value) {
        try {
            field.set(null, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.getName(), e);
        }
    }
}

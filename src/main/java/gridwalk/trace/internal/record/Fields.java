package gridwalk.trace.internal.record;

import static java.util.stream.Collectors.joining;

import gridwalk.runtime.Agent;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a record, a cell's class or a simple one of the JDK. It calls no accessor, since that would be a cell's code. */
final class Fields {
    private static final Pattern WITH_PUBLIC_FIELDS =
            Pattern.compile("java\\.awt\\.(Point|Dimension|Rectangle|Insets|Polygon|geom\\.\\w+2D\\$(Double|Float))");

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            if (type.getSuperclass() != null && canRead(type.getSuperclass())) {
                fields.addAll(get(type.getSuperclass()));
            }
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
            return List.copyOf(fields);
        }
    };

    private static final ClassValue<String> NAMES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return of(type).stream()
                    .map(field -> (canRead(field.getType()) && field.getType().isAssignableFrom(type) ? "*" : "")
                            + field.getName())
                    .collect(joining(" "));
        }
    };

    private Fields() {}

    static boolean canRead(Class<?> type) {
        return !type.isSynthetic()
                && (Agent.isFromACell(type.getName())
                        || (type.isRecord() && !type.getModule().isNamed())
                        || WITH_PUBLIC_FIELDS.matcher(type.getName()).matches());
    }

    /** Returns the fields' names, joined by spaces. A star marks a link: a field that can hold an object of this class. */
    static String namesOf(Class<?> type) {
        return NAMES.get(type);
    }

    static List<Field> of(Class<?> type) {
        return FIELDS.get(type);
    }

    static @Nullable Object get(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("could not read " + field.getName(), e);
        }
    }
}

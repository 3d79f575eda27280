package gridwalk.trace.internal.record;

import gridwalk.runtime.Agent;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a record or of a cell's own class. It calls no accessor, since that would be a cell's code. */
final class Fields {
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

    private Fields() {}

    static boolean canRead(Class<?> type) {
        return !type.isSynthetic()
                && (Agent.isFromACell(type.getName())
                        || (type.getSuperclass() == Record.class
                                && !type.getModule().isNamed()));
    }

    static List<Field> of(Class<?> type) {
        return FIELDS.get(type);
    }

    static @Nullable Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("could not read " + field.getName(), e);
        }
    }
}

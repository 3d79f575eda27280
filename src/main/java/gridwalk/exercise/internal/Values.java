package gridwalk.exercise.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies and compares arguments and answers, looking inside arrays, collections and a user's own objects. */
public final class Values {
    private static final ClassValue<Boolean> IS_OPEN = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            if (type == Object.class || type == Record.class || type.isEnum() || type.isHidden() || type.isArray()) {
                return false;
            }
            Class<?> parent = type.getSuperclass();
            return isUsers(type) && parent != null && (parent == Object.class || parent == Record.class || get(parent));
        }
    };

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                    .takeWhile(Values::isOpen)
                    .flatMap(owner -> Stream.of(owner.getDeclaredFields()))
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                    .toList();
        }
    };

    private Values() {}

    /** Returns a deep copy, in which whatever was shared is shared. What cannot change is not copied. */
    public static Object copyOf(Object value) {
        return isLeaf(value) ? value : Objects.requireNonNull(new DeepCopy().of(value));
    }

    /** Returns whether two values are equal: by their own {@code equals} if they have one, and otherwise by structure. */
    public static boolean areSame(@Nullable Object a, @Nullable Object b) {
        return Likeness.EXACT.areSame(a, b);
    }

    /** Returns whether this is an object of a user's own class, which is copied and compared field by field. */
    public static boolean isOpen(Class<?> type) {
        return IS_OPEN.get(type);
    }

    static boolean isLeaf(@Nullable Object value) {
        return value == null
                || value instanceof Integer
                || value instanceof Long
                || value instanceof String
                || value instanceof Boolean;
    }

    /** Gridwalk's own values cannot change, and tables and charts are left to their libraries. */
    private static boolean isUsers(Class<?> type) {
        return !type.getModule().isNamed()
                && !Objects.equals(
                        type.getProtectionDomain().getCodeSource(),
                        Values.class.getProtectionDomain().getCodeSource())
                && !type.getName().matches("(tech\\.tablesaw|org\\.knowm)\\..*");
    }

    static List<Field> fieldsOf(Class<?> type) {
        return FIELDS.get(type);
    }

    static @Nullable Object read(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError("the field has been made accessible", e);
        }
    }
}

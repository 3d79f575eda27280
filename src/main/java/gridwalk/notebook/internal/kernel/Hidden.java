package gridwalk.notebook.internal.kernel;

import java.lang.reflect.Field;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes private fields. */
final class Hidden {
    private Hidden() {}

    static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    static void write(Field field, @Nullable Object owner, Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    /** Returns a field of a class or of a superclass, made accessible. */
    static Optional<Field> find(Class<?> owner, String name) {
        Optional<Field> found = Stream.<Class<?>>iterate(owner, Objects::nonNull, Class::getSuperclass)
                .flatMap(type -> Stream.of(type.getDeclaredFields()))
                .filter(field -> field.getName().equals(name))
                .findFirst();
        found.ifPresent(field -> field.setAccessible(true));
        return found;
    }
}

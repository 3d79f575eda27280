package gridwalk.notebook.internal.kernel;

import java.lang.reflect.Field;

/** Reads and writes the private fields of the kernel's objects. */
public final class Hidden {
    private Hidden() {}

    public static Object get(Object owner, String name) {
        try {
            return field(owner.getClass(), name).get(owner);
        } catch (ReflectiveOperationException e) {
            throw wrongKernel(e);
        }
    }

    public static void set(Object owner, String name, Object value) {
        set(owner.getClass(), owner, name, value);
    }

    /** Sets the field that this type sees, where a subclass has another of the same name. */
    public static void set(Class<?> type, Object owner, String name, Object value) {
        try {
            field(type, name).set(owner, value);
        } catch (ReflectiveOperationException e) {
            throw wrongKernel(e);
        }
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        for (Field field : type.getDeclaredFields()) {
            if (field.getName().equals(name)) {
                field.setAccessible(true);
                return field;
            }
        }
        if (type.getSuperclass() == null) {
            throw new NoSuchFieldException(name);
        }
        return field(type.getSuperclass(), name);
    }

    private static IllegalStateException wrongKernel(ReflectiveOperationException cause) {
        return new IllegalStateException("Gridwalk needs the IJava kernel that environment.yml names", cause);
    }
}

package gridwalk.trace.internal.record;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of changeable object that a trace looks into. It sees each as a row of items. */
public enum Shape {
    /** An array. */
    ARRAY,
    /** A list, a queue or any other collection that is no set. */
    LIST,
    /** A set. */
    SET,
    /** A map, whose items are keys and values by turns. */
    MAP,
    /** A record or an object of a cell's own class, whose items are its fields. */
    OBJECT,
    /** A {@code StringBuilder}, an atomic number or an {@code Optional}, whose one item is what it holds. */
    BOX,
    /** An entry of a map, whose items are its key and its value. */
    ENTRY;

    static final int MAX_ARRAY_ITEMS = 100_000;
    private static final int MAX_COLLECTION_ITEMS = 5000;

    /** A collection is read again after each change, so filling a large one would otherwise take minutes. */
    private static final int ITEMS_OF_A_LARGER_ONE = 100;

    static Optional<Shape> of(Object value) {
        Class<?> type = value.getClass();
        if (type.isArray()) {
            return Optional.of(ARRAY);
        }
        if (Fields.canRead(type)) {
            return Optional.of(OBJECT);
        }
        if (value instanceof StringBuilder
                || value instanceof StringBuffer
                || type == AtomicInteger.class
                || type == AtomicLong.class
                || value instanceof Optional) {
            return Optional.of(BOX);
        }
        // Any other collection may work out its items as it is read.
        if (!type.getName().startsWith("java.util.")) {
            return Optional.empty();
        }
        if (value instanceof Collection) {
            return Optional.of(value instanceof Set ? SET : LIST);
        }
        return value instanceof Map
                ? Optional.of(MAP)
                : value instanceof Map.Entry ? Optional.of(ENTRY) : Optional.empty();
    }

    /** Returns whether a call of a collection's method can change one. */
    boolean isCollection() {
        return this != ARRAY && this != OBJECT;
    }

    /** Returns the names of its items, as {@link Fields#namesOf} gives them. */
    String namesOf(Object value) {
        return this == OBJECT ? Fields.namesOf(value.getClass()) : this == ENTRY ? "key value" : "";
    }

    /** Returns how many items the object has, which may be more than are followed. */
    int sizeOf(Object value) {
        // A sorted view caches its size even if counting is cut short. Its iterator refuses first, and caches nothing.
        if (this == SET || this == LIST || this == MAP) {
            Iterator<?> unused = (value instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) value).iterator();
        }
        return switch (this) {
            case ARRAY -> Array.getLength(value);
            case LIST, SET -> ((Collection<?>) value).size();
            case MAP -> 2 * ((Map<?, ?>) value).size();
            case OBJECT -> Fields.of(value.getClass()).size();
            case BOX -> 1;
            case ENTRY -> 2;
        };
    }

    /** Returns a copy of the items that are followed: of an array in its own type, and otherwise as objects. */
    Object itemsOf(Object value) {
        return switch (this) {
            case ARRAY -> start(value);
            case LIST, SET ->
                sizeOf(value) <= MAX_COLLECTION_ITEMS
                        ? ((Collection<?>) value).toArray()
                        : ((Collection<?>) value)
                                .stream().limit(ITEMS_OF_A_LARGER_ONE).toArray();
            case MAP ->
                ((Map<?, ?>) value)
                        .entrySet().stream()
                                .limit(
                                        sizeOf(value) <= MAX_COLLECTION_ITEMS
                                                ? MAX_COLLECTION_ITEMS
                                                : ITEMS_OF_A_LARGER_ONE)
                                .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                                .toArray();
            case OBJECT ->
                Fields.of(value.getClass()).stream()
                        .map(field -> Fields.get(field, value))
                        .toArray();
            case BOX -> new Object[] {contentOf(value)};
            case ENTRY -> new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()};
        };
    }

    private static Object start(Object array) {
        int length = Math.min(MAX_ARRAY_ITEMS, Array.getLength(array));
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        return copy;
    }

    private static @Nullable Object contentOf(Object box) {
        if (box instanceof Optional<?> optional) {
            return optional.orElse(null);
        }
        if (box instanceof Number number) {
            return box instanceof AtomicInteger ? (Object) number.intValue() : (Object) number.longValue();
        }
        return Constant.ofText(box.toString());
    }
}

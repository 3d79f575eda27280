package gridwalk.trace.internal.replay;

import gridwalk.trace.internal.record.Constant;
import gridwalk.trace.internal.record.Shape;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A replay's model of one object on the heap. Each item is a number, a {@link Constant} or another thing. */
final class Thing {
    final Shape shape;
    final Class<?> type;
    final List<String> fieldNames;
    final List<Object> items = new ArrayList<>();

    /** For each item, the step that last wrote it. */
    final List<Integer> writers = new ArrayList<>();

    int size;

    /** The step during which the trace first saw it. */
    final int maker;

    Thing(Shape shape, Class<?> type, List<String> fieldNames, int maker) {
        this.shape = shape;
        this.type = type;
        this.fieldNames = fieldNames;
        this.maker = maker;
    }

    void splice(int index, int removed, List<Object> added, int step) {
        items.subList(index, index + removed).clear();
        items.addAll(index, added);
        writers.subList(index, index + removed).clear();
        writers.addAll(index, Collections.nCopies(added.size(), step));
    }

    /** Returns it as a user gets it: an array, a collection, or a map of its fields, holding these items. */
    @Nullable
    Object assemble(List<@Nullable Object> copies) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        return switch (shape) {
            case ARRAY -> array(copies);
            case LIST -> copies;
            case SET -> new LinkedHashSet<>(copies);
            case BOX -> copies.isEmpty() ? null : copies.get(0);
            case MAP -> {
                for (int index = 0; index + 1 < copies.size(); index += 2) {
                    map.put(copies.get(index), copies.get(index + 1));
                }
                yield map;
            }
            case OBJECT -> {
                for (int index = 0; index < copies.size(); index++) {
                    map.put(fieldNames.get(index), copies.get(index));
                }
                yield map;
            }
        };
    }

    /** An array keeps its own type, unless its items' copies have another. */
    private Object array(List<@Nullable Object> copies) {
        Class<?> itemType = type.getComponentType();
        if (!itemType.isPrimitive() && !copies.stream().allMatch(copy -> copy == null || itemType.isInstance(copy))) {
            return copies.toArray();
        }
        Object array = Array.newInstance(itemType, copies.size());
        for (int index = 0; index < copies.size(); index++) {
            Array.set(array, index, copies.get(index));
        }
        return array;
    }
}

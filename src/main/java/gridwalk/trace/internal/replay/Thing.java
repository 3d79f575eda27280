package gridwalk.trace.internal.replay;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import gridwalk.trace.internal.record.Constant;
import gridwalk.trace.internal.record.Shape;
import java.lang.reflect.Array;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A replay's model of one object on the heap. Each item is a number, a {@link Constant} or another thing. */
public final class Thing {
    private static final int MAX_BRIEF_ITEMS = 6;

    final int id;
    public final Shape shape;
    public final String typeName;
    public final List<Object> items = new ArrayList<>();
    private final Class<?> type;
    private final List<String> fields;

    /** The object itself, if it is a record that cannot change. */
    final @Nullable Record original;

    /** For each item, the step that last wrote it. */
    final List<Integer> writers = new ArrayList<>();

    /** How many items it has, which may be more than are followed. */
    public int size;

    /** The step during which the trace first saw it. */
    final int maker;

    Thing(int id, Shape shape, Constant type, Constant fields, int maker) {
        this.id = id;
        this.shape = shape;
        this.type = (Class<?>) Objects.requireNonNull(type.value());
        typeName = type.text();
        this.fields = Splitter.on(' ').splitToList(fields.text());
        original = fields.value() instanceof Record record ? record : null;
        this.maker = maker;
    }

    /** Returns the name of an item, or "" if it has only an index. */
    public String nameOf(int item) {
        return item < fields.size() ? fields.get(item).replace("*", "") : "";
    }

    /** Returns whether an item is a field that can hold an object of this one's class. */
    public boolean isLink(int item) {
        return item < fields.size() && fields.get(item).startsWith("*");
    }

    /** Returns whether it is an array or a list. */
    public boolean isRow() {
        return shape == Shape.ARRAY || shape == Shape.LIST;
    }

    /** Returns "[1, 2]" for a short row, "Node(1)" for an object with its plain fields, and otherwise a type and a size. */
    String brief() {
        List<String> plain = items.stream()
                .limit(MAX_BRIEF_ITEMS)
                .filter(item -> !(item instanceof Thing))
                .map(Replay::textOf)
                .toList();
        if (isRow() && plain.size() == size) {
            return plain.toString();
        }
        if (isRow() || shape == Shape.SET || shape == Shape.MAP) {
            int count = shape == Shape.MAP ? size / 2 : size;
            return shape == Shape.ARRAY ? typeName.replaceFirst("\\[", "[" + count) : typeName + " of " + count;
        }
        return plain.stream().filter(text -> !text.equals("null")).collect(joining(", ", typeName + "(", ")"));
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
            case ENTRY -> new AbstractMap.SimpleImmutableEntry<>(copies.get(0), copies.get(1));
            case MAP -> {
                for (int index = 0; index + 1 < copies.size(); index += 2) {
                    map.put(copies.get(index), copies.get(index + 1));
                }
                yield map;
            }
            case OBJECT -> {
                for (int index = 0; index < copies.size(); index++) {
                    map.put(nameOf(index), copies.get(index));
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

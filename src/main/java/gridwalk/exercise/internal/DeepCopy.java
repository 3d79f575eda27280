package gridwalk.exercise.internal;

import java.awt.geom.Point2D;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objenesis.ObjenesisHelper;

/**
 * One deep copy. An object's fields are filled from a queue and not by recursion, so a long linked list does not fill the
 * stack. No constructor of a user's class runs, but for a record's, since a record's fields cannot be set.
 */
@SuppressWarnings({"JdkObsolete", "UnnecessaryStringBuilder"}) // A copy is of the class that the student chose.
final class DeepCopy {
    private static final Map<Class<?>, Supplier<Collection<@Nullable Object>>> COLLECTIONS = Map.of(
            ArrayList.class, ArrayList::new,
            LinkedList.class, LinkedList::new,
            ArrayDeque.class, ArrayDeque::new,
            Stack.class, Stack::new,
            HashSet.class, HashSet::new,
            LinkedHashSet.class, LinkedHashSet::new);

    private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>(16);
    private final Set<Class<?>> met = new HashSet<>();
    private final Deque<Object> unfilled = new ArrayDeque<>();

    /** Returns a copy that is whole, unless it is part of a cycle that is still being copied. */
    @Nullable
    Object of(@Nullable Object value) {
        Object copy = begin(value);
        while (!unfilled.isEmpty()) {
            fill(unfilled.remove());
        }
        return copy;
    }

    private @Nullable Object begin(@Nullable Object value) {
        if (value == null || Values.isLeaf(value)) {
            return value;
        }
        Class<?> type = value.getClass();
        if (!type.isArray() && Values.isOpen(type) && met.add(type)) {
            keepConstantsOf(type);
        }
        Object known = copies.get(value);
        if (known != null) {
            return known;
        } else if (type.isArray()) {
            return copyArray(value);
        } else if (!Values.isOpen(type)) {
            return noted(value, copyLibrarys(value));
        } else if (type.isRecord()) {
            return noted(value, copyRecord(value));
        }
        unfilled.add(value);
        return noted(value, ObjenesisHelper.newInstance(type));
    }

    private <T> T noted(Object original, T copy) {
        copies.put(original, copy);
        return copy;
    }

    /** Code compares a sentinel such as {@code static final Node NIL} with ==, so it stays itself. */
    private void keepConstantsOf(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            boolean isConstant = Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
            Object constant = isConstant && field.trySetAccessible() ? Values.read(field, null) : null;
            if (constant != null && Values.isOpen(constant.getClass())) {
                copies.putIfAbsent(constant, constant);
            }
        }
    }

    private void fill(Object original) {
        try {
            for (Field field : Values.fieldsOf(original.getClass())) {
                field.set(copies.get(original), begin(Values.read(field, original)));
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("the field has been made accessible", e);
        }
    }

    private Object copyArray(Object array) {
        if (array instanceof int[] numbers) {
            return noted(array, numbers.clone()); // Reflection is several times slower, and these are the commonest.
        }
        int length = Array.getLength(array);
        Object copy = noted(array, Array.newInstance(array.getClass().getComponentType(), length));
        System.arraycopy(array, 0, copy, 0, length);
        if (copy instanceof Object[] items) {
            for (int index = 0; index < length; index++) {
                items[index] = begin(items[index]);
            }
        }
        return copy;
    }

    @SuppressWarnings("ReferenceEquality") // A record whose parts were not copied cannot change.
    private Object copyRecord(Object record) {
        RecordComponent[] components = record.getClass().getRecordComponents();
        List<@Nullable Object> parts = new ArrayList<>();
        boolean isCopied = false;
        for (Field field : Values.fieldsOf(record.getClass())) {
            Object part = Values.read(field, record);
            Object copy = of(part);
            parts.add(copy);
            isCopied |= copy != part;
        }
        try {
            Constructor<?> canonical = record.getClass()
                    .getDeclaredConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            canonical.setAccessible(true);
            return isCopied ? canonical.newInstance(parts.toArray()) : record;
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("a " + record.getClass().getSimpleName() + " could not be copied", e);
        }
    }

    @SuppressWarnings("unchecked") // A copy holds copies of the same items.
    private Object copyLibrarys(Object value) {
        Supplier<Collection<@Nullable Object>> maker = COLLECTIONS.get(value.getClass());
        if (maker != null) {
            return addAll(value, maker.get());
        } else if (value instanceof TreeSet<?> set) {
            return addAll(set, new TreeSet<>((Comparator<Object>) set.comparator()));
        } else if (value instanceof PriorityQueue<?> queue) {
            return addAll(queue, new PriorityQueue<>((Comparator<Object>) queue.comparator()));
        } else if (value instanceof TreeMap<?, ?> map) {
            return putAll(map, new TreeMap<>((Comparator<Object>) map.comparator()));
        } else if (value instanceof HashMap<?, ?> map) {
            return putAll(map, map instanceof LinkedHashMap ? new LinkedHashMap<>() : new HashMap<>());
        } else if (value instanceof List<?> list && list.getClass().getName().startsWith("java.util.")) {
            List<@Nullable Object> fixed = Arrays.asList(list.toArray());
            fixed.replaceAll(this::begin);
            return list.getClass() == fixed.getClass() ? fixed : Collections.unmodifiableList(fixed);
        } else if (value instanceof StringBuilder text) {
            return new StringBuilder(text);
        } else if (value instanceof Point2D point) {
            return point.clone();
        }
        return value;
    }

    /** A set calls an item's own methods, so the item must be whole first. */
    private Object addAll(Object original, Collection<@Nullable Object> copy) {
        noted(original, copy);
        ((Collection<?>) original).forEach(item -> copy.add(copy instanceof List ? begin(item) : of(item)));
        return copy;
    }

    private Object putAll(Map<?, ?> original, Map<@Nullable Object, @Nullable Object> copy) {
        noted(original, copy);
        original.forEach((key, value) -> copy.put(of(key), begin(value)));
        return copy;
    }
}

package gridwalk.exercise.internal;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import gridwalk.view.internal.paint.Board;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compares values by structure, unless their class has an {@code equals} of its own. What is shared on one side may be
 * copied on the other, but a ring must close at the same place. It does not recurse along a list, however long.
 *
 * @param tolerance by how much two doubles or floats may differ
 */
public record Likeness(double tolerance) {
    public static final Likeness EXACT = new Likeness(0);

    private static final ClassValue<Boolean> IS_STRUCTURAL = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            try {
                var equals = type.getMethod("equals", Object.class);
                // The equals that the compiler writes for a record is final, and takes equal arrays for different.
                return Values.isOpen(type)
                        && (equals.getDeclaringClass() == Object.class
                                || (type.isRecord() && Modifier.isFinal(equals.getModifiers())));
            } catch (NoSuchMethodException e) {
                throw new LinkageError("every class has equals", e);
            }
        }
    };

    /**
     * A pair of values at the same place in two structures.
     *
     * @param step how it is reached from its parent: a field's name, or an index
     */
    public record Place(
            @Nullable Place parent,
            Object step,
            @Nullable Object a,
            @Nullable Object b) {
        /** Returns the way from the top, such as ".next.cells[2]". */
        public String path() {
            List<String> steps = new ArrayList<>();
            for (Place at = this; at.parent != null; at = at.parent) {
                steps.add(at.step instanceof Integer ? "[" + at.step + "]" : "." + at.step);
            }
            return String.join("", Lists.reverse(steps));
        }
    }

    /** The objects on the way from the top, each with its partner, and the pairs that have been found the same. */
    private static final class Search {
        final IdentityHashMap<Object, Object> partnersOfA = new IdentityHashMap<>(4);
        final IdentityHashMap<Object, Object> partnersOfB = new IdentityHashMap<>(4);
        final IdentityHashMap<Object, Object> done = new IdentityHashMap<>(4);

        /** Returns a search from the same place, for a pair that may not match. */
        Search fork() {
            Search trial = new Search();
            trial.partnersOfA.putAll(partnersOfA);
            trial.partnersOfB.putAll(partnersOfB);
            return trial;
        }
    }

    /** Marks where the search leaves an object. */
    private record Leaving(Object a, Object b) {}

    public boolean areSame(@Nullable Object a, @Nullable Object b) {
        return isPlainlySame(a, b)
                || (!Values.isLeaf(a) && firstDifference(a, b).isEmpty());
    }

    /** Numbers and boards are most of what is compared, and they need no search. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isPlainlySame(@Nullable Object a, @Nullable Object b) {
        return a == b || ((Values.isLeaf(a) || a instanceof int[] || a instanceof int[][]) && Objects.deepEquals(a, b));
    }

    /** Searches both depth first. */
    public Optional<Place> firstDifference(@Nullable Object first, @Nullable Object second) {
        return search(first, second, new Search());
    }

    @SuppressWarnings("ReferenceEquality") // Rings are found by identity.
    private Optional<Place> search(@Nullable Object first, @Nullable Object second, Search seen) {
        Deque<Object> open = new ArrayDeque<>(List.of(new Place(null, "", first, second)));
        while (!open.isEmpty()) {
            Object next = open.pop();
            if (next instanceof Leaving left) {
                seen.partnersOfA.remove(left.a);
                seen.partnersOfB.remove(left.b);
                seen.done.put(left.a, left.b);
                continue;
            }
            Place at = (Place) next;
            if (at.a == null || at.b == null) {
                if (at.a != at.b) {
                    return Optional.of(at);
                }
            } else if (seen.partnersOfA.containsKey(at.a) || seen.partnersOfB.containsKey(at.b)) {
                if (seen.partnersOfA.get(at.a) != at.b) {
                    return Optional.of(at);
                }
            } else if (seen.done.get(at.a) != at.b) {
                seen.partnersOfA.put(at.a, at.b);
                seen.partnersOfB.put(at.b, at.a);
                open.push(new Leaving(at.a, at.b));
                Optional<List<Place>> parts = partsOf(at, at.a, at.b, seen);
                if (parts.isEmpty()) {
                    return Optional.of(at);
                }
                Lists.reverse(parts.get()).forEach(open::push);
            }
        }
        return Optional.empty();
    }

    /** Returns the pairs of parts that are still to be compared, or nothing if the two differ in themselves. */
    private Optional<List<Place>> partsOf(Place at, Object a, Object b, Search seen) {
        List<Place> parts = new ArrayList<>();
        Optional<List<?>> first = sequenceOf(a);
        Optional<List<?>> second = sequenceOf(b);
        if (first.isPresent() && second.isPresent()) {
            if (first.get().size() != second.get().size() || kindOf(a) != kindOf(b)) {
                return Optional.empty();
            }
            for (int index = 0; index < first.get().size(); index++) {
                addPart(parts, at, index, first.get().get(index), second.get().get(index));
            }
        } else if (a.getClass() == b.getClass() && IS_STRUCTURAL.get(a.getClass())) {
            for (Field field : Values.fieldsOf(a.getClass())) {
                if (!field.isSynthetic()) {
                    addPart(parts, at, field.getName(), Values.read(field, a), Values.read(field, b));
                }
            }
        } else if (a instanceof Optional<?> x && b instanceof Optional<?> y) {
            addPart(parts, at, "get()", x.orElse(null), y.orElse(null));
        } else if (a instanceof Map<?, ?> x
                && b instanceof Map<?, ?> y
                && x.keySet().equals(y.keySet())) {
            x.forEach((key, value) -> addPart(parts, at, "get(" + key + ")", value, y.get(key)));
        } else if (!areSameWholes(a, b, seen)) {
            return Optional.empty();
        }
        return Optional.of(parts);
    }

    private static void addPart(List<Place> parts, Place parent, Object step, @Nullable Object a, @Nullable Object b) {
        if (!isPlainlySame(a, b)) {
            parts.add(new Place(parent, step, a, b));
        }
    }

    private static Optional<List<?>> sequenceOf(Object value) {
        return value instanceof Queue<?> queue && !(value instanceof PriorityQueue)
                ? Optional.of(new ArrayList<>(queue))
                : Board.itemsOf(value);
    }

    private static Class<?> kindOf(Object sequence) {
        return sequence instanceof Object[]
                ? Object[].class
                : sequence instanceof Collection ? List.class : sequence.getClass();
    }

    private boolean areSameWholes(Object a, Object b, Search seen) {
        if ((a instanceof Double || a instanceof Float) && a.getClass() == b.getClass()) {
            return a.equals(b) || Math.abs(((Number) a).doubleValue() - ((Number) b).doubleValue()) <= tolerance;
        } else if (a instanceof StringBuilder x && b instanceof StringBuilder y) {
            return x.compareTo(y) == 0;
        } else if ((a instanceof Set && b instanceof Set)
                || (a instanceof PriorityQueue && b instanceof PriorityQueue)) {
            return a.equals(b) || canBePaired((Collection<?>) a, (Collection<?>) b, seen);
        } else if (a instanceof Map<?, ?> x && b instanceof Map<?, ?> y) {
            return canBePaired(entriesOf(x), entriesOf(y), seen);
        }
        return a.equals(b);
    }

    private static List<Object[]> entriesOf(Map<?, ?> map) {
        return map.entrySet().stream()
                .map(entry -> new Object[] {entry.getKey(), entry.getValue()})
                .toList();
    }

    private boolean canBePaired(Collection<?> a, Collection<?> b, Search seen) {
        List<?> unpaired = new ArrayList<>(b);
        for (Object item : a) {
            int partner = Iterables.indexOf(
                    unpaired,
                    other -> isPlainlySame(item, other)
                            || (!Values.isLeaf(item)
                                    && search(item, other, seen.fork()).isEmpty()));
            if (partner < 0) {
                return false;
            }
            unpaired.remove(partner);
        }
        return unpaired.isEmpty();
    }
}

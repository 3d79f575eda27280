package gridwalk.trace.internal.record;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows the objects that a run's variables lead to, and writes their changes on one tape. Probes report a cell's own
 * writes, so they cost little. After a library call it compares what can still be reached with its copies.
 */
final class Heap {
    /** Weight estimates the memory of the copies. An array's item weighs 1, and each object this much more. */
    private static final int OBJECT_WEIGHT = 50;

    private static final int MAX_WEIGHT = 3_000_000;
    private static final int WEIGHT_BETWEEN_SWEEPS = 200_000;

    private record Write(Followed array, int index) {}

    private final Tape tape;

    /** Passes the value of every variable to a visitor. A search of the heap starts from these roots. */
    private final Consumer<Consumer<@Nullable Object>> roots;

    private final IdentityHashMap<Object, Followed> followed = new IdentityHashMap<>();
    private final List<Write> writes = new ArrayList<>();
    private final Deque<Followed> stale = new ArrayDeque<>();
    private boolean suspectsCollections;
    private boolean suspectsArrays;
    private int nextId;
    private int visit;
    private long weight;
    private long nextSweep = WEIGHT_BETWEEN_SWEEPS;

    Heap(Tape tape, Consumer<Consumer<@Nullable Object>> roots) {
        this.tape = tape;
        this.roots = roots;
    }

    void willRead(@Nullable Object array, int index) {
        Followed known = followed.get(array);
        if (known != null && (index < known.length() || index >= known.size)) {
            tape.read(known.id, index);
        }
    }

    void willWrite(@Nullable Object array, int index) {
        Followed known = followed.get(array);
        if (known != null && index >= 0 && index < known.length()) {
            writes.add(new Write(known, index));
        } else {
            willRead(array, index); // This records an index that is out of bounds.
        }
    }

    void willChange(@Nullable Object object) {
        Followed known = followed.get(object);
        if (known != null) {
            stale.add(known);
        }
    }

    void suspect(boolean arraysToo) {
        suspectsCollections = true;
        suspectsArrays |= arraysToo;
    }

    /** Returns a value as the tape stores it. A new object gets an OBJECT event; {@link #settle} writes its items. */
    @Nullable
    Object forTape(@Nullable Object value) {
        if (value == null || Constant.isImmutable(value)) {
            return value;
        }
        Followed known = followed.get(value);
        if (known != null) {
            if (known.visit != visit) {
                stale.add(known); // It was out of reach at the last search, so it may have changed unseen.
            }
            return known;
        }
        Shape shape = weight > MAX_WEIGHT ? null : Shape.of(value).orElse(null);
        return shape == null ? value : follow(value, shape);
    }

    private Followed follow(Object value, Shape shape) {
        String names = shape == Shape.OBJECT
                ? Fields.of(value.getClass()).stream().map(Field::getName).collect(joining(" "))
                : "";
        tape.object(shape, value.getClass(), names);
        Followed added = new Followed(nextId++, value, shape);
        followed.put(value, added);
        stale.add(added);
        weight += OBJECT_WEIGHT + (shape == Shape.ARRAY ? Math.min(Array.getLength(value), Shape.MAX_ARRAY_ITEMS) : 0);
        return added;
    }

    /** Writes every change since it was last called. */
    void settle() {
        for (Write write : writes) {
            writeItem(write.array(), write.array().object, write.index());
        }
        writes.clear();
        while (!stale.isEmpty()) {
            refresh(stale.remove());
        }
        if (suspectsCollections || weight > nextSweep) {
            search();
        }
    }

    /** Walks every reachable object and refreshes those that may have changed. At times it drops the unreachable. */
    private void search() {
        visit++;
        Deque<Followed> open = new ArrayDeque<>();
        Consumer<@Nullable Object> reach = value -> {
            Followed known = value == null || value instanceof Integer ? null : followed.get(value);
            if (known != null && known.visit != visit) {
                known.visit = visit;
                open.add(known);
            }
        };
        roots.accept(reach);
        long reached = 0;
        while (!open.isEmpty()) {
            Followed next = open.remove();
            if (next.isNew()
                    || (next.shape == Shape.ARRAY
                            ? suspectsArrays
                            : suspectsCollections && next.shape != Shape.OBJECT)) {
                refresh(next);
            }
            reached += OBJECT_WEIGHT + (next.shape == Shape.ARRAY ? next.length() : 0);
            if (next.items instanceof Object[] items) {
                for (Object item : items) {
                    reach.accept(item);
                }
            }
        }
        suspectsCollections = false;
        suspectsArrays = false;
        if (weight > nextSweep) {
            followed.values().removeIf(object -> object.visit != visit);
            weight = reached;
            nextSweep = Math.min(2 * reached, Math.max(reached, MAX_WEIGHT / 2)) + WEIGHT_BETWEEN_SWEEPS;
        }
        while (!stale.isEmpty()) {
            refresh(stale.remove());
        }
    }

    private void refresh(Followed known) {
        known.visit = visit;
        if (known.isUnchangedArray()) {
            return;
        }
        int size;
        Object now;
        try {
            size = known.shape.sizeOf(known.object);
            now = known.shape.itemsOf(known.object);
        } catch (RuntimeException unreadable) {
            return; // A view of a list refuses to be read once that list has changed.
        }
        if (!known.isNew() && (known.shape == Shape.ARRAY || known.shape == Shape.OBJECT)) {
            for (int index = 0; index < known.length(); index++) {
                if (!Followed.areSame(Followed.item(known.items, index), Followed.item(now, index))) {
                    writeItem(known, now, index);
                }
            }
        } else {
            splice(known, now, size);
        }
    }

    private void writeItem(Followed known, Object source, int index) {
        System.arraycopy(source, index, known.items, index, 1);
        tape.write(known.id, index, forTape(Followed.item(source, index)));
    }

    /** Writes the stretch between the items that are the same at the start and those that are the same at the end. */
    private void splice(Followed known, Object now, int size) {
        int oldEnd = known.length();
        int newEnd = Array.getLength(now);
        int start = 0;
        while (start < Math.min(oldEnd, newEnd)
                && Followed.areSame(Followed.item(known.items, start), Followed.item(now, start))) {
            start++;
        }
        while (start < Math.min(oldEnd, newEnd)
                && Followed.areSame(Followed.item(known.items, oldEnd - 1), Followed.item(now, newEnd - 1))) {
            oldEnd--;
            newEnd--;
        }
        if (start < Math.max(oldEnd, newEnd) || size != known.size) {
            List<@Nullable Object> added = new ArrayList<>(newEnd - start);
            for (int index = start; index < newEnd; index++) {
                added.add(forTape(Followed.item(now, index)));
            }
            tape.splice(known.id, size, start, oldEnd - start, added);
            known.items = now;
            known.size = size;
        }
    }
}

package gridwalk.trace.internal.record;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.TreeMap;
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

    private static final Constant UNREAD = Constant.label("(not read)");

    private record Write(Followed array, int index) {}

    private final Tape tape;

    /** Passes the value of every variable to a visitor. A search of the heap starts from these roots. */
    private final Consumer<Consumer<@Nullable Object>> roots;

    private final IdentityHashMap<Object, Followed> followed = new IdentityHashMap<>();
    private final List<Write> writes = new ArrayList<>();
    private final List<Followed> changed = new ArrayList<>();

    /** The objects that have been reached, and not yet looked at. */
    private final Deque<Followed> open = new ArrayDeque<>();

    private Reach suspicion = Reach.NOTHING;
    private boolean hasMapThatReorders;

    /** Ticks at each suspicion. A copy that was checked before the last tick for its kind may be stale. */
    private int clock;

    private int lastSuspicionOfAll;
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
            changed.add(known);
        }
    }

    /** Has the next {@link #settle} look for changes that no probe has reported. */
    void suspect(Reach reach) {
        if (reach != Reach.ORDER_OF_MAPS || hasMapThatReorders) {
            suspicion = suspicion.or(reach);
        }
    }

    /** Returns a value as the tape stores it. A new object gets an OBJECT event; {@link #settle} writes its items. */
    @Nullable
    Object forTape(@Nullable Object value) {
        if (Constant.isPlain(value)) {
            return value;
        }
        Followed known = followed.get(value);
        if (known == null) {
            Shape shape =
                    weight > MAX_WEIGHT ? null : Shape.of(requireNonNull(value)).orElse(null);
            if (shape == null) {
                return value;
            }
            known = follow(requireNonNull(value), shape);
        }
        reach(known); // If it was out of reach at the last search, it may have changed unseen.
        return known;
    }

    private Followed follow(Object value, Shape shape) {
        tape.object(shape, value);
        Followed added = new Followed(nextId++, value, shape);
        added.visit = visit - 1;
        followed.put(value, added);
        hasMapThatReorders |= shape == Shape.MAP && !(value.getClass() == HashMap.class || value instanceof TreeMap);
        weight += OBJECT_WEIGHT + (shape == Shape.ARRAY ? Math.min(Array.getLength(value), Shape.MAX_ARRAY_ITEMS) : 0);
        return added;
    }

    /** Writes every change since it was last called. */
    void settle() {
        for (Write write : writes) {
            writeItem(write.array(), write.array().object, write.index());
        }
        writes.clear();
        changed.forEach(this::refresh);
        changed.clear();
        boolean sweeps = weight > nextSweep;
        if (suspicion != Reach.NOTHING || sweeps) {
            clock++;
            lastSuspicionOfAll = suspicion == Reach.EVERYTHING ? clock : lastSuspicionOfAll;
            suspicion = Reach.NOTHING;
            visit++;
            open.forEach(waiting -> waiting.visit = visit);
            roots.accept(this::reachValue);
        }
        long reached = search();
        if (sweeps) {
            followed.values().removeIf(object -> object.visit != visit);
            weight = reached;
            nextSweep = Math.min(2 * reached, Math.max(reached, MAX_WEIGHT / 2)) + WEIGHT_BETWEEN_SWEEPS;
        }
    }

    private void reachValue(@Nullable Object value) {
        Followed known = value == null || value instanceof Integer ? null : followed.get(value);
        if (known != null) {
            reach(known);
        }
    }

    private void reach(Followed known) {
        if (known.visit != visit) {
            known.visit = visit;
            open.add(known);
        }
    }

    /** Walks on from the open objects, refreshes those that may be stale, and returns the weight of them all. */
    private long search() {
        long reached = 0;
        while (!open.isEmpty()) {
            Followed next = open.remove();
            if (next.isNew() || next.checked < (next.shape.isCollection() ? clock : lastSuspicionOfAll)) {
                refresh(next);
            }
            reached += OBJECT_WEIGHT + (next.shape == Shape.ARRAY ? next.length() : 0);
            if (next.items instanceof Object[] items) {
                for (Object item : items) {
                    reachValue(item);
                }
            }
        }
        return reached;
    }

    private void refresh(Followed known) {
        known.checked = clock;
        if (known.isUnchangedArray()) {
            return;
        }
        int size;
        Object now;
        try {
            size = known.shape.sizeOf(known.object);
            now = known.shape.itemsOf(known.object);
        } catch (RuntimeException | Recorder.Intrusion unreadable) {
            // A view of a list refuses once that list has changed, and a sorted set's view would call its comparator.
            size = known.shape == Shape.MAP || known.shape == Shape.ENTRY ? 2 : 1;
            now = Collections.nCopies(size, UNREAD).toArray();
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

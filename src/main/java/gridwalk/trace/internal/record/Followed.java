package gridwalk.trace.internal.record;

import java.lang.reflect.Array;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object that a trace follows, with a copy of its items as the tape last had them. */
final class Followed {
    final int id;
    final Object object;
    final Shape shape;

    /** The copy, as an array: of the same type if the object is an array, and otherwise an {@code Object[]}. */
    Object items = new Object[0];

    int size = -1;

    /** The number of the last search of the heap that reached it. */
    int visit;

    /** The heap's clock when the copy was last compared with the object. */
    int checked;

    Followed(int id, Object object, Shape shape) {
        this.id = id;
        this.object = object;
        this.shape = shape;
    }

    boolean isNew() {
        return size < 0;
    }

    int length() {
        return Array.getLength(items);
    }

    /** Returns whether it is an array of primitives that equals its copy. This is the fast path of a refresh. */
    boolean isUnchangedArray() {
        return !(object instanceof Object[]) && shape == Shape.ARRAY && Objects.deepEquals(items, object);
    }

    /** Returns an item of any array. */
    static @Nullable Object item(Object array, int index) {
        if (array instanceof Object[] objects) {
            return objects[index];
        }
        return array instanceof int[] numbers ? (Object) numbers[index] : Array.get(array, index);
    }

    /** Compares without calling any class's own {@code equals}, which might be a cell's code. A string's copy differs. */
    @SuppressWarnings("ReferenceEquality")
    static boolean areSame(@Nullable Object a, @Nullable Object b) {
        return a == b
                || (a != null
                        && !(a instanceof String)
                        && (Constant.isScalar(a) || a instanceof Constant)
                        && a.equals(b));
    }
}

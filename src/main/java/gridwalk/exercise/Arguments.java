package gridwalk.exercise;

import gridwalk.internal.Require;
import java.util.Arrays;

/** The arguments of one call to a student's method. */
public final class Arguments {
    private final Object[] values;

    private Arguments(Object[] values) {
        this.values = values;
    }

    /** Returns these arguments, with any {@code int[]} and {@code int[][]} among them copied. */
    public static Arguments of(Object first, Object... rest) {
        Object[] values = new Object[Require.present("rest", rest).length + 1];
        Arrays.setAll(values, index -> copyOf(Require.present("an argument", index == 0 ? first : rest[index - 1])));
        return new Arguments(values);
    }

    /** Returns the argument at this index, which is an {@code int}. */
    public int number(int index) {
        return get(index, Integer.class);
    }

    /** Returns the argument at this index, which is an {@code int[]}. */
    public int[] array(int index) {
        return get(index, int[].class);
    }

    /** Returns the argument at this index, which is an {@code int[][]}. */
    public int[][] board(int index) {
        return get(index, int[][].class);
    }

    /** Returns the argument at this index, which has this type. */
    public <T> T get(int index, Class<T> type) {
        Object value = values[Require.between("index", index, 0, values.length - 1)];
        if (!Require.present("type", type).isInstance(value)) {
            throw Require.broken(
                    "the type of argument " + index, value.getClass().getSimpleName(), type.getSimpleName());
        }
        return type.cast(value);
    }

    int size() {
        return values.length;
    }

    Arguments copy() {
        return new Arguments(Arrays.stream(values).map(Arguments::copyOf).toArray());
    }

    boolean hasSameValues(Arguments other) {
        return Arrays.deepEquals(values, other.values);
    }

    private static Object copyOf(Object value) {
        if (value instanceof int[][] board) {
            return Arrays.stream(board)
                    .map(row -> Require.present("a row", row).clone())
                    .toArray(int[][]::new);
        }
        return value instanceof int[] array ? array.clone() : value;
    }
}

package gridwalk.exercise;

import com.google.common.primitives.Primitives;
import gridwalk.exercise.internal.Values;
import gridwalk.internal.Require;
import gridwalk.internal.Texts;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The arguments of one call to a student's method. Asking for an index that it lacks, or for the wrong type, is refused
 * with an {@link IllegalArgumentException}.
 */
public final class Arguments {
    private static final int MAX_TEXT = 120;

    private final Object[] values;

    private Arguments(Object[] values) {
        this.values = values;
    }

    /**
     * Returns these arguments, with any array, collection or object of your own among them copied.
     *
     * @throws IllegalArgumentException if one is null
     */
    public static Arguments of(Object first, Object... rest) {
        // Java passes a lone int[][] as if its rows were the further arguments.
        if (rest != null && rest.getClass().getComponentType().isArray()) {
            return of(first, new Object[] {rest});
        }
        Object[] values = new Object[Require.present("rest", rest).length + 1];
        Arrays.setAll(values, index -> Require.present("an argument", index == 0 ? first : rest[index - 1]));
        return new Arguments(values).copy();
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

    /** Returns them as they would stand between a call's brackets. */
    String text() {
        return Stream.of(values)
                .map(value -> value instanceof String text ? '"' + text + '"' : Texts.of(value, MAX_TEXT))
                .collect(Collectors.joining(", "));
    }

    Arguments copy() {
        return new Arguments((Object[]) Values.copyOf(values));
    }

    /** Returns what a method can change in place: one argument, or a list of several. */
    Object changeable() {
        List<Object> all = Stream.of(values)
                .filter(value -> !Primitives.isWrapperType(value.getClass()) && !(value instanceof String))
                .toList();
        return all.size() == 1 ? all.get(0) : all;
    }

    boolean isSameAs(Arguments other) {
        return Values.areSame(values, other.values);
    }

    boolean hasSameIntArrays(Arguments other) {
        return IntStream.range(0, values.length)
                .filter(index -> values[index] instanceof int[] || values[index] instanceof int[][])
                .allMatch(index -> Values.areSame(values[index], other.values[index]));
    }
}

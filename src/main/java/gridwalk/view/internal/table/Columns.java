package gridwalk.view.internal.table;

import com.google.common.primitives.Primitives;
import gridwalk.internal.Texts;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.columns.Column;

/**
 * Puts values into a column that loses none of them, and reads them back. tablesaw takes the lowest value of each
 * integer type to mean "missing", so a column that holds that value needs the next wider type.
 */
final class Columns {
    private static final int MAX_TEXT = 10_000;

    private Columns() {}

    /** Returns a column of values that were declared with this type. A null number or truth value is missing. */
    static Column<?> of(String name, Class<?> declared, List<?> values) {
        Class<?> type = declared.isPrimitive() ? Primitives.wrap(declared) : commonType(declared, values);
        if (type == Boolean.class) {
            return filled(BooleanColumn.create(name), values, value -> value);
        }
        if (type == Double.class) {
            return filled(DoubleColumn.create(name), values, value -> value);
        }
        if (type == Float.class) {
            return filled(FloatColumn.create(name), values, value -> value);
        }
        boolean isSmall = type == Byte.class || type == Short.class || type == Integer.class;
        if (isSmall && !values.contains(Integer.MIN_VALUE)) {
            return filled(IntColumn.create(name), values, value -> ((Number) value).intValue());
        }
        if (isSmall || ((type == Long.class || type == BigInteger.class) && fitLongColumn(values))) {
            return filled(LongColumn.create(name), values, value -> ((Number) value).longValue());
        }
        Optional<Column<?>> numbers =
                Number.class.isAssignableFrom(type) ? BigNumberColumn.of(name, values) : Optional.empty();
        return numbers.orElseGet(() -> StringColumn.create(name, values.stream().map(Columns::text)));
    }

    /** Returns a cell's number, or else its text, or null if it is missing. */
    static @Nullable Object valueAt(Column<?> column, int row) {
        if (column.isMissing(row)) {
            return null;
        }
        if (column instanceof BigNumberColumn numbers) {
            return numbers.exactly(row);
        }
        // tablesaw's own text for a number depends on the machine's locale.
        return column.get(row) instanceof Number number ? number : column.getString(row);
    }

    /** A field declared as Object, or with a type variable, tells its type only through its values. */
    private static Class<?> commonType(Class<?> declared, List<?> values) {
        return values.stream()
                .filter(Objects::nonNull)
                .<Class<?>>map(Object::getClass)
                .reduce(Columns::commonType)
                .orElse(declared);
    }

    private static Class<?> commonType(Class<?> one, Class<?> other) {
        if (one == other) {
            return one;
        }
        return Number.class.isAssignableFrom(one) && Number.class.isAssignableFrom(other) ? Number.class : Object.class;
    }

    private static boolean fitLongColumn(List<?> values) {
        return values.stream()
                .filter(Objects::nonNull)
                .allMatch(value -> value instanceof BigInteger big
                        ? big.abs().bitLength() < Long.SIZE
                        : !value.equals(Long.MIN_VALUE));
    }

    private static Column<?> filled(Column<?> column, List<?> values, UnaryOperator<Object> converted) {
        values.forEach(value -> column.appendObj(value == null ? null : converted.apply(value)));
        return column;
    }

    private static String text(@Nullable Object value) {
        return value instanceof String text ? text : Texts.of(value, MAX_TEXT);
    }
}

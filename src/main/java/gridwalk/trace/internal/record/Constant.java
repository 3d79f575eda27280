package gridwalk.trace.internal.record;

import static java.util.stream.Collectors.joining;

import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import gridwalk.grid.Grid;
import gridwalk.internal.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A value that cannot change, or one that a trace does not look into. Its text is made without calling a cell's code.
 *
 * @param value the value itself, or its text if it is not kept
 * @param text how it is shown
 * @param identity the identity hash code of a string or a record, which tells an alias from a copy; otherwise 0
 */
public record Constant(@Nullable Object value, String text, int identity) {
    /** What a method with no result returns. */
    public static final Constant NOTHING = label("");

    private static final int MAX_LETTERS = 300;
    private static final int MAX_GRID_CELLS = 100;
    private static final int MAX_NESTING = 3;
    private static final Escaper ESCAPER = Escapers.builder()
            .addEscape('\\', "\\\\")
            .addEscape('\n', "\\n")
            .addEscape('\r', "\\r")
            .addEscape('\t', "\\t")
            .addEscape('\0', "\\0")
            .build();
    private static final Set<Class<?>> SCALARS = Set.of(
            Integer.class,
            Long.class,
            Short.class,
            Byte.class,
            Double.class,
            Float.class,
            Boolean.class,
            Character.class,
            String.class,
            BigInteger.class,
            BigDecimal.class);

    static Constant label(String text) {
        return new Constant(text, text, 0);
    }

    /** Returns whether a value is written out in place. A record that can be a node of a list or a tree is not. */
    static boolean isPlain(@Nullable Object value) {
        return isImmutable(value)
                && !(value instanceof Record && Fields.namesOf(value.getClass()).contains("*"));
    }

    /** Returns whether the value is null, a number, a word, an enum's constant, or a record of such things. */
    static boolean isImmutable(@Nullable Object value) {
        return isImmutable(value, 0);
    }

    private static boolean isImmutable(@Nullable Object value, int depth) {
        if (value == null || isScalar(value) || value instanceof Enum || value instanceof Constant) {
            return true;
        }
        return value instanceof Record
                && depth < MAX_NESTING
                && Fields.canRead(value.getClass())
                && Fields.of(value.getClass()).stream()
                        .allMatch(field -> isImmutable(Fields.get(field, value), depth + 1));
    }

    /** Returns whether comparing and printing a value of this kind runs no cell's code. */
    static boolean isScalar(Object value) {
        return value instanceof Integer
                || SCALARS.contains(value.getClass())
                || value.getClass().getPackageName().equals("java.time");
    }

    static Constant of(@Nullable Object value) {
        if (value instanceof Constant constant) {
            return constant;
        }
        int identity = value instanceof String || value instanceof Record ? System.identityHashCode(value) : 0;
        if (value instanceof String text && text.length() > MAX_LETTERS) {
            String start = Words.shortened(text, MAX_LETTERS);
            return new Constant(start, textOf(start) + " (" + Words.count(text.length(), "character") + ")", identity);
        }
        if (value instanceof Grid grid && grid.rows() * grid.columns() <= MAX_GRID_CELLS) {
            return new Constant(grid, grid.toString().replace("\n", " / "), 0);
        }
        return isImmutable(value)
                ? new Constant(value, Words.shortened(textOf(value), 2 * MAX_LETTERS), identity)
                : label(kindOf(value));
    }

    /** Returns a string with no identity, as the text that a {@code StringBuilder} holds has none. */
    static Constant ofText(String text) {
        Constant constant = of(text);
        return new Constant(constant.value, constant.text, 0);
    }

    private static String textOf(@Nullable Object value) {
        if (value instanceof String text) {
            return '"' + ESCAPER.escape(text).replace("\"", "\\\"") + '"';
        }
        if (value instanceof Character letter) {
            return "'" + ESCAPER.escape(letter.toString()).replace("'", "\\'") + "'";
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        if (value instanceof Record) {
            return Fields.of(value.getClass()).stream()
                    .map(field -> field.getName() + "=" + textOf(Fields.get(field, value)))
                    .collect(joining(", ", value.getClass().getSimpleName() + "[", "]"));
        }
        return String.valueOf(value);
    }

    private static String kindOf(@Nullable Object value) {
        Class<?> type = value == null ? Object.class : value.getClass();
        return "(" + (type.isSynthetic() ? "lambda" : type.getSimpleName().isEmpty() ? "object" : type.getSimpleName())
                + ")";
    }
}

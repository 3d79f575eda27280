package gridwalk.view.internal.paint;

import gridwalk.internal.Texts;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The colours of one picture. Pass every cell to {@link #include} first, then ask for each one's {@link #face}: a
 * number is coloured by its size, {@code true} is dark, and equal words share a colour.
 */
public final class Shading {
    private static final int MAX_LETTERS = 24;
    private static final int MAX_FRACTION_LETTERS = 8;
    private static final MathContext ROUNDED = new MathContext(4);
    private static final int MAX_WORDS = 1000;
    private static final Set<String> EMPTY_WORDS = Set.of("", " ", ".");

    private final boolean greysMarkers;
    private final Map<String, Integer> wordOrder = new HashMap<>();
    private double lowest = Double.POSITIVE_INFINITY;
    private double lowestPositive = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;
    private boolean hasFractions;

    private Shading(boolean greysMarkers) {
        this.greysMarkers = greysMarkers;
    }

    /** Programs use 0 or -1 for an empty cell, so those are grey unless the board has fractions or numbers below -1. */
    public static Shading forBoard() {
        return new Shading(true);
    }

    /** Returns a shading in which 0 and -1 are numbers like any other. */
    static Shading forValues() {
        return new Shading(false);
    }

    /** Returns the shading of a whole board or sequence. */
    public static Shading of(Board board) {
        Shading shading = new Shading(!board.isSequence());
        for (int row = 0; row < board.rows(); row++) {
            board.row(row).forEach(shading::include);
        }
        return shading;
    }

    /** Returns an immutable snapshot of a cell: a number, a boolean, a string or a face. */
    public static Object frozen(@Nullable Object cell) {
        if (cell instanceof Integer || cell instanceof Face || cell instanceof Boolean) {
            return cell;
        }
        if (cell == null) {
            return Face.of("null", Palette.PLAIN);
        }
        if (isWhole(cell) || cell instanceof Double || cell instanceof Float || cell instanceof BigDecimal) {
            return cell;
        }
        return Texts.of(cell, MAX_LETTERS).replace("\0", ""); // A new char[] is full of those.
    }

    private static boolean isWhole(Object cell) {
        return cell instanceof Integer
                || cell instanceof Long
                || cell instanceof Short
                || cell instanceof Byte
                || cell instanceof BigInteger;
    }

    /** Makes room in the scale for a cell. */
    public void include(@Nullable Object cell) {
        Object value = frozen(cell);
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            double size = number.doubleValue();
            lowest = Math.min(lowest, size);
            highest = Math.max(highest, size);
            lowestPositive = size > 0 ? Math.min(lowestPositive, size) : lowestPositive;
            hasFractions |= !isWhole(number);
        } else if (value instanceof String word && !EMPTY_WORDS.contains(word) && wordOrder.size() < MAX_WORDS) {
            wordOrder.putIfAbsent(word, wordOrder.size());
        }
    }

    /** Returns whether a cell is a number that gets a colour of the scale. */
    boolean isOnScale(@Nullable Object cell) {
        return cell instanceof Number number && number.doubleValue() >= start() && number.doubleValue() <= highest;
    }

    private double start() {
        return greysMarkers && !hasFractions && lowest >= -1 ? lowestPositive : lowest;
    }

    /** Returns how a cell is drawn. */
    public Face face(@Nullable Object cell) {
        Object value = frozen(cell);
        if (value instanceof Number number) {
            double share = Palette.fraction(number.doubleValue(), start(), highest);
            return Face.of(digits(number), isOnScale(number) ? Palette.heat(share) : Palette.PLAIN);
        }
        if (value instanceof Boolean isTrue) {
            return isTrue ? Face.of("T", Palette.heat(1)) : Face.of("F", Palette.PLAIN);
        }
        if (value instanceof Face face) {
            return face;
        }
        Integer order = wordOrder.get(value.toString());
        return Face.of(value, order == null ? Palette.PLAIN : Palette.category(order));
    }

    private static String digits(Number number) {
        String exact = number.toString();
        return exact.length() <= (isWhole(number) ? MAX_LETTERS : MAX_FRACTION_LETTERS) || exact.endsWith("Infinity")
                ? exact
                : "≈" + new BigDecimal(exact).round(ROUNDED);
    }
}

package gridwalk.classroom.shared;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes numbers of points. */
public final class Scores {
    private Scores() {}

    /** Returns "7.5 of 10". */
    public static String outOf(double points, double max) {
        return format(points) + " of " + format(max);
    }

    /** Returns points with no needless decimals, the same in every locale. */
    public static String format(double points) {
        return BigDecimal.valueOf(points)
                .setScale(4, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}

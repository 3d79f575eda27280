package gridwalk.knight;

import gridwalk.internal.Words;
import gridwalk.job.Job;
import org.jspecify.annotations.Nullable;

/** A numbering that a student wrote. */
final class FormulaNumbering extends Numbering {
    /** A formula cannot be run backward, so {@link #locate} searches this many rings round the origin. */
    private static final int SEARCH_RINGS = 1000;

    private final Formula formula;

    FormulaNumbering(Formula formula) {
        this.formula = formula;
    }

    @Override
    public boolean contains(int x, int y) {
        return number(x, y) >= 1;
    }

    @Override
    long number(int x, int y) {
        return formula.numberAt(x, y);
    }

    @Override
    public Point locate(long number) {
        long squares = SPIRAL.number(SEARCH_RINGS, SEARCH_RINGS);
        for (long tried = 1; number >= 1 && tried <= squares; tried++) {
            Job.stopIfInterrupted();
            Point point = SPIRAL.locate(tried);
            if (number(point.x(), point.y()) == number) {
                return point;
            }
        }
        throw new IllegalArgumentException(
                "number = " + number + ", but it must be on a square of your numbering within "
                        + Words.count(SEARCH_RINGS) + " of the origin; withStartAt(x, y) starts anywhere");
    }

    @Override
    boolean hasEdge() {
        return true;
    }

    /** An overflow wraps a large number to a very negative one. MIN_VALUE itself may be a deliberate sentinel. */
    @Override
    void requireTrueEdge(Point inside, Point outside) {
        long here = number(inside.x(), inside.y());
        long there = number(outside.x(), outside.y());
        long max = here > Integer.MAX_VALUE ? Long.MAX_VALUE : Integer.MAX_VALUE;
        if (here > max / 2 && there < -max / 2 && there >= -max) {
            throw new IllegalArgumentException("your numbering gives " + here + " at " + inside + " and " + there
                    + " at " + outside + ", which is an overflow, but a number must fit its type: "
                    + (max == Long.MAX_VALUE ? "use smaller numbers" : "compute in long, as in (long) x * x"));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FormulaNumbering numbering && formula.equals(numbering.formula);
    }

    @Override
    public int hashCode() {
        return formula.hashCode();
    }

    @Override
    public String toString() {
        return "your numbering";
    }
}

package gridwalk.knight;

import gridwalk.internal.Words;
import gridwalk.job.Job;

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

    @Override
    public String toString() {
        return "your numbering";
    }
}

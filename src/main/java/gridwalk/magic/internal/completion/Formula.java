package gridwalk.magic.internal.completion;

import gridwalk.numbers.Numbers;
import java.util.Arrays;

/** A linear formula in the cells: (a factor times each cell + a constant) / a divisor. It is immutable, and exact. */
final class Formula {
    /** The cells' factors, and then the constant. */
    private final long[] terms;

    private final long divisor;
    private final long cells;
    private final int[] cellList;

    /** Keeps the array without copying it, and reduces the fraction to its lowest terms. */
    private Formula(long[] terms, long divisor) {
        long common = Math.abs(divisor);
        for (int index = 0; index < terms.length && common > 1; index++) {
            common = Numbers.gcd(common, Math.abs(terms[index]));
        }
        common *= Long.signum(divisor);
        long used = 0;
        for (int index = 0; index < terms.length; index++) {
            if (terms[index] != 0) {
                terms[index] /= common;
                used |= index < terms.length - 1 ? CellSets.of(index) : 0;
            }
        }
        this.terms = terms;
        this.divisor = divisor / common;
        cells = used;
        cellList = CellSets.members(used);
    }

    static Formula constant(long value, int cellCount) {
        long[] terms = new long[cellCount + 1];
        terms[cellCount] = value;
        return new Formula(terms, 1);
    }

    static Formula cell(int cell, int cellCount) {
        long[] terms = new long[cellCount + 1];
        terms[cell] = 1;
        return new Formula(terms, 1);
    }

    /** Returns this plus the other times a fraction. */
    Formula plus(Formula other, long numerator, long denominator) {
        long mine = Math.multiplyExact(other.divisor, denominator);
        long theirs = Math.multiplyExact(divisor, numerator);
        long[] sum = new long[terms.length];
        Arrays.setAll(
                sum,
                i -> Math.addExact(Math.multiplyExact(terms[i], mine), Math.multiplyExact(other.terms[i], theirs)));
        return new Formula(sum, Math.multiplyExact(divisor, mine));
    }

    /** Eliminates a cell from this formula, given another that uses the cell and is known to be 0. */
    Formula without(int cell, Formula zero) {
        return terms[cell] == 0 ? this : plus(zero, -terms[cell] * zero.divisor, divisor * zero.terms[cell]);
    }

    /** Returns the set of cells on which it depends. */
    long cells() {
        return cells;
    }

    boolean isZero() {
        return cells == 0 && terms[terms.length - 1] == 0;
    }

    long factorOf(int cell) {
        return terms[cell];
    }

    long divisor() {
        return divisor;
    }

    /** Returns its value times its divisor, when the cells hold these numbers. */
    long numeratorAt(int[] numbers) {
        long sum = terms[terms.length - 1];
        for (int cell : cellList) {
            sum += terms[cell] * numbers[cell];
        }
        return sum;
    }
}

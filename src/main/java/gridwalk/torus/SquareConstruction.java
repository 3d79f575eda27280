package gridwalk.torus;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import java.util.Arrays;

/**
 * TopCoder's problem SquareConstruction, by ivan_metelsky, with the contest's signature and limits. {@link
 * UniformStep} is the same rule without the limits.
 */
public final class SquareConstruction {
    private static final int MAX_N = 10;

    /** Creates a solver, as the contest's judge does. */
    public SquareConstruction() {}

    /**
     * Fills an N×N square from its top left cell.
     *
     * @param n N, the side of the square, from 1 to 10
     * @param a the rows that the step moves down, from 0 to N-1
     * @param b the columns that the step moves right, from 0 to N-1
     * @param c the rows that the break step moves down, from 0 to N-1
     * @param d the columns that the break step moves right, from 0 to N-1
     * @return one string for each row: its numbers joined by single spaces, with -1 for an empty cell
     * @throws IllegalArgumentException if an argument is out of its range
     */
    public String[] construct(int n, int a, int b, int c, int d) {
        Require.between("N", n, 1, MAX_N);
        requireStep("a", a, n);
        requireStep("b", b, n);
        requireStep("c", c, n);
        requireStep("d", d, n);
        int[][] square = UniformStep.of(n, a, b, c, d).fill().grid().toArray();
        return Arrays.stream(square).map(Words::spaced).toArray(String[]::new);
    }

    private static void requireStep(String name, int step, int n) {
        if (step < 0 || step >= n) {
            throw Require.broken(name, step, "from 0 to N-1 = " + (n - 1));
        }
    }
}

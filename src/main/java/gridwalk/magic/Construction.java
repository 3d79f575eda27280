package gridwalk.magic;

import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.job.Job;
import gridwalk.torus.Fill;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A magic square, and how it was built. Get one from {@link Magic#construction}. */
public final class Construction {
    /** A way to build magic squares. Which one applies depends on how often 2 divides the order. */
    public enum Method {
        /** Orders 1, 3, 5, …: the Siamese method, which steps up and to the right. */
        ODD,
        /** Orders 4, 8, 12, …: count row by row, then swap half of the numbers with their opposites. */
        DOUBLY_EVEN,
        /** Orders 6, 10, 14, …: Strachey's method, which joins four odd squares and swaps some of their numbers. */
        SINGLY_EVEN
    }

    private final int n;
    private final Grid grid;
    private final Supplier<Stream<ConstructionStep>> steps;

    Construction(int n) {
        Require.room("building this square", 2L * Integer.BYTES * n * n); // an array, and the grid made from it
        this.n = n;
        if (method() == Method.ODD) {
            Fill fill = SiameseMethod.fill(n);
            steps = () -> SiameseMethod.steps(fill);
            grid = fill.grid(); // The fill has taken the steps already.
        } else {
            steps = method() == Method.DOUBLY_EVEN ? () -> DoublyEvenMethod.steps(n) : () -> StracheyMethod.steps(n);
            grid = Grid.of(squareAfter(steps.get(), n));
        }
    }

    private static int[][] squareAfter(Stream<ConstructionStep> steps, int n) {
        int[][] square = new int[n][n];
        steps.forEach(step -> {
            Job.stopIfInterrupted();
            step.applyTo(square);
        });
        return square;
    }

    /** Returns the method that was used. */
    public Method method() {
        if (n % 2 == 1) {
            return Method.ODD;
        }
        return n % 4 == 0 ? Method.DOUBLY_EVEN : Method.SINGLY_EVEN;
    }

    /** Returns the finished square. */
    public Grid grid() {
        return grid;
    }

    /**
     * Returns the steps that lead from an empty square to the finished one.
     *
     * @throws IllegalArgumentException if the order is singly even and the heap has no room for building its quarter
     *     again
     */
    public Stream<ConstructionStep> steps() {
        return steps.get();
    }

    /** Returns whether the other is the construction of the same order, since the order determines everything else. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Construction construction && n == construction.n;
    }

    @Override
    public int hashCode() {
        return n;
    }

    @Override
    public String toString() {
        return "A magic square of order " + n + ", by "
                + switch (method()) {
                    case ODD -> "the Siamese method";
                    case DOUBLY_EVEN -> "counting and swapping opposites";
                    case SINGLY_EVEN -> "Strachey's method";
                };
    }
}

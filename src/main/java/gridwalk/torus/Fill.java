package gridwalk.torus;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.internal.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What came of following a {@link UniformStep}: the square, why the rule stopped, and each step on the way. */
public final class Fill {
    /** Why a fill stopped. */
    public enum Ending {
        /** Every cell has a number. */
        FILLED,
        /** The step and the break step both met taken cells while others were still empty. */
        BLOCKED
    }

    private final UniformStep rule;
    private final Grid grid;
    private final int count;

    Fill(UniformStep rule, Grid grid, int count) {
        this.rule = rule;
        this.grid = grid;
        this.count = count;
    }

    /** Returns the rule that was followed. */
    public UniformStep rule() {
        return rule;
    }

    /** Returns the square, in which the cells that were never reached are empty. */
    public Grid grid() {
        return grid;
    }

    /** Returns how many numbers were placed. */
    public int count() {
        return count;
    }

    /** Returns why the rule stopped. */
    public Ending ending() {
        return count == rule.n() * rule.n() ? Ending.FILLED : Ending.BLOCKED;
    }

    /** Returns the search for each number from 2 on, ending with the one that found no cell. */
    public Stream<Placement> steps() {
        return IntStream.rangeClosed(1, count).mapToObj(placed -> placement(placed + 1, rule.cellOf(placed)));
    }

    private Placement placement(int number, Cell from) {
        Cell first = rule.step(from);
        if (holds(first, number)) {
            return new Placement(number, from, List.of(), Optional.of(first));
        }
        Cell second = rule.breakStep(first);
        return holds(second, number)
                ? new Placement(number, from, List.of(first), Optional.of(second))
                : new Placement(number, from, List.of(first, second), Optional.empty());
    }

    private boolean holds(Cell cell, int number) {
        return grid.get(cell.row(), cell.column()) == number;
    }

    /** Returns whether the other is a fill by an equal rule, since the rule determines everything else. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fill fill && rule.equals(fill.rule);
    }

    @Override
    public int hashCode() {
        return rule.hashCode();
    }

    @Override
    public String toString() {
        return rule + ": "
                + switch (ending()) {
                    case FILLED -> "filled, " + Words.count(count, "cell");
                    case BLOCKED ->
                        "blocked after " + Words.count(count) + " of "
                                + Words.count((long) rule.n() * rule.n(), "cell");
                };
    }
}

package gridwalk.magic.internal.completion;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The order in which a puzzle's cells are filled, and the formula of each cell that is not free. */
public final class Plan {
    /** The first stage has this in place of a free cell: it fills only the given cells and those that they force. */
    static final int NO_CELL = -1;

    /** A formula whose value must be from {@code least} to {@code most}. */
    record Bound(Formula formula, long least, long most) {}

    /**
     * One free cell, and the cells that it forces.
     *
     * @param start how many cells the stages before it fill
     * @param bounds limits on the number of a free cell that forces none: a line's empty cells must be able to make up
     *     its sum
     */
    record Stage(int free, int start, List<Integer> forced, List<Bound> bounds) {}

    private final Puzzle puzzle;
    private final List<Stage> stages = new ArrayList<>();
    private Equations equations;
    private long filled;

    private Plan(Puzzle puzzle, Equations given) {
        this.puzzle = puzzle;
        equations = given;
        addStage(NO_CELL);
        for (int cell : Planner.freeCells(puzzle, given)) {
            equations = equations.choosing(cell);
            addStage(cell);
        }
    }

    /** Returns a plan, unless the puzzle's equations contradict each other. */
    public static Optional<Plan> of(Puzzle puzzle) {
        return Equations.of(puzzle).map(equations -> new Plan(puzzle, equations));
    }

    private void addStage(int free) {
        int start = Long.bitCount(filled);
        filled |= free == NO_CELL ? 0 : CellSets.of(free);
        List<Integer> forced = new ArrayList<>();
        for (long known = equations.knownCells(); filled != known; ) {
            int cell = plainestOf(known & ~filled);
            forced.add(cell);
            filled |= CellSets.of(cell);
        }
        List<Bound> bounds = free == NO_CELL || !forced.isEmpty()
                ? List.of()
                : rulesOf(free)
                        .flatMap(rule -> boundOn(rule.cells() & ~filled, free).stream())
                        .toList();
        stages.add(new Stage(free, start, forced, bounds));
    }

    /** Picks the cell that is easiest to explain: a given one, then a rule's last empty one, then one in many rules. */
    private int plainestOf(long cells) {
        return IntStream.of(CellSets.members(cells))
                .boxed()
                .max(Comparator.<Integer, Boolean>comparing(puzzle.givens()::containsKey)
                        .thenComparing(cell ->
                                rulesOf(cell).anyMatch(rule -> Long.bitCount(rule.cells() & ~filled) == 1))
                        .thenComparingLong(cell -> rulesOf(cell).count()))
                .orElseThrow();
    }

    private Stream<Rule> rulesOf(int cell) {
        return puzzle.rules().stream().filter(rule -> (rule.cells() & CellSets.of(cell)) != 0);
    }

    private Optional<Bound> boundOn(long open, int free) {
        Formula sum = equations.sumOf(open);
        if (!equations.isKnown(sum) || sum.factorOf(free) == 0) {
            return Optional.empty();
        }
        int count = Long.bitCount(open);
        return Optional.of(new Bound(
                sum, sumOfNumbers(0, count), sumOfNumbers(puzzle.numbers().size() - count, count)));
    }

    private long sumOfNumbers(int first, int count) {
        return IntStream.range(first, first + count)
                .mapToLong(puzzle.numbers()::get)
                .sum();
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    /** Returns the free cells, in the order in which they are filled. */
    public List<Integer> freeCells() {
        return stages.stream().skip(1).map(Stage::free).toList();
    }

    /** Returns the cells that a stage forces. Stage 0 follows from the givens, and stage k from the kth free cell. */
    public List<Integer> forcedAt(int stage) {
        return stages.get(stage).forced;
    }

    /** Returns what a forced cell must hold, given the numbers in the cells before it. It may be a fraction. */
    public double valueOf(int cell, int[] numbers) {
        return (double) formulaOf(cell).numeratorAt(numbers) / formulaOf(cell).divisor();
    }

    List<Stage> stages() {
        return stages;
    }

    Formula formulaOf(int cell) {
        return equations.formulaOf(cell);
    }
}

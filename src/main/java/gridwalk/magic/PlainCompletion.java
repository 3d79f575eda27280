package gridwalk.magic;

import gridwalk.job.Job;
import gridwalk.magic.CompletionStep.Kind;
import gridwalk.magic.internal.completion.CellSets;
import gridwalk.magic.internal.completion.Grounds;
import gridwalk.magic.internal.completion.Plan;
import gridwalk.magic.internal.completion.Puzzle;
import gridwalk.magic.internal.completion.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Completes a square the plain way, and notes each step: try a number in a free cell, fill in what that forces, and
 * back up when a forced cell cannot have its number. It stops at the first square, or when it has enough steps.
 */
final class PlainCompletion {
    private final Plan plan;
    private final Puzzle puzzle;
    private final MagicRules layout;
    private final int maxSteps;
    private final int[] square;

    /** The cells that hold a number, in the order in which they got it. */
    private final List<Integer> filled = new ArrayList<>();

    private final Map<Integer, Grounds> groundsByCell = new HashMap<>();
    private final List<CompletionStep> steps = new ArrayList<>();

    private PlainCompletion(Plan plan, int maxSteps) {
        this.plan = plan;
        this.maxSteps = maxSteps;
        puzzle = plan.puzzle();
        layout = new MagicRules(puzzle.order());
        square = new int[puzzle.cellCount()];
        puzzle.givens().forEach(this::put);
    }

    /** Returns the steps. The limit stops only new choices, so the cells that the givens force are always included. */
    static List<CompletionStep> steps(Plan plan, int maxSteps) {
        PlainCompletion search = new PlainCompletion(plan, maxSteps);
        search.finish(0);
        return List.copyOf(search.steps);
    }

    /** Fills the cells that this many choices force, and searches on. Returns whether it is time to stop. */
    private boolean finish(int choices) {
        if (!plan.forcedAt(choices).stream().allMatch(this::force)) {
            return false;
        }
        if (choices == plan.freeCells().size()) {
            return true;
        }
        int cell = plan.freeCells().get(choices);
        int before = filled.size();
        for (int number : puzzle.numbers()) {
            Job.stopIfInterrupted();
            if (steps.size() >= maxSteps) {
                return true;
            }
            if (!holds(number)) {
                put(cell, number);
                noteFree(Kind.CHOSEN, cell, number);
                if (finish(choices + 1)) {
                    return true;
                }
                filled.subList(before, filled.size()).clear();
            }
        }
        noteFree(Kind.EXHAUSTED, cell, 0);
        return false;
    }

    private boolean force(int cell) {
        if (puzzle.givens().containsKey(cell)) {
            return true;
        }
        double value = plan.valueOf(cell, square);
        int number = (int) value;
        if (number != value || !puzzle.numbers().contains(number)) {
            noteForced(Kind.IMPOSSIBLE, cell, value);
            return false;
        }
        if (holds(number)) {
            noteForced(Kind.TAKEN, cell, number);
            return false;
        }
        noteForced(Kind.FORCED, cell, number);
        put(cell, number);
        return true;
    }

    private boolean holds(int number) {
        return filled.stream().anyMatch(cell -> square[cell] == number);
    }

    private void put(int cell, int number) {
        square[cell] = number;
        filled.add(cell);
    }

    private void noteFree(Kind kind, int cell, int number) {
        steps.add(new CompletionStep(kind, layout.cellAt(cell), number, List.of(), List.of()));
    }

    private void noteForced(Kind kind, int cell, double number) {
        // The same cells are filled whenever a cell's turn comes, so its grounds are always the same.
        Grounds grounds = groundsByCell.computeIfAbsent(
                cell,
                unused -> Grounds.of(puzzle, cell, CellSets.of(filled.stream().mapToInt(each -> each))));
        steps.add(new CompletionStep(
                kind,
                layout.cellAt(cell),
                number,
                grounds.rules().stream().map(Rule::name).toList(),
                IntStream.of(CellSets.members(grounds.cells()))
                        .mapToObj(layout::cellAt)
                        .toList()));
    }
}

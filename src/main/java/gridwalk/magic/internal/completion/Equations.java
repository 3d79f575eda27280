package gridwalk.magic.internal.completion;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A puzzle's equations after Gaussian elimination: each cell as a formula in some independent cells. Those that have
 * been <em>chosen</em> stay independent, and a cell is <em>known</em> once its formula uses only chosen cells. It is
 * immutable.
 */
final class Equations {
    private final Formula[] formulas;
    private final long chosen;

    private Equations(Formula[] formulas, long chosen) {
        this.formulas = formulas;
        this.chosen = chosen;
    }

    /** Solves for the rules and the given numbers, unless they contradict each other. */
    static Optional<Equations> of(Puzzle puzzle) {
        Equations equations = ofRules(puzzle);
        for (Map.Entry<Integer, Integer> given : puzzle.givens().entrySet()) {
            Formula number = Formula.constant(given.getValue(), puzzle.cellCount());
            Formula zero = equations.formulas[given.getKey()].plus(number, -1, 1);
            if (zero.cells() == 0 && !zero.isZero()) {
                return Optional.empty();
            }
            equations = equations.knowing(zero);
        }
        return Optional.of(equations);
    }

    /** Solves for the rules alone. They never contradict each other, since equal numbers in every cell obey them. */
    static Equations ofRules(Puzzle puzzle) {
        int count = puzzle.cellCount();
        Formula[] cells = new Formula[count];
        Arrays.setAll(cells, cell -> Formula.cell(cell, count));
        Equations equations = new Equations(cells, 0);
        OptionalLong total = puzzle.total();
        for (Rule rule : puzzle.rules()) {
            Rule first = puzzle.rules().get(0);
            Formula sum = equations.sumOf(rule.cells());
            equations = equations.knowing(
                    total.isPresent()
                            ? sum.plus(Formula.constant(total.getAsLong(), count), -rule.size(), count)
                            : sum.plus(equations.sumOf(first.cells()), -rule.size(), first.size()));
        }
        return equations;
    }

    /** Adds the equation {@code zero = 0}, and uses it to eliminate one of its cells from every formula. */
    private Equations knowing(Formula zero) {
        return zero.cells() == 0 ? this : without(Long.numberOfTrailingZeros(zero.cells()), zero, chosen);
    }

    private Equations without(int cell, Formula zero, long nowChosen) {
        Formula[] changed = new Formula[formulas.length];
        Arrays.setAll(changed, index -> formulas[index].without(cell, zero));
        return new Equations(changed, nowChosen);
    }

    /** Makes a cell independent, in place of one that is not chosen. A known cell needs no choosing. */
    Equations choosing(int cell) {
        long open = formulas[cell].cells() & ~chosen;
        if (open == 0) {
            return this;
        }
        Formula zero = formulas[cell].plus(Formula.cell(cell, formulas.length), -1, 1);
        long nowChosen = chosen | CellSets.of(cell);
        return zero.isZero()
                ? new Equations(formulas, nowChosen)
                : without(Long.numberOfTrailingZeros(open), zero, nowChosen);
    }

    boolean isKnown(Formula formula) {
        return (formula.cells() & ~chosen) == 0;
    }

    long knownCells() {
        long known = 0;
        for (int cell = 0; cell < formulas.length; cell++) {
            known |= isKnown(formulas[cell]) ? CellSets.of(cell) : 0;
        }
        return known;
    }

    Formula formulaOf(int cell) {
        return formulas[cell];
    }

    Formula sumOf(long cells) {
        Formula sum = Formula.constant(0, formulas.length);
        for (int cell : CellSets.members(cells)) {
            sum = sum.plus(formulas[cell], 1, 1);
        }
        return sum;
    }
}

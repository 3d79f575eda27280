package gridwalk.magic.internal.completion;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Why a cell is forced.
 *
 * @param rules rules that force it, none of which can be left out
 * @param cells the set of filled cells from which they work it out
 */
public record Grounds(List<Rule> rules, long cells) {
    /** Returns why a cell is forced once a set of others is filled. */
    public static Grounds of(Puzzle puzzle, int cell, long filled) {
        List<Rule> rules = fewest(puzzle, part -> {
            Equations equations = choosing(filled, part);
            return equations.isKnown(equations.formulaOf(cell));
        });
        return new Grounds(
                rules, choosing(filled, puzzle.withRules(rules)).formulaOf(cell).cells());
    }

    /** Returns rules that the given numbers break, none of which can be left out. The puzzle must have no plan. */
    public static List<Rule> ofContradiction(Puzzle puzzle) {
        return fewest(puzzle, part -> Equations.of(part).isEmpty());
    }

    private static Equations choosing(long cells, Puzzle puzzle) {
        Equations equations = Equations.ofRules(puzzle);
        for (int cell : CellSets.members(cells)) {
            equations = equations.choosing(cell);
        }
        return equations;
    }

    /** Returns a minimal set of rules that is enough: a single rule if one will do, and otherwise by greedy removal. */
    private static List<Rule> fewest(Puzzle puzzle, Predicate<Puzzle> isEnough) {
        for (Rule rule : puzzle.rules()) {
            if (isEnough.test(puzzle.withRules(List.of(rule)))) {
                return List.of(rule);
            }
        }
        List<Rule> kept = new ArrayList<>(puzzle.rules());
        for (int index = kept.size() - 1; index >= 0; index--) {
            Rule dropped = kept.remove(index);
            if (!isEnough.test(puzzle.withRules(kept))) {
                kept.add(index, dropped);
            }
        }
        return kept;
    }
}

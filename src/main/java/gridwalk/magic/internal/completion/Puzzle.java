package gridwalk.magic.internal.completion;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * A square to complete.
 *
 * @param order its side
 * @param givens the number in each cell that has one
 * @param numbers those that it may hold, rising; at least one for each cell
 * @param rules the sets of cells, such as lines, whose averages must be equal
 */
public record Puzzle(int order, Map<Integer, Integer> givens, List<Integer> numbers, List<Rule> rules) {
    public int cellCount() {
        return order * order;
    }

    public long everyCell() {
        return CellSets.of(IntStream.range(0, cellCount()));
    }

    public long givenCells() {
        return CellSets.of(givens.keySet().stream().mapToInt(cell -> cell));
    }

    /** Returns the sum of all the cells, or nothing if there are more numbers than cells, since it is then unknown. */
    public OptionalLong total() {
        return numbers.size() == cellCount()
                ? OptionalLong.of(numbers.stream().mapToLong(number -> number).sum())
                : OptionalLong.empty();
    }

    public Puzzle withRules(List<Rule> others) {
        return new Puzzle(order, givens, numbers, others);
    }
}

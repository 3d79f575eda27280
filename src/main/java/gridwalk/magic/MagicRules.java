package gridwalk.magic;

import gridwalk.grid.Cell;
import gridwalk.magic.Line.Direction;
import gridwalk.magic.internal.completion.CellSets;
import gridwalk.magic.internal.completion.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Builds the solver's constraints for a square of order n, and converts between cells and their indexes. */
record MagicRules(int n) {
    List<Rule> with(Set<Property> properties) {
        List<Rule> rules = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            boolean isStraight = direction == Direction.ROW || direction == Direction.COLUMN;
            int lines = isStraight || properties.contains(Property.PANDIAGONAL) ? n : 1;
            IntStream.range(0, lines).forEach(index -> rules.add(line(direction, index)));
        }
        if (properties.contains(Property.ASSOCIATIVE)) {
            IntStream.rangeClosed(0, (n * n - 1) / 2).forEach(cell -> rules.add(opposites(cell)));
        }
        return rules;
    }

    /** Returns the rules of a compact square, in which every 2×2 block has the same sum, even round the edges. */
    List<Rule> ofBlocks() {
        return IntStream.range(0, n * n)
                .mapToObj(corner -> rule("a block", 4, i -> new Cell(corner / n + i / 2, corner % n + i % 2)))
                .toList();
    }

    private Rule line(Direction direction, int index) {
        return rule(new Line(direction, index, 0).name(), n, position -> direction.cell(n, index, position));
    }

    private Rule opposites(int cell) {
        int opposite = n * n - 1 - cell;
        String name = cell == opposite ? "the centre's rule" : "the pair of " + cellAt(cell) + " and its opposite";
        return new Rule(name, CellSets.of(IntStream.of(cell, opposite)));
    }

    private Rule rule(String name, int size, IntFunction<Cell> cells) {
        return new Rule(
                name, CellSets.of(IntStream.range(0, size).mapToObj(cells).mapToInt(this::indexOf)));
    }

    /** Returns the solver's number for a cell, which may lie beyond an edge and then wraps round. */
    int indexOf(Cell cell) {
        return cell.row() % n * n + cell.column() % n;
    }

    Cell cellAt(int index) {
        return new Cell(index / n, index % n);
    }
}

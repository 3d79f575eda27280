package gridwalk.view.internal.film;

import gridwalk.grid.Cell;
import gridwalk.view.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** A builder for a frame's marks, for when some of them are conditional. */
final class Marks {
    private final List<Mark> marks = new ArrayList<>();

    Marks add(Mark mark) {
        marks.add(mark);
        return this;
    }

    /** Marks a cell, as in {@code add(Mark::here, cell)}. */
    Marks add(BiFunction<Integer, Integer, Mark> kind, Cell cell) {
        return add(kind.apply(cell.row(), cell.column()));
    }

    Marks ask(String question, String otherwise) {
        return add(Mark.question(question, otherwise));
    }

    Marks refuse(Cell cell, String reason) {
        return add(Mark.reason(cell.row(), cell.column(), reason));
    }

    Marks arrow(Cell from, Cell to) {
        return add(Mark.arrow(from.row(), from.column(), to.row(), to.column()));
    }

    /** Draws a move that may have wrapped round: then one arrow leaves by an edge, and another comes in opposite. */
    Marks wrappingArrow(Cell from, Cell to, int down, int right) {
        Cell beyond = new Cell(from.row() + down, from.column() + right);
        return beyond.equals(to)
                ? arrow(from, to)
                : arrow(from, beyond).arrow(new Cell(to.row() - down, to.column() - right), to);
    }

    Mark[] toArray() {
        return marks.toArray(Mark[]::new);
    }
}

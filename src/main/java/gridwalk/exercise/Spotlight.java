package gridwalk.exercise;

import gridwalk.exercise.internal.comparison.Divergence;
import gridwalk.exercise.internal.comparison.ValuePicture;
import gridwalk.grid.Cell;
import gridwalk.view.internal.paint.Board;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Excerpt;
import gridwalk.view.internal.paint.Face;
import gridwalk.view.internal.paint.Highlight;
import gridwalk.view.internal.paint.Palette;
import gridwalk.view.internal.paint.Window;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws the part of an input that bears on a wrong answer, with a key that says what each mark means. */
record Spotlight(List<String> names, Arguments input, Optional<Clue> clue) {
    private static final int KEY_WIDTH = 360;
    private static final int MAX_TINY_SIDE = 3;

    private record Mark(Cell cell, Highlight highlight, String meaning) {}

    Drawing draw(int index) {
        Object value = input.get(index, Object.class);
        return ValuePicture.boardOf(value)
                .flatMap(board -> board.isSequence() ? drawSequence(board) : drawBoard(board, index))
                .orElseGet(() -> ValuePicture.draw(value));
    }

    /** A sequence as long as the answer is shown over the same indexes. */
    private Optional<Drawing> drawSequence(Board sequence) {
        return clue.map(Clue::divergence)
                .filter(at -> at.expected().isSequence() || at.hasNamedRows())
                .filter(at -> at.expected().columns() == sequence.columns()
                        && at.cell().column() < sequence.columns())
                .map(at -> new Window(0, at.window().left(), 1, at.window().columns()))
                .map(window -> new Excerpt(sequence, window, Map.of(), List.of()).draw());
    }

    private Optional<Drawing> drawBoard(Board board, int index) {
        Optional<Divergence> amongSquares =
                clue.filter(found -> found.namesSquaresOf(input, index)).map(Clue::divergence);
        Optional<Mark> given = givenSquare(board);
        if (given.isPresent()) {
            List<Mark> marks = new ArrayList<>(List.of(given.get()));
            amongSquares.ifPresent(at -> marks.addAll(missingAndExtra(board, at)));
            return Optional.of(drawMarked(board, given.get().cell(), marks));
        }
        return amongSquares
                .flatMap(at -> drawStep(board, at))
                .or(() -> clue.flatMap(found -> drawItem(board, found.divergence())))
                .or(() -> clue.flatMap(found -> drawSamePart(board, found.divergence())));
    }

    /** Arguments named row and column give a square, unless there are two boards that they might mean. */
    private Optional<Mark> givenSquare(Board board) {
        long boards = IntStream.range(0, names.size())
                .filter(index ->
                        boardAt(index).filter(each -> !each.isSequence()).isPresent())
                .count();
        return number("row")
                .flatMap(row -> number("column").map(column -> new Cell(row, column)))
                .filter(cell -> boards == 1 && !Face.BLANK.equals(board.at(cell.row(), cell.column())))
                .map(cell -> new Mark(cell, Highlight.HERE, "The given square"));
    }

    private Optional<Integer> number(String name) {
        return names.contains(name) && input.get(names.indexOf(name), Object.class) instanceof Integer number
                ? Optional.of(number)
                : Optional.empty();
    }

    private Optional<Board> boardAt(int index) {
        return ValuePicture.boardOf(input.get(index, Object.class));
    }

    /** A square that both answers hold gets no mark, though it may be at the wrong index in one. */
    private static List<Mark> missingAndExtra(Board board, Divergence at) {
        List<Mark> marks = new ArrayList<>();
        if (at.expected().isSequence()) {
            firstOnlyIn(at.expected(), at.yours())
                    .flatMap(value -> mark(board, value, Highlight.CHOSEN, "A number that yours lacks"))
                    .ifPresent(marks::add);
            firstOnlyIn(at.yours(), at.expected())
                    .flatMap(value -> mark(board, value, Highlight.WRONG, "A number that does not belong"))
                    .ifPresent(marks::add);
        }
        return marks;
    }

    private static Optional<?> firstOnlyIn(Board sequence, Board other) {
        Set<?> others = new HashSet<>(other.row(0));
        return sequence.row(0).stream()
                .filter(value -> value != null && !others.contains(value))
                .findFirst();
    }

    /** Marks the last square on which the answers agree and the next of each, and greys those that came before. */
    private static Optional<Drawing> drawStep(Board board, Divergence at) {
        List<?> agreed = at.expected().isSequence()
                ? at.expected().row(0).subList(0, at.cell().column())
                : List.of();
        String noun = agreed.isEmpty() ? "number" : "next number";
        Optional<Mark> last = agreed.isEmpty()
                ? Optional.empty()
                : mark(board, agreed.get(agreed.size() - 1), Highlight.HERE, "The last right number");
        Optional<Mark> due = mark(board, at.expectedValue(), Highlight.CHOSEN, "The expected " + noun);
        Optional<Mark> taken = mark(board, at.yourValue(), Highlight.WRONG, "Your " + noun);
        List<Mark> marks =
                List.of(last, due, taken).stream().flatMap(Optional::stream).toList();
        Set<?> earlier = new HashSet<>(agreed);
        Board greyed = board.map(cell -> earlier.contains(cell) ? Face.of(String.valueOf(cell), Palette.PLAIN) : cell);
        return last.filter(from -> due.isEmpty()
                        || windowAround(from.cell(), board).contains(due.get().cell()))
                .or(() -> due)
                .map(focus -> agreed.isEmpty()
                        ? drawMarked(board, focus.cell(), marks)
                        : drawMarked(
                                greyed,
                                focus.cell(),
                                marks,
                                Drawing.caption("Grey squares came earlier in both answers.", KEY_WIDTH)
                                        .withText("")));
    }

    /** Where named rows run beside a sequence of the board's numbers, marks the one at the first wrong index. */
    private Optional<Drawing> drawItem(Board board, Divergence at) {
        int column = at.cell().column();
        return IntStream.range(0, names.size())
                .boxed()
                .filter(index -> at.hasNamedRows())
                .flatMap(index -> boardAt(index)
                        .filter(items -> items.isSequence()
                                && items.columns() == at.expected().columns())
                        .flatMap(items ->
                                mark(board, items.at(0, column), Highlight.HERE, names.get(index) + "[" + column + "]"))
                        .stream())
                .findFirst()
                .map(mark -> drawMarked(board, mark.cell(), List.of(mark)));
    }

    /** A board too large to show whole, and of the answer's size, is cut as the answer is. */
    private static Optional<Drawing> drawSamePart(Board board, Divergence at) {
        Cell corner = new Cell(board.rows() - 1, board.columns() - 1);
        return board.size().equals(at.expected().size())
                        && !Window.opening(board).contains(corner)
                ? Optional.of(new Excerpt(board, at.window(), Map.of(), List.of()).draw())
                : Optional.empty();
    }

    /** Marks the square that holds a value, if just one does. */
    private static Optional<Mark> mark(Board board, @Nullable Object value, Highlight highlight, String meaning) {
        List<Cell> holders = IntStream.range(0, board.rows())
                .boxed()
                .flatMap(row -> IntStream.range(0, board.row(row).size())
                        .filter(column -> value instanceof Integer && value.equals(board.at(row, column)))
                        .mapToObj(column -> new Cell(row, column)))
                .limit(2)
                .toList();
        return holders.size() == 1
                ? Optional.of(new Mark(holders.get(0), highlight, meaning + ", " + value + ","))
                : Optional.empty();
    }

    private static Drawing drawMarked(Board board, Cell focus, List<Mark> marks, Drawing... notes) {
        Window window = windowAround(focus, board);
        Map<Cell, Highlight> frames = new HashMap<>();
        marks.forEach(mark -> frames.put(mark.cell(), mark.highlight()));
        List<Drawing> lines = new ArrayList<>();
        for (Mark mark : marks) {
            String where = " is at " + mark.cell() + (window.contains(mark.cell()) ? "." : ", outside this part.");
            lines.add(Drawing.caption(mark.highlight().badge() + " " + mark.meaning() + where, KEY_WIDTH));
        }
        lines.addAll(List.of(notes));
        Drawing key = Drawing.stack(lines.toArray(Drawing[]::new));
        Drawing squares = new Excerpt(board, window, frames, List.of()).draw();
        // A tiny board leaves room for the answers beside it. A larger one does not, so its key goes there.
        return window.columns() <= MAX_TINY_SIDE ? Drawing.stack(squares, key) : Drawing.beside(List.of(squares, key));
    }

    private static Window windowAround(Cell focus, Board board) {
        return Window.around(focus, board.rows(), board.columns());
    }
}

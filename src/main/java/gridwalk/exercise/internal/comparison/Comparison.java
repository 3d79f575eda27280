package gridwalk.exercise.internal.comparison;

import static gridwalk.exercise.internal.comparison.ValuePicture.MAX_TEXT;

import com.google.common.base.Strings;
import gridwalk.exercise.internal.Likeness;
import gridwalk.grid.Cell;
import gridwalk.internal.Texts;
import gridwalk.internal.Words;
import gridwalk.trace.internal.record.Recording;
import gridwalk.trace.internal.replay.EarlyEnd;
import gridwalk.trace.internal.replay.Finding;
import gridwalk.trace.internal.replay.Replay;
import gridwalk.trace.internal.replay.WrongValue;
import gridwalk.view.internal.paint.Board;
import gridwalk.view.internal.paint.ContestRows;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Excerpt;
import gridwalk.view.internal.paint.Face;
import gridwalk.view.internal.paint.Highlight;
import gridwalk.view.internal.paint.Shading;
import gridwalk.view.internal.paint.Window;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A wrong answer beside the right one: the same part of both, on one colour scale, with the first difference marked.
 *
 * @param difference where they first differ, as a sentence; empty if the pictures say it all
 * @param finder finds the step that made the difference, in the run that gave the wrong answer
 * @param divergence the marked place, if there is one
 */
public record Comparison(
        String difference,
        Drawing yours,
        Drawing expected,
        Function<Recording<?>, Finding> finder,
        Optional<Divergence> divergence) {
    private Comparison(String difference, Drawing yours, Drawing expected) {
        this(difference, yours, expected, Finding::ofReturn, Optional.empty());
    }

    public static Comparison of(@Nullable Object yours, @Nullable Object expected) {
        return of(yours, expected, List.of(), Likeness.EXACT);
    }

    public static Comparison of(
            @Nullable Object yours, @Nullable Object expected, List<String> rowNames, Likeness likeness) {
        if (yours instanceof String a && expected instanceof String b) {
            return ofTexts(a, b);
        }
        return ValuePicture.boardOf(yours)
                .flatMap(a -> ValuePicture.boardOf(expected)
                        .filter(b -> a.isSequence() == b.isSequence())
                        .flatMap(
                                b -> a.isSequence() ? ofSequences(a, b, likeness) : ofBoards(a, b, rowNames, likeness)))
                .orElseGet(() -> new Comparison(
                        differenceInSpelling(yours, expected) + differenceInside(yours, expected, likeness),
                        ValuePicture.draw(yours, rowNames),
                        ValuePicture.draw(expected, rowNames)));
    }

    /** Names the way to the first difference between two objects. */
    private static String differenceInside(@Nullable Object yours, @Nullable Object expected, Likeness likeness) {
        return likeness.firstDifference(yours, expected)
                .filter(at -> at.parent() != null && !(yours instanceof String[]))
                .map(at -> {
                    String got = Replay.textOf(Replay.modelOf(at.a()));
                    String due = Replay.textOf(Replay.modelOf(at.b()));
                    return "The first difference is at " + Words.shortened(at.path(), MAX_TEXT) + ": "
                            + (got.equals(due) ? "it leads to another " + got + "." : got + " instead of " + due + ".");
                })
                .orElse("");
    }

    /** Long texts are shown from shortly before the first difference, which would otherwise be cut off. */
    private static Comparison ofTexts(String yours, String expected) {
        int index = Strings.commonPrefix(yours, expected).length();
        Function<String, Drawing> draw =
                text -> ValuePicture.draw(index < MAX_TEXT / 2 ? text : "…" + text.substring(index - MAX_TEXT / 4));
        return new Comparison(
                index == 0 ? "" : "The first difference is at index " + index + ".",
                draw.apply(yours),
                draw.apply(expected));
    }

    /** The contest's rows can spell the right grid, or none, and still be the wrong strings. */
    private static String differenceInSpelling(@Nullable Object yours, @Nullable Object expected) {
        return yours instanceof String[] && expected instanceof String[]
                ? ofSequences(
                                Board.read(yours).orElseThrow(),
                                Board.read(expected).orElseThrow(),
                                Likeness.EXACT)
                        .map(Comparison::difference)
                        .orElse("")
                : "";
    }

    private static Optional<Comparison> ofSequences(Board yours, Board expected, Likeness likeness) {
        return firstDifferenceInRow(yours, expected, 0, likeness).map(cell -> {
            Divergence at = new Divergence(yours, expected, cell, false);
            String difference = lengthsPart(at, "Yours")
                    .orElse("The first difference is at index " + cell.column() + ": " + contrast(at));
            return marked(at, List.of(cell), difference, List.of());
        });
    }

    /** Named rows run side by side, so the first difference is the one at the lowest index. */
    private static Optional<Comparison> ofNamedRows(
            Board yours, Board expected, List<String> names, Likeness likeness) {
        return IntStream.range(0, names.size())
                .boxed()
                .flatMap(row -> firstDifferenceInRow(yours, expected, row, likeness).stream())
                .min(Comparator.comparingInt(Cell::column))
                .map(cell -> {
                    Divergence at = new Divergence(yours, expected, cell, true);
                    String name = names.get(cell.row());
                    String difference = yours.isNull(cell.row())
                            ? "Your " + name + " is null."
                            : lengthsPart(at, "Your " + name)
                                    .orElse(name + "[" + cell.column() + "] is " + contrast(at));
                    return marked(at, List.of(cell), difference, names);
                });
    }

    private static Optional<Cell> firstDifferenceInRow(Board yours, Board expected, int row, Likeness likeness) {
        return IntStream.range(
                        0, Math.max(yours.row(row).size(), expected.row(row).size()))
                .filter(column -> !likeness.areSame(yours.at(row, column), expected.at(row, column)))
                .mapToObj(column -> new Cell(row, column))
                .findFirst();
    }

    /** Returns a sentence if the difference is that one of the two sequences ends there. */
    private static Optional<String> lengthsPart(Divergence at, String subject) {
        boolean ofNumbers = at.yourValue() instanceof Number || at.expectedValue() instanceof Number;
        String after = " after " + Words.count(at.cell().column(), ofNumbers ? "number" : "item") + ", where ";
        if (Face.BLANK.equals(at.yourValue())) {
            return Optional.of(subject + " stops" + after + text(at.expectedValue()) + " should follow.");
        }
        if (Face.BLANK.equals(at.expectedValue()) && at.cell().column() == 0) {
            return Optional.of(subject + " begins with " + text(at.yourValue()) + ", but it should be empty.");
        }
        return Face.BLANK.equals(at.expectedValue())
                ? Optional.of(subject + " goes on to " + text(at.yourValue()) + after + "it should stop.")
                : Optional.empty();
    }

    private static Optional<Comparison> ofBoards(
            Board yours, Board expected, List<String> rowNames, Likeness likeness) {
        boolean isNamed = !rowNames.isEmpty() && rowNames.size() == expected.rows();
        if (isNamed && yours.rows() == expected.rows()) {
            return ofNamedRows(yours, expected, rowNames, likeness);
        }
        Optional<String> shape = isNamed
                ? Optional.of("Yours has " + Words.count(yours.rows(), "row") + " instead of " + expected.rows() + ": "
                        + Words.list(rowNames) + ".")
                : differenceInShape(yours, expected);
        if (shape.isPresent()) {
            return Optional.of(ofShapes(shape.get(), yours, expected, isNamed ? rowNames : List.of()));
        }
        // A numbered board is filled in order, so the lowest wrong number is the first mistake. Empty cells come last.
        boolean isNumbered = isNumbered(expected);
        Comparator<Cell> due = Comparator.comparingLong(
                cell -> isNumbered && expected.at(cell.row(), cell.column()) instanceof Integer number
                        ? number
                        : Long.MAX_VALUE);
        String opening = isNumbered ? "Counting up from the lowest number, the" : "The";
        List<Cell> wrong = cellsOf(expected)
                .filter(cell ->
                        !likeness.areSame(yours.at(cell.row(), cell.column()), expected.at(cell.row(), cell.column())))
                .sorted(due)
                .toList();
        return wrong.stream()
                .findFirst()
                .map(cell -> new Divergence(yours, expected, cell, false))
                .map(at -> marked(
                        at, wrong, opening + " first wrong cell is " + at.cell() + ": " + contrast(at), List.of()));
    }

    /** Returns whether it holds whole numbers, none of them twice, so that they put its cells in an order. */
    private static boolean isNumbered(Board board) {
        List<Integer> numbers = cellsOf(board)
                .map(cell -> board.at(cell.row(), cell.column()))
                .filter(Integer.class::isInstance)
                .map(Integer.class::cast)
                .toList();
        return !numbers.isEmpty() && numbers.stream().distinct().count() == numbers.size();
    }

    private static Stream<Cell> cellsOf(Board board) {
        return IntStream.range(0, board.rows())
                .boxed()
                .flatMap(row -> IntStream.range(0, board.row(row).size()).mapToObj(column -> new Cell(row, column)));
    }

    private static Optional<String> differenceInShape(Board yours, Board expected) {
        for (int row = 0; row < Math.min(yours.rows(), expected.rows()); row++) {
            if (yours.isNull(row) && !expected.isNull(row)) {
                return Optional.of("Row " + row + " of yours is null.");
            }
        }
        if (!yours.size().equals(expected.size())) {
            return Optional.of("Yours is " + yours.size() + " instead of " + expected.size() + ".");
        }
        return IntStream.range(0, expected.rows())
                .filter(row -> yours.row(row).size() != expected.row(row).size())
                .mapToObj(row -> "Row " + row + " of yours has "
                        + Words.count(yours.row(row).size(), "cell") + " instead of "
                        + expected.row(row).size() + ".")
                .findFirst();
    }

    /** Shows the end of the first row whose length is wrong, if the sizes agree; otherwise how each board begins. */
    private static Comparison ofShapes(String difference, Board yours, Board expected, List<String> rowNames) {
        Optional<Window> window = IntStream.range(0, yours.size().equals(expected.size()) ? yours.rows() : 0)
                .filter(row -> yours.row(row).size() != expected.row(row).size())
                .mapToObj(row -> Window.around(new Cell(row, yours.row(row).size()), yours.rows(), yours.columns()))
                .findFirst();
        Excerpt left = new Excerpt(yours, window.orElse(Window.opening(yours)), Map.of(), rowNames);
        Excerpt right = new Excerpt(expected, window.orElse(Window.opening(expected)), Map.of(), rowNames);
        Shading scale = Excerpt.scaleOf(left, right);
        return new Comparison(difference, left.draw(scale), right.draw(scale));
    }

    private static Comparison marked(Divergence at, List<Cell> wrong, String difference, List<String> rowNames) {
        Excerpt yours = new Excerpt(at.yours(), at.window(), Map.of(at.cell(), Highlight.WRONG), rowNames);
        Excerpt expected = new Excerpt(at.expected(), at.window(), Map.of(at.cell(), Highlight.CHOSEN), rowNames);
        Shading scale = Excerpt.scaleOf(yours, expected);
        Board written = at.yours().map(cell -> ContestRows.EMPTY.equals(cell) ? Integer.valueOf(-1) : cell);
        return new Comparison(
                difference,
                yours.draw(scale),
                expected.draw(scale),
                Face.BLANK.equals(at.yourValue())
                        ? run -> EarlyEnd.find(run, written, at.cell())
                        : run -> WrongValue.find(run, written, wrong),
                Optional.of(at));
    }

    private static String contrast(Divergence at) {
        return text(at.yourValue()) + " instead of " + text(at.expectedValue()) + ".";
    }

    private static String text(@Nullable Object value) {
        if (value instanceof String || value instanceof Character) {
            return '"' + Texts.of(value, MAX_TEXT) + '"';
        }
        if (value instanceof Face face) {
            return face.equals(Face.EMPTY) ? "an empty cell" : face.text();
        }
        return Texts.of(value, MAX_TEXT);
    }
}

package gridwalk.view.internal.film;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.internal.Words;
import gridwalk.magic.Completion;
import gridwalk.magic.CompletionStep;
import gridwalk.magic.CompletionStep.Kind;
import gridwalk.view.Animation;
import gridwalk.view.Mark;
import gridwalk.view.Tile;
import gridwalk.view.internal.paint.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Animates how a square is completed: which cells are free, which lines force the others, and where it backs up. */
public final class CompletionFilm {
    private static final int GIVEN = 0xbdbdbd;
    private static final int FREE = Palette.category(1);
    private static final int FORCED = Palette.category(0);

    private final Completion completion;
    private final List<Cell> free;
    private final Animation film;
    private final Tile[][] board;

    /** The cells that the search has filled, in order. */
    private final List<Cell> filled = new ArrayList<>();

    private CompletionFilm(Completion completion) {
        this.completion = completion;
        free = completion.freeCells();
        film = new Animation(completion.toString());
        board = new Tile[completion.given().rows()][completion.given().rows()];
        completion.given().cells().forEach(this::empty);
    }

    /** Records the search. */
    public static Animation of(Completion completion) {
        return new CompletionFilm(completion).record();
    }

    private Animation record() {
        Marks freeMarks = new Marks();
        free.forEach(cell -> freeMarks.add(Mark::open, cell));
        String choices = free.isEmpty() ? "None" : "Only " + free.size();
        film.frame(
                board,
                "The start\nGiven cells are dark grey. " + choices
                        + " of the others can be chosen freely. A chosen cell"
                        + " will be orange, and one that the sums force will be blue.",
                freeMarks.toArray());
        List<CompletionStep> steps = completion.steps();
        for (int index = 0; index < steps.size(); index++) {
            tell(steps.get(index), "Step " + Words.count(index + 1L) + " of " + Words.count(steps.size()));
        }
        // A search that has tried everything has emptied its free cells again.
        end(filled.stream().anyMatch(free::contains));
        return film;
    }

    private void tell(CompletionStep step, String heading) {
        Cell cell = step.cell();
        String number = Words.decimal(step.number());
        boolean isAgain = filled.contains(cell);
        while (filled.contains(cell)) {
            empty(filled.remove(filled.size() - 1));
        }
        Marks marks = new Marks();
        step.basis().forEach(source -> marks.add(Mark::open, source));
        String forced = "By " + Words.sumsOf(step.lines()) + ", this cell must be " + number;
        String sentence = switch (step.kind()) {
            case CHOSEN ->
                isAgain
                        ? "Try the next unused number in this free cell: " + number + "."
                        : "Nothing forces this cell. Try the lowest unused number, " + number + ".";
            case FORCED -> forced + ".";
            case TAKEN -> forced + ", but that is used already.";
            case IMPOSSIBLE -> forced + ", but that is not one of the numbers.";
            case EXHAUSTED ->
                cell.equals(free.get(0))
                        ? "No number works in this cell, and there is no earlier choice to change."
                        : "No number works in this cell, so an earlier choice was wrong. Back up.";
        };
        if (step.kind() == Kind.EXHAUSTED) {
            marks.add(Mark.event("backing up"));
        } else {
            board[cell.row()][cell.column()] = Tile.of(number, step.kind() == Kind.CHOSEN ? FREE : FORCED);
            filled.add(cell);
        }
        switch (step.kind()) {
            case CHOSEN -> marks.add(Mark::here, cell);
            case FORCED -> ask(step, marks).add(Mark::chosen, cell);
            default -> marks.add(Mark::wrong, cell);
        }
        film.frame(board, heading + "\n" + sentence, marks.toArray());
    }

    private Marks ask(CompletionStep step, Marks marks) {
        completion
                .given()
                .cells()
                .filter(cell ->
                        filled.contains(cell) || completion.given().at(cell).isPresent())
                .forEach(cell -> marks.refuse(cell, "That cell has its number already."));
        return marks.ask(
                "Which cell is forced by " + Words.sumsOf(step.lines()) + "?",
                step.lines().size() == 1
                        ? "That is not the gap in that line."
                        : "That is not the cell that these sums give.");
    }

    private void end(boolean isCut) {
        Optional<Grid> square;
        try {
            square = completion.first();
        } catch (Completion.GaveUp gaveUp) {
            film.frame(board, "Skipping to the end\n" + gaveUp.getMessage(), Mark.event("the end"));
            return;
        }
        if (square.isEmpty()) {
            film.frame(
                    board,
                    (isCut ? "Skipping to the end\n" : "There is no such square\n")
                            + completion.whyNone().orElseThrow(),
                    Mark.event("the end"));
            return;
        }
        Grid found = square.get();
        boolean isShown = true;
        for (Cell cell : found.cells()
                .filter(each -> completion.given().at(each).isEmpty())
                .toList()) {
            Tile tile = Tile.of(found.get(cell.row(), cell.column()), free.contains(cell) ? FREE : FORCED);
            isShown &= tile.equals(board[cell.row()][cell.column()]);
            board[cell.row()][cell.column()] = tile;
        }
        film.frame(
                board,
                isShown
                        ? "A square\nEvery cell is filled, and every line has the same sum."
                        : "Skipping to the end\nThe search goes on for too long to show. Here is a square that it can reach.",
                Mark.event("a square"));
    }

    private void empty(Cell cell) {
        var given = completion.given().at(cell);
        board[cell.row()][cell.column()] =
                given.isPresent() ? Tile.of(given.getAsInt(), GIVEN) : Tile.of("", Palette.PLAIN);
    }
}

package gridwalk.view.internal.film;

import gridwalk.grid.Cell;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.job.Job;
import gridwalk.magic.Construction;
import gridwalk.magic.Construction.Method;
import gridwalk.magic.ConstructionStep;
import gridwalk.magic.ConstructionStep.CopyQuarter;
import gridwalk.magic.ConstructionStep.CountRow;
import gridwalk.magic.ConstructionStep.Place;
import gridwalk.magic.ConstructionStep.Start;
import gridwalk.magic.ConstructionStep.Swap;
import gridwalk.magic.Magic;
import gridwalk.view.Animation;
import gridwalk.view.Mark;
import gridwalk.view.Tile;
import java.util.Arrays;
import java.util.List;

/** Animates the building of a magic square, one step per frame. */
public final class ConstructionFilm {
    /** A phase is a run of steps of one kind. The film shows this many steps of each, and skips the rest. */
    private static final int MAX_STEPS_A_PHASE = GridStage.MAX_WINDOW * GridStage.MAX_WINDOW;

    private static final int EMPTY = 0;

    private final Construction construction;
    private final int n;
    private final int[][] square;
    private final Animation film;
    private final List<List<Object>> board;
    private Class<?> phase = Start.class;
    private int stepsInPhase;

    private ConstructionFilm(Construction construction) {
        this.construction = construction;
        n = construction.grid().rows();
        Require.memory("replaying a square of order " + n, 4L * Integer.BYTES * n * n, "play a smaller one");
        square = new int[n][n];
        film = GridStage.film(construction.toString());
        board = GridStage.board(n, n, this::cell);
    }

    /** Records the construction. */
    public static Animation of(Construction construction) {
        return new ConstructionFilm(construction).record();
    }

    private Animation record() {
        construction.steps().forEach(this::take);
        endPhase();
        String verdict = "Every row, every column and both diagonals add up to " + Words.count(Magic.constant(n)) + ".";
        return film.frame(board, "The magic square\n" + verdict, Mark.event("the end"))
                .still(construction.grid());
    }

    private void take(ConstructionStep step) {
        Job.stopIfInterrupted();
        if (!phase.isInstance(step)) {
            endPhase();
            phase = step.getClass();
        }
        step.applyTo(square);
        if (++stepsInPhase <= MAX_STEPS_A_PHASE) {
            show(step);
        }
    }

    private void endPhase() {
        int skipped = stepsInPhase - MAX_STEPS_A_PHASE;
        if (skipped > 0) {
            String sentence = "The player skips " + Words.count(skipped, "more step") + " of this kind.";
            film.frame(board, "Skipping ahead\n" + sentence);
        }
        stepsInPhase = 0;
    }

    private void show(ConstructionStep step) {
        if (step instanceof Start start) {
            starting(start);
        } else if (step instanceof Place place) {
            placing(place);
        } else if (step instanceof CountRow count) {
            counting(count);
        } else if (step instanceof CopyQuarter copy) {
            copying(copy);
        } else {
            swapping((Swap) step);
        }
    }

    private void frame(String heading, String sentence, Marks marks) {
        film.frame(board, heading + "\n" + sentence, marks.toArray());
    }

    private void starting(Start start) {
        String plan = construction.method() == Method.ODD
                ? ""
                : "Half of " + n + " is odd, so first build a magic square in the top left quarter. ";
        String sentence = plan + "Put 1 in the middle of the top row: from there the middle number will land in the"
                + " centre, as the diagonals need.";
        frame(
                "Number 1",
                sentence,
                new Marks()
                        .add(Mark::chosen, start.cell())
                        .ask("Where does 1 go?", "It goes in the middle of the top row."));
    }

    private void placing(Place step) {
        String outcome = step.taken()
                .map(taken -> "that cell already holds " + at(taken) + ", so " + step.number() + " goes just below "
                        + at(step.from()) + " and begins a new diagonal.")
                .orElse("that cell is empty, so " + step.number()
                        + " goes there. Going diagonally spreads close numbers over all the rows and columns.");
        Cell tried = step.taken().orElse(step.cell());
        boolean wraps =
                tried.row() > step.from().row() || tried.column() < step.from().column();
        String wrapping = construction.method() == Method.ODD ? ", wrapping round" : ", wrapping round the quarter";
        String move = "From " + at(step.from()) + ", step 1 up and 1 right" + (wraps ? wrapping : "") + ": ";
        Marks marks = new Marks().add(Mark::here, step.from()).wrappingArrow(step.from(), tried, -1, 1);
        step.taken()
                .ifPresent(taken -> marks.add(Mark::wrong, taken)
                        .arrow(step.from(), step.cell())
                        .add(Mark.event("collision")));
        marks.ask(
                "Where does " + step.number() + " go?",
                "Step 1 up and 1 right from " + at(step.from()) + wrapping + ".");
        step.taken()
                .ifPresent(taken -> marks.refuse(
                        taken, "The step lands there, but that cell is taken. Go just below " + at(step.from()) + "."));
        frame("Number " + step.number(), move + outcome, marks.add(Mark::chosen, step.cell()));
    }

    private void counting(CountRow step) {
        String sentence = "Count from " + step.first() + " to " + (step.first() + n - 1)
                + ". Plain counting gets the diagonals right, and leaves each top row too low by as much as the"
                + " opposite row is too high. " + rowSum(step.row());
        frame("Row " + step.row(), sentence, block(new Cell(step.row(), 0), 1, n));
    }

    private void copying(CopyQuarter step) {
        String quarter =
                (step.corner().row() == 0 ? "top" : "bottom") + (step.corner().column() == 0 ? " left" : " right");
        String sentence = "Copy the first quarter to the " + quarter + " and add " + Words.count(step.added())
                + ", so that no number repeats. In this order of quarters every column comes out at "
                + Words.count(Magic.constant(n)) + ".";
        frame(
                "The " + quarter + " quarter",
                sentence,
                block(step.corner(), n / 2, n / 2).add(Mark.event("a new quarter")));
    }

    /** Marks a block of cells, as far as the window can show it. */
    private static Marks block(Cell corner, int rows, int columns) {
        Marks marks = new Marks();
        for (int row = 0; row < Math.min(rows, GridStage.MAX_WINDOW); row++) {
            for (int column = 0; column < Math.min(columns, GridStage.MAX_WINDOW); column++) {
                marks.add(Mark.chosen(corner.row() + row, corner.column() + column));
            }
        }
        return marks;
    }

    private void swapping(Swap step) {
        String why = switch (step.reason()) {
            case BLOCK_DIAGONAL ->
                "They lie opposite each other on the diagonals of 4×4 blocks. Those cover half of each line,"
                        + " and trading half evens out two opposite lines.";
            case RAISE_TOP_ROW -> "The top rows are too low, and a swap within a column keeps that column's sum.";
            case MEND_DIAGONALS ->
                "In a quarter's middle row the swaps move one column right, to take in its centre, which mends"
                        + " the diagonals.";
            case LOWER_TOP_ROW -> "The swaps on the left raised this row too far; one on the right lowers it.";
        };
        Marks marks = new Marks()
                .arrow(step.lower(), step.upper())
                .add(Mark::here, step.lower())
                .add(Mark::chosen, step.upper())
                .ask("Which cell does the marked one swap with?", "That is not its partner.");
        if (stepsInPhase == 1) {
            marks.add(Mark.event("the swaps begin"));
        }
        frame(
                "Swap " + at(step.lower()) + " and " + at(step.upper()),
                why + " " + rowSum(step.upper().row()),
                marks);
    }

    private String rowSum(int row) {
        long sum = Arrays.stream(square[row]).asLongStream().sum();
        long excess = sum - Magic.constant(n);
        return "Row " + row + " now adds up to " + Words.count(sum)
                + (excess == 0
                        ? ", as it should."
                        : ", which is " + Words.count(Math.abs(excess)) + (excess < 0 ? " too low." : " too high."));
    }

    private int at(Cell cell) {
        return square[cell.row()][cell.column()];
    }

    private Object cell(int row, int column) {
        if (square[row][column] != EMPTY) {
            return square[row][column];
        }
        // The other quarters are not shown until they are filled, so that the first one's edges can be seen.
        boolean isLaterQuarter = construction.method() == Method.SINGLY_EVEN && Math.max(row, column) >= n / 2;
        return isLaterQuarter ? Tile.label("") : GridStage.EMPTY;
    }
}

package gridwalk.view.internal.film;

import gridwalk.grid.Cell;
import gridwalk.internal.Words;
import gridwalk.knight.Leaper;
import gridwalk.knight.TourSearch;
import gridwalk.knight.TourSearch.Method;
import gridwalk.knight.TourSearch.Result;
import gridwalk.knight.TourSearch.Step;
import gridwalk.view.Animation;
import gridwalk.view.Mark;
import java.util.ArrayList;
import java.util.List;

/** Animates a search for a tour, one step per frame. Of a long one it shows the opening and the end. */
public final class TourFilm {
    private static final int OPENING = 2500;
    private static final int CLOSING = 100;

    private final TourSearch search;
    private final int[][] numbers;
    private final List<Cell> path = new ArrayList<>();

    private TourFilm(TourSearch search) {
        this.search = search;
        numbers = new int[search.grid().rows()][search.grid().columns()];
    }

    /** Records the search. */
    public static Animation of(TourSearch search) {
        return new TourFilm(search).record();
    }

    private Animation record() {
        Animation film = GridStage.film(search.toString());
        List<Step> steps = search.steps();
        int resume = Math.max(OPENING, steps.size() - CLOSING);
        for (int index = 0; index < steps.size(); index++) {
            follow(steps.get(index));
            if (index < OPENING || index >= resume) {
                String skipped = index == resume && resume > OPENING
                        ? ", after " + Words.count(resume - OPENING) + " that are skipped"
                        : "";
                tell(film, index, "Step " + Words.count(index + 1L) + " of " + Words.count(steps.size()) + skipped);
            }
        }
        return film;
    }

    private void follow(Step step) {
        if (step.isBack()) {
            Cell left = path.remove(path.size() - 1);
            numbers[left.row()][left.column()] = 0;
        } else {
            path.add(cellOf(step));
            numbers[step.row()][step.column()] = step.number();
        }
    }

    private void tell(Animation film, int index, String heading) {
        Step step = search.steps().get(index);
        List<Cell> free = freeFrom(cellOf(step));
        Marks marks = new Marks().add(Mark.path(path));
        free.forEach(cell -> marks.add(Mark::open, cell));
        String outcome;
        if (index == search.steps().size() - 1) {
            marks.add(Mark.event(search.result() == Result.TOUR ? "a tour" : "the end"));
            outcome = ending();
        } else if (search.steps().get(index + 1).isBack()) {
            marks.add(Mark.event(step.isBack() ? "backing up further" : "a dead end"));
            outcome = (step.isBack() ? "Every jump from here has been tried" : "No square in reach is free")
                    + ", so take back the jump to " + step.number() + ".";
        } else {
            Cell next = cellOf(search.steps().get(index + 1));
            marks.add(Mark::chosen, next).arrow(cellOf(step), next);
            outcome = choice(step, free, next);
            ask(step, free, marks);
        }
        film.frame(
                GridStage.board(
                        numbers.length,
                        numbers[0].length,
                        (row, column) -> numbers[row][column] == 0 ? GridStage.EMPTY : numbers[row][column]),
                heading + "\n" + (step.isBack() ? "Back on " : "On ") + step.number() + ". " + outcome,
                marks.add(Mark::here, cellOf(step)).toArray());
    }

    private void ask(Step step, List<Cell> free, Marks marks) {
        boolean backtracks = search.method() == Method.BACKTRACKING;
        marks.ask(
                "On " + step.number() + ". Which square is "
                        + (backtracks ? "tried next, going clockwise?" : "next, with the fewest exits?"),
                "That is not a jump from " + step.number() + ".");
        path.stream()
                .filter(cell -> Math.abs((cell.row() - step.row()) * (cell.column() - step.column())) == 2)
                .forEach(cell -> marks.refuse(cell, numbers[cell.row()][cell.column()] + " is on the path already."));
        free.forEach(cell -> marks.refuse(
                cell,
                backtracks
                        ? "That square is free, but it is not its turn."
                        : "That square has " + Words.count(freeFrom(cell).size(), "exit")
                                + ". Take the first clockwise that has the fewest."));
    }

    private String choice(Step step, List<Cell> free, Cell next) {
        if (free.size() == 1) {
            return "The only free square is at " + next + ".";
        }
        if (search.method() == Method.BACKTRACKING) {
            return "Try the " + (step.isBack() ? "next" : "first") + " free square clockwise, at " + next + ".";
        }
        int fewest = freeFrom(next).size();
        boolean isTie =
                free.stream().filter(cell -> freeFrom(cell).size() == fewest).count() > 1;
        return "The free squares have "
                + Words.list(free.stream()
                        .map(cell -> freeFrom(cell).size())
                        .sorted()
                        .toList())
                + " exits. Take " + (isTie ? "the first clockwise that has " : "the one with ") + fewest + ", at "
                + next + ".";
    }

    private String ending() {
        return switch (search.result()) {
            case TOUR -> "Every square has been visited once: this is a tour.";
            case NONE -> "Every jump from the start has been tried, so no tour starts here.";
            case STUCK ->
                "No square in reach is free, and this rule never goes back. It has missed "
                        + Words.count((long) numbers.length * numbers[0].length - path.size(), "square") + ".";
            case GAVE_UP -> "The search gives up here. There may be a tour all the same.";
        };
    }

    private List<Cell> freeFrom(Cell from) {
        return new Leaper(1, 2)
                .moves().stream()
                        .map(move -> new Cell(from.row() + move.y(), from.column() + move.x()))
                        .filter(to -> to.row() >= 0
                                && to.row() < numbers.length
                                && to.column() >= 0
                                && to.column() < numbers[0].length)
                        .filter(to -> numbers[to.row()][to.column()] == 0)
                        .toList();
    }

    private static Cell cellOf(Step step) {
        return new Cell(step.row(), step.column());
    }
}

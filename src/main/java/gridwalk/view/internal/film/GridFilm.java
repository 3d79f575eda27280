package gridwalk.view.internal.film;

import gridwalk.grid.Cell;
import gridwalk.grid.Grid;
import gridwalk.internal.Words;
import gridwalk.view.Animation;
import gridwalk.view.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Animates any grid, a student's own too, by showing its positive numbers in rising order. */
public final class GridFilm {
    private GridFilm() {}

    /** Records the grid. */
    public static Animation of(Grid grid) {
        Animation film = GridStage.film("A " + grid.rows() + "×" + grid.columns() + " grid, from its lowest number up");
        Cell previous = null;
        String previousMove = "";
        int shown = 0;
        for (Map.Entry<Integer, List<Cell>> entry : lowestNumbers(grid).entrySet()) {
            int number = entry.getKey();
            List<Cell> cells = entry.getValue();
            Cell cell = cells.get(0);
            String move = previous == null
                    ? ""
                    : GridStage.move((long) cell.row() - previous.row(), (long) cell.column() - previous.column());
            String caption = "Number " + number + "\n" + number + " is in " + cell
                    + (move.isEmpty() ? "" : ": " + move + " of the number before") + "."
                    + (cells.size() > 1 ? " It is also in " + cells.get(1) + "." : "");
            Marks marks = new Marks().ask("Where does " + number + " go?", "That is not where " + number + " goes.");
            if (previous != null) {
                marks.add(Mark::here, previous).arrow(previous, cell);
            }
            if (cells.size() > 1) {
                marks.add(Mark::wrong, cells.get(1)).add(Mark.event("a repeat"));
            } else if (!previousMove.isEmpty() && !move.equals(previousMove)) {
                marks.add(Mark.event("a change of direction"));
            }
            film.frame(
                    GridStage.upTo(grid, number),
                    caption,
                    marks.add(Mark::chosen, cell).toArray());
            previous = cell;
            previousMove = move;
            shown = number;
        }
        int highestShown = shown;
        long skipped = grid.numbers().filter(number -> number > highestShown).count();
        String ending = skipped > 0
                ? "The player skips the other " + Words.count(skipped, "number") + "."
                : "No number is higher.";
        return film.frame(grid, "The whole grid\n" + ending, Mark.event("the end"))
                .still(grid);
    }

    /** Returns the lowest positive numbers, each with the first one or two cells that hold it. */
    private static Map<Integer, List<Cell>> lowestNumbers(Grid grid) {
        TreeMap<Integer, List<Cell>> lowest = new TreeMap<>();
        grid.cells().filter(cell -> grid.at(cell).orElse(0) > 0).forEach(cell -> {
            List<Cell> cells = lowest.computeIfAbsent(grid.get(cell.row(), cell.column()), number -> new ArrayList<>());
            if (cells.size() < 2) {
                cells.add(cell);
            }
            if (lowest.size() > GridStage.MAX_NUMBERS) {
                lowest.pollLastEntry();
            }
        });
        return lowest;
    }
}

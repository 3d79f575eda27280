package gridwalk.magic;

import gridwalk.grid.Cell;
import java.util.List;

/**
 * What a {@link Completion} did about one cell.
 *
 * @param kind what happened
 * @param cell the cell
 * @param number what it was to hold, which may be a fraction; 0 if there was nothing left to try
 * @param lines for a cell that is not free, the lines that together force it
 * @param basis the filled cells from which they work it out
 */
public record CompletionStep(Kind kind, Cell cell, double number, List<String> lines, List<Cell> basis) {
    /** What can happen to a cell. */
    public enum Kind {
        /** It is free, and gets the next unused number. All the cells that were filled after it are emptied. */
        CHOSEN,
        /** It is forced, and gets its number. */
        FORCED,
        /** It is forced, but its number is in the square already. */
        TAKEN,
        /** It is forced, but to something that is not one of the numbers. */
        IMPOSSIBLE,
        /** It is free, but has tried every number. It is emptied, and the search backs up. */
        EXHAUSTED
    }

    /**
     * Copies the lists.
     *
     * @throws NullPointerException if a list is null or holds null
     */
    public CompletionStep {
        lines = List.copyOf(lines);
        basis = List.copyOf(basis);
    }
}

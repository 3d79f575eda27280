package gridwalk.view.internal.paint;

import static java.util.stream.Collectors.joining;

import gridwalk.grid.Grid;
import gridwalk.internal.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads and draws a grid in the format of TopCoder's SquareConstruction: one string of numbers for each row. */
public final class ContestRows {
    /** The contest writes -1 for an empty cell. */
    public static final Face EMPTY = Face.of(-1, Palette.PLAIN);

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final int MAX_ROWS = 24;
    private static final int MAX_LETTERS = 100;

    private ContestRows() {}

    /** Shows any strings as they are, and beside them the grid that they spell, if they spell one. */
    public static Drawing draw(String[] rows) {
        if (rows.length == 0) {
            return Drawing.of("Empty.");
        }
        String text = Arrays.stream(rows)
                .limit(MAX_ROWS)
                .map(row -> row == null ? "null" : Words.shortened('"' + row + '"', MAX_LETTERS))
                .collect(joining("\n"));
        Drawing quoted = Drawing.markup(Html.preformatted(text), text);
        Drawing lines = rows.length <= MAX_ROWS
                ? quoted
                : Drawing.stack(
                        Drawing.of("The first " + MAX_ROWS + " of " + Words.count(rows.length, "row") + ":"), quoted);
        return read(rows)
                .map(grid -> Drawing.beside(List.of(Boards.draw(Board.of(grid)).withText(""), lines)))
                .orElse(lines);
    }

    /** Returns the board that the strings spell, if they spell one, with {@link #EMPTY} for each -1. */
    public static Optional<Board> board(String[] rows) {
        return read(rows).map(grid -> Board.of(grid).map(cell -> Objects.equals(cell, -1) ? EMPTY : cell));
    }

    /** Returns the grid that the strings spell, if they spell one. */
    public static Optional<Grid> read(String[] rows) {
        try {
            return Optional.of(Grid.of(Arrays.stream(rows)
                    .map(row -> SPACES.splitAsStream(String.valueOf(row).strip())
                            .mapToInt(Integer::parseInt)
                            .toArray())
                    .toArray(int[][]::new)));
        } catch (IllegalArgumentException notAGrid) {
            return Optional.empty();
        }
    }
}

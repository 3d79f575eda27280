package gridwalk.view;

import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.knight.Armies;
import gridwalk.knight.Numbering;
import gridwalk.knight.TourSearch;
import gridwalk.knight.Walk;
import gridwalk.magic.Completion;
import gridwalk.magic.Construction;
import gridwalk.magic.MagicReport;
import gridwalk.magic.MagicSearch;
import gridwalk.torus.Fill;
import gridwalk.view.internal.chart.DataChart;
import gridwalk.view.internal.chart.DotPlot;
import gridwalk.view.internal.chart.WalkPlot;
import gridwalk.view.internal.player.Quizzable;
import gridwalk.view.internal.table.RecordTable;
import gridwalk.view.internal.table.Tables;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.XYChart;
import tech.tablesaw.api.Table;

/**
 * The ways to look at a value. Each method returns something that draws itself on the last line of a cell.
 *
 * <pre>{@code
 * Walk walk = Walker.knight().walk();
 * Show.play(walk)   // the step player
 * Show.plot(walk)   // an XChart chart, to restyle as you like
 * Show.table(walk)  // a tablesaw table, to filter, sort and summarise
 * }</pre>
 *
 * <p>Only a value to be drawn may be null. Any other null argument, and a table that would take more than half of
 * Java's memory, is refused with an {@link IllegalArgumentException}.
 */
public final class Show {
    private Show() {}

    /** Returns whether {@link #picture} has more to show of this value than its text. */
    public static boolean canDraw(@Nullable Object value) {
        return Pictures.canDraw(value);
    }

    /** Draws a value as a notebook would. One that is too large gets a summary and a part of itself. */
    public static Picture picture(@Nullable Object value) {
        Object drawn = Pictures.resolved(value);
        if (drawn instanceof Animation animation) {
            return animation.player();
        }
        return drawn instanceof Picture picture ? picture : new Drawn(Pictures.draw(drawn));
    }

    /** Draws values side by side. */
    public static Picture beside(Object... values) {
        return new Drawn(Pictures.gallery(Arrays.asList(Require.present("values", values)), 0));
    }

    /** Draws a value under a title. */
    public static Picture titled(String title, @Nullable Object value) {
        return new Drawn(Pictures.titled(Require.present("title", title), value));
    }

    /** Plays the frames that an animation has so far. */
    public static Picture play(Animation animation) {
        return Films.of("animation", animation).player();
    }

    /**
     * Plays grids, or boards of any other kind, one in each frame.
     *
     * @throws IllegalArgumentException if there is none, or one is not a board
     */
    public static Picture play(List<?> boards) {
        return Films.of("boards", boards).player();
    }

    /** Plays the filling of a square. */
    public static Picture play(Fill fill) {
        return Films.of("fill", fill).player();
    }

    /** Plays a search: its opening, and the stretch round each find. */
    public static Picture play(MagicSearch search) {
        return Films.of("search", search).player();
    }

    /**
     * Plays the building of a magic square.
     *
     * @throws IllegalArgumentException if replaying it would take more than half of Java's memory
     */
    public static Picture play(Construction construction) {
        return Films.of("construction", construction).player();
    }

    /**
     * Plays the permutations that follow this arrangement.
     *
     * @throws IllegalArgumentException unless it has from 1 to 12 numbers
     */
    public static Picture play(int[] items) {
        return Films.of("items", items).player();
    }

    /** Plays a walk: all of it up to 5,000 squares, and beyond that its opening and its end. */
    public static Picture play(Walk walk) {
        return Films.of("walk", walk).player();
    }

    /** Plays a search for a tour: its first 2,500 steps, and its last 100. */
    public static Picture play(TourSearch search) {
        return Films.of("search", search).player();
    }

    /** Plays the armies' turns, on at most the first 169 squares. */
    public static Picture play(Armies armies) {
        return Films.of("armies", armies).player();
    }

    /** Plays the {@linkplain Completion#steps steps} of a completion, and then how it turns out. */
    public static Picture play(Completion completion) {
        return Films.of("completion", completion).player();
    }

    /** Plays any grid by showing its positive numbers from the lowest up. */
    public static Picture play(Grid grid) {
        return Films.of("grid", grid).player();
    }

    /**
     * Plays a board of your own by showing its positive numbers from the lowest up.
     *
     * @throws IllegalArgumentException if {@link Grid#of} refuses the board
     */
    public static Picture play(int[][] board) {
        return Films.of("board", board).player();
    }

    /**
     * Plays a board that is written as {@code SquareConstruction} returns it, with one string for each row.
     *
     * @throws IllegalArgumentException unless each row is equally many whole numbers, joined by spaces
     */
    public static Picture play(String[] rows) {
        return Films.of("rows", rows).player();
    }

    /**
     * Plays a run as a quiz, which waits for you to click each move. Of a trace it asks which cell a line writes, and
     * what. It needs no kernel.
     *
     * @param run a trace, or anything that {@code play} takes
     * @throws IllegalArgumentException if it is neither
     */
    public static Picture quiz(Object run) {
        return run instanceof Drawable drawable && drawable.drawnAs() instanceof Quizzable player
                ? new Drawn(player.quiz())
                : Films.of("run", run).player(true);
    }

    /**
     * Plots a walk with equal scales, the same way up as the board, and marks its start, its end and the squares that
     * block it, or the traps of one that retreats. XChart's y axis runs upward, so a series that you add needs -y for
     * y, and so do axis limits. Limits that you set are kept; those beyond ±10¹², or out of order, are refused when the
     * chart is drawn.
     */
    public static XYChart plot(Walk walk) {
        return WalkPlot.of(Require.present("walk", walk));
    }

    /**
     * Plots the end of a walk close up, with the number of each square.
     *
     * @param radius how many squares to show on each side of the last one
     * @throws IllegalArgumentException if the radius is not from 1 to 10
     */
    public static XYChart zoom(Walk walk, int radius) {
        return WalkPlot.zoomed(Require.present("walk", walk), Require.between("radius", radius, 1, 10));
    }

    /**
     * Plots a path of your own through the points (xs[i], ys[i]), with y growing downward. A growth curve is drawn as by
     * {@link #chart}: points from 0 up, where x rises, y never falls, and some step is longer than 10.
     *
     * @throws IllegalArgumentException if the arrays are empty, or differ in length
     */
    public static XYChart plot(int[] xs, int[] ys) {
        return DataChart.isGraph(Require.present("xs", xs), Require.present("ys", ys))
                ? DataChart.of(xs, ys)
                : WalkPlot.of(xs, ys);
    }

    /**
     * Charts your own data: one column along the x axis, and a line for each of the others that you name. y grows upward.
     *
     * @throws IllegalArgumentException unless there are from 1 to 200,000 rows, and each name is a column of numbers
     */
    public static XYChart chart(Table rows, String x, String... series) {
        return DataChart.of(Require.present("rows", rows), x, series);
    }

    /** Does the same for records, whose components are the columns. */
    public static XYChart chart(List<? extends Record> rows, String x, String... series) {
        return chart(table(rows), x, series);
    }

    /**
     * Gives a chart's y axis a log scale, on which each tenfold rise is equally high, and returns the chart.
     *
     * @throws IllegalArgumentException if a series has a number that is not above 0
     */
    public static XYChart logarithmic(XYChart chart) {
        return DataChart.logarithmic(Require.present("chart", chart));
    }

    /**
     * Plots a line through a grid's cells from its lowest number up, as for a tour. A closed tour gets its closing
     * jump.
     *
     * @throws IllegalArgumentException if it has no number
     */
    public static XYChart plot(Grid grid) {
        return WalkPlot.of(Require.present("grid", grid));
    }

    /** Returns a table with a row for each cell: row, column, number. An empty cell's number is missing. */
    public static Table table(Grid grid) {
        return Tables.of(Require.present("grid", grid));
    }

    /**
     * Returns a table with a row for each cell: row, column, number.
     *
     * @throws IllegalArgumentException if {@link Grid#of} refuses the board
     */
    public static Table table(int[][] board) {
        return table(Grid.of(board));
    }

    /** Returns a table with a row for each number: number, row, column, move ("start", "step" or "break"). */
    public static Table table(Fill fill) {
        return Tables.of(Require.present("fill", fill));
    }

    /** Returns a table with a row for each find: test, gap (tests since the find before), permutation, centre. */
    public static Table table(MagicSearch search) {
        return Tables.of(Require.present("search", search));
    }

    /** Returns a table with a row for each line: line, sum, right. */
    public static Table table(MagicReport report) {
        return Tables.of(Require.present("report", report));
    }

    /** Returns a table with a row for each square: square (counting from 1), number, x, y. */
    public static Table table(Walk walk) {
        return Tables.of(Require.present("walk", walk));
    }

    /** Returns a table with a row for each piece, from the lowest square up: number, x, y, army. */
    public static Table table(Armies armies) {
        return Tables.of(Require.present("armies", armies));
    }

    /** Returns a table with a row for each {@linkplain Completion#steps step}: kind, row, column, number, lines. */
    public static Table table(Completion completion) {
        return Tables.of(Require.present("completion", completion));
    }

    /**
     * Returns a table with a row for each record and a column for each component. The records may be a survey's, or
     * your own.
     *
     * @throws IllegalArgumentException if the records are not all of one type
     */
    public static Table table(List<? extends Record> rows) {
        return RecordTable.of(Require.present("rows", rows));
    }

    /**
     * Plots a dot on the square of each of these numbers. The primes on the spiral make Ulam's picture.
     *
     * @throws IllegalArgumentException unless there are from 1 to 200,000 numbers, all on the board
     */
    public static XYChart dots(Numbering board, int[] numbers) {
        return DotPlot.of(Require.present("board", board), Require.present("numbers", numbers));
    }

    /**
     * Saves anything that draws itself as .png, .svg or .html, a player also as an animated .gif, and a table, a board
     * or a list of records as .csv. The file is self-contained, and replaces any file of that name.
     *
     * @param file its path, relative to the notebook's folder
     * @throws IllegalArgumentException if the name has another ending, its folder does not exist, or the format cannot
     *     hold the value
     * @throws java.io.UncheckedIOException if the file cannot be written
     */
    public static void save(Object value, String file) {
        Export.save(Require.present("value", value), Path.of(Require.present("file", file)));
    }
}

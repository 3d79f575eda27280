package gridwalk.view;

import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.internal.Texts;
import gridwalk.internal.Words;
import gridwalk.knight.Armies;
import gridwalk.knight.TourSearch;
import gridwalk.knight.Walk;
import gridwalk.magic.Completion;
import gridwalk.magic.Construction;
import gridwalk.magic.FamousSquare;
import gridwalk.magic.Magic;
import gridwalk.magic.MagicReport;
import gridwalk.magic.MagicSearch;
import gridwalk.torus.Fill;
import gridwalk.view.internal.chart.ChartPicture;
import gridwalk.view.internal.chart.WalkPlot;
import gridwalk.view.internal.paint.ArmyMap;
import gridwalk.view.internal.paint.Board;
import gridwalk.view.internal.paint.Boards;
import gridwalk.view.internal.paint.ContestRows;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.LineSums;
import gridwalk.view.internal.table.TablePicture;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.internal.chartpart.IChart;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Chooses how a value is drawn: by its type if it has a painter, and otherwise by what it holds. */
final class Pictures {
    private static final int MAX_ITEMS = 24;
    private static final int MAX_TEXT = 2000;
    private static final int REASON_WIDTH = 400;

    /** Galleries nest no deeper than this, which also ends a list that holds itself. */
    private static final int MAX_DEPTH = 2;

    private static final int MAX_STAND_INS = 20;

    private record Painter<T>(Class<T> type, Function<T, Drawing> paint) {
        Drawing draw(Object value) {
            return paint.apply(type.cast(value));
        }
    }

    private static final List<Painter<?>> PAINTERS = List.of(
            new Painter<>(Drawing.class, drawing -> drawing),
            new Painter<>(Drawable.class, drawable -> draw(resolved(drawable))),
            new Painter<>(Picture.class, Drawn::drawingOf),
            new Painter<>(Animation.class, animation -> Drawn.drawingOf(animation.player())),
            new Painter<>(Grid.class, LineSums::drawIfMeant),
            new Painter<>(String[].class, ContestRows::draw),
            new Painter<>(Fill.class, fill -> titled(fill.toString(), fill.grid())),
            new Painter<>(Construction.class, construction -> draw(construction.grid())),
            new Painter<>(FamousSquare.class, famous -> titled(famous.toString(), Magic.report(famous.grid()))),
            new Painter<>(MagicReport.class, LineSums::draw),
            new Painter<>(MagicSearch.class, Pictures::search),
            new Painter<>(Walk.class, Pictures::walk),
            new Painter<>(TourSearch.class, search -> titled(search + ".", search.grid())),
            new Painter<>(Armies.class, ArmyMap::draw),
            new Painter<>(Completion.class, Pictures::completion),
            new Painter<>(Table.class, table -> TablePicture.draw(table)),
            new Painter<>(Column.class, column -> TablePicture.draw(Table.create(column.name(), column))),
            new Painter<>(IChart.class, chart -> ChartPicture.draw(chart)));

    private Pictures() {}

    static boolean canDraw(@Nullable Object value) {
        return wayToDraw(value, 0).isPresent();
    }

    static Drawing draw(@Nullable Object value) {
        return draw(value, 0);
    }

    private static Drawing draw(@Nullable Object value, int depth) {
        return wayToDraw(value, depth).map(Supplier::get).orElseGet(() -> text(value));
    }

    private static Drawing text(@Nullable Object value) {
        return Drawing.of(Texts.of(value, MAX_TEXT));
    }

    private static Optional<Supplier<Drawing>> wayToDraw(@Nullable Object value, int depth) {
        if (value == null) {
            return Optional.empty();
        }
        if (value instanceof Optional<?> optional) {
            if (optional.isEmpty() && depth == 0) {
                return Optional.of(() -> Drawing.of("There is none."));
            }
            return depth > MAX_DEPTH ? Optional.empty() : wayToDraw(optional.orElse(null), depth + 1);
        }
        if (value instanceof Tile tile) {
            return wayToDraw(new Tile[] {tile}, depth);
        }
        return painterOf(value)
                .<Supplier<Drawing>>map(painter -> () -> painter.draw(value))
                .or(() -> Board.itemsOf(value).flatMap(items -> wayToDrawItems(value, items, depth)))
                .or(() -> hidesArray(value) ? Optional.of(() -> text(value)) : Optional.empty());
    }

    private static Optional<Painter<?>> painterOf(@Nullable Object value) {
        return PAINTERS.stream()
                .filter(painter -> painter.type().isInstance(value))
                .findFirst();
    }

    /** A flat list of numbers or words is not drawn, since its {@code toString} is readable. An array's is not. */
    private static Optional<Supplier<Drawing>> wayToDrawItems(Object value, List<?> items, int depth) {
        Object first = Board.firstOf(items).orElse(null);
        if (isGallery(value, first)) {
            return Optional.of(() -> depth < MAX_DEPTH ? gallery(items, depth) : text(value));
        }
        if (first instanceof Record
                && !isCell(first)
                && items.stream().limit(MAX_ITEMS).allMatch(first.getClass()::isInstance)) {
            return Optional.of(() -> TablePicture.drawRecords(items));
        }
        boolean isBoard = value.getClass().isArray() || first instanceof List || isCell(first);
        return isBoard ? Board.read(value).map(board -> () -> board(value, board)) : Optional.empty();
    }

    /** Returns whether the items are pictures in their own right, and not the rows or the cells of one board. */
    private static boolean isGallery(Object value, @Nullable Object first) {
        if (first == null || isCell(first)) {
            return false;
        }
        Optional<List<?>> row = Board.itemsOf(first);
        if (row.isEmpty()) {
            return painterOf(first).isPresent();
        }
        boolean isListOfArrays = value instanceof List && first.getClass().isArray();
        return isListOfArrays
                || Board.firstOf(row.get())
                        .filter(cell -> Board.itemsOf(cell).isPresent()
                                || (painterOf(cell).isPresent() && !isCell(cell)))
                        .isPresent();
    }

    /** Returns whether this is a tile, or is drawn as a tile, a number or a word. */
    private static boolean isCell(@Nullable Object value) {
        Object standIn = value instanceof Drawable ? resolved(value) : null;
        return value instanceof Tile
                || standIn instanceof Tile
                || standIn instanceof Number
                || standIn instanceof Boolean
                || standIn instanceof Character
                || standIn instanceof String;
    }

    private static boolean hidesArray(Object value) {
        boolean isContainer = value instanceof Collection || value instanceof Map || value instanceof Map.Entry;
        return (isContainer || value instanceof Record) && Texts.holdsArray(value, MAX_TEXT);
    }

    /** Follows {@link Drawable#drawnAs} until the value is no longer a {@code Drawable}. */
    static @Nullable Object resolved(@Nullable Object value) {
        Object standIn = value;
        for (int count = 0; standIn instanceof Drawable drawable; count++) {
            if (count == MAX_STAND_INS) {
                throw Require.broken(
                        "drawnAs()", "another " + drawable.getClass().getSimpleName(), "something that already draws");
            }
            standIn = drawable.drawnAs();
        }
        return standIn;
    }

    /** Unwraps a board's cell for the painting code, which knows neither {@link Drawable} nor {@link Tile}. */
    static @Nullable Object cell(@Nullable Object value) {
        Object standIn = resolved(value);
        return standIn instanceof Tile tile ? tile.face() : standIn;
    }

    private static Drawing board(Object value, Board board) {
        return value instanceof int[][] rows && LineSums.holdsEachNumberOnce(board)
                ? LineSums.drawIfMeant(Grid.of(rows))
                : Boards.draw(board.map(Pictures::cell));
    }

    static Drawing titled(String title, @Nullable Object value) {
        return Drawing.stack(Drawing.of(title), draw(value));
    }

    static Drawing gallery(List<?> values, int depth) {
        Drawing shown = Drawing.beside(values.stream()
                .limit(MAX_ITEMS)
                .map(value -> value instanceof Walk walk ? WalkPlot.thumbnail(walk) : draw(value, depth + 1))
                .toList());
        return values.size() <= MAX_ITEMS
                ? shown
                : Drawing.stack(
                        Drawing.of("The first " + MAX_ITEMS + " of " + Words.count(values.size(), "item") + ":"),
                        shown);
    }

    private static Drawing search(MagicSearch search) {
        return Drawing.stack(
                Drawing.of(search + "."),
                Drawing.beside(search.finds().stream()
                        .map(find -> Drawing.stack(
                                Drawing.of("test " + Words.count(find.tested())), Boards.draw(Board.of(find.square()))))
                        .toList()));
    }

    private static Drawing completion(Completion completion) {
        Drawing outcome;
        try {
            outcome = completion
                    .first()
                    .map(square -> titled(
                            "Each line adds up to " + Magic.report(square).target() + ".", square))
                    .orElseGet(() -> Drawing.caption(
                            "There is none. " + completion.whyNone().orElseThrow(), REASON_WIDTH));
        } catch (Completion.GaveUp gaveUp) {
            outcome = Drawing.caption(String.valueOf(gaveUp.getMessage()), REASON_WIDTH);
        }
        return Drawing.stack(
                Drawing.of(completion + "."), Drawing.beside(List.of(titled("Given:", completion.given()), outcome)));
    }

    private static Drawing walk(Walk walk) {
        return Drawing.stack(
                Drawing.of(walk + "."), ChartPicture.draw(WalkPlot.of(walk)).withText(""));
    }
}

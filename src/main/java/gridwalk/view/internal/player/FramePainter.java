package gridwalk.view.internal.player;

import gridwalk.grid.Cell;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Figure;
import gridwalk.view.internal.paint.Highlight;
import gridwalk.view.internal.paint.Palette;
import gridwalk.view.internal.paint.Shading;
import gridwalk.view.internal.paint.Sheet;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;

/** Paints an animation's frames without the player's script: for its still picture, and for a GIF. */
final class FramePainter {
    /** A window with a longer side than this is an image in the still picture, since an HTML table would not fit. */
    private static final int MAX_TABLE_SIDE = 22;

    private static final int MAX_BOARD_SIDE = 520;
    private static final int MAP_SIDE = 240;
    private static final int STORY_WIDTH = 340;

    final String title;
    private final long length;
    private final int rows;
    private final int columns;
    private final int longestTrail;
    private final boolean scrolls;
    private final Shading shading = Shading.forBoard();

    /** Takes its colours from the whole reel, and from the sample, which may reach beyond a full reel. */
    FramePainter(String title, long length, Reel reel, List<Frame> sample) {
        this.title = title;
        this.length = length;
        rows = reel.rows();
        columns = reel.columns();
        longestTrail = reel.longestTrail();
        scrolls = reel.scrolls();
        reel.values().forEach(shading::include);
        sample.forEach(frame -> frame.view().cells().forEach(shading::include));
    }

    Shading shading() {
        return shading;
    }

    /** Returns a frame as a still picture. No line can be drawn over an HTML table, so the path goes on a map. */
    Drawing still(Frame frame) {
        Figure figure = board(frame);
        Drawing board = Math.max(rows, columns) <= MAX_TABLE_SIDE
                ? new Drawing(sheet(frame).html(title), "", figure)
                : Drawing.of(figure, title).withText("");
        List<Drawing> parts =
                new ArrayList<>(List.of(Drawing.stack(board, Drawing.caption(frame.sentence(), figure.width()))));
        if (frame.trail().length > 1) {
            parts.add(Drawing.of(map(frame.trail()), "The path").withText(""));
        }
        return Drawing.beside(parts);
    }

    /** Returns a frame as the player lays it out, with a footnote. */
    Figure screen(Frame frame, String footnote) {
        String heading = frame.heading(length) + (frame.event().isEmpty() ? "" : " — " + frame.event());
        Drawing story =
                Drawing.stack(Drawing.caption(heading, STORY_WIDTH), Drawing.caption(frame.sentence(), STORY_WIDTH));
        if (scrolls && longestTrail > 0) {
            story = Drawing.stack(strokes(map(frame.trail())), story);
        }
        return Drawing.stack(Drawing.of(title + footnote), Drawing.beside(List.of(strokes(board(frame)), story)))
                .figure();
    }

    private static Drawing strokes(Figure figure) {
        return new Drawing("", "", figure);
    }

    private Sheet sheet(Frame frame) {
        Cell corner = frame.view().corner();
        return new Sheet(
                rows,
                columns,
                (row, column) -> shading.face(frame.view().at(row, column))
                        .with(frame.highlights()
                                .getOrDefault(new Cell(corner.row() + row, corner.column() + column), Highlight.NONE)));
    }

    private Figure board(Frame frame) {
        Figure cells = sheet(frame).figure();
        double across = (double) cells.width() / columns;
        double down = (double) cells.height() / rows;
        Cell corner = frame.view().corner();
        Function<Cell, Point2D> centre = cell -> new Point2D.Double(
                (cell.column() + 0.5 - corner.column()) * across - 1, (cell.row() + 0.5 - corner.row()) * down - 1);
        Figure marked = new Figure(cells.width(), cells.height(), graphics -> {
            graphics.clipRect(0, 0, cells.width(), cells.height());
            cells.painter().accept(graphics);
            if (!scrolls) {
                paintTrail(graphics, frame.trail(), centre, down / 20, 0.25 * down);
            }
            frame.arrows()
                    .forEach(arrow -> paintArrow(graphics, centre.apply(arrow.from()), centre.apply(arrow.to()), down));
        });
        int longer = Math.max(marked.width(), marked.height());
        return longer <= MAX_BOARD_SIDE
                ? marked
                : marked.scaledTo(Math.max(1, marked.width() * MAX_BOARD_SIDE / longer));
    }

    private Figure map(Trail trail) {
        Collection<Trail> steps = trail.after(Trail.EMPTY);
        IntSummaryStatistics ys =
                steps.stream().mapToInt(step -> step.cell.row()).summaryStatistics();
        IntSummaryStatistics xs =
                steps.stream().mapToInt(step -> step.cell.column()).summaryStatistics();
        double extent = Math.max((double) xs.getMax() - xs.getMin(), (double) ys.getMax() - ys.getMin());
        double scale = 0.92 * MAP_SIDE / Math.max(6, extent);
        Function<Cell, Point2D> spot = cell -> new Point2D.Double(
                MAP_SIDE / 2.0 + scale * (cell.column() - xs.getMin() / 2.0 - xs.getMax() / 2.0),
                MAP_SIDE / 2.0 + scale * (cell.row() - ys.getMin() / 2.0 - ys.getMax() / 2.0));
        return new Figure(MAP_SIDE, MAP_SIDE, graphics -> {
            paintTrail(graphics, trail, spot, Math.min(2.5, Math.max(0.7, scale / 5)), 0);
            if (trail.length > 0) {
                Point2D end = spot.apply(trail.cell);
                graphics.setColor(new Color(Highlight.WRONG.colour()));
                graphics.fill(new Ellipse2D.Double(end.getX() - 5, end.getY() - 5, 10, 10));
            }
        });
    }

    /** Each line stops {@code clearance} short of its ends, to leave the cells' text legible. */
    private void paintTrail(
            Graphics2D graphics, Trail trail, Function<Cell, Point2D> spot, double width, double clearance) {
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        Point2D from = new Point2D.Double();
        for (Trail step : trail.after(Trail.EMPTY)) {
            Point2D to = spot.apply(step.cell);
            if (step.isJoined && !from.equals(to)) {
                double share = clearance / from.distance(to);
                graphics.setColor(new Color(Palette.line(Palette.fraction(step.length, 1, longestTrail))));
                graphics.draw(new Line2D.Double(between(from, to, share), between(to, from, share)));
            }
            from = to;
        }
    }

    private static Point2D between(Point2D from, Point2D to, double share) {
        return new Point2D.Double(
                from.getX() + share * (to.getX() - from.getX()), from.getY() + share * (to.getY() - from.getY()));
    }

    /** The outline is drawn along the x axis, in hundredths of a cell, and then turned into place. */
    private static void paintArrow(Graphics2D graphics, Point2D from, Point2D to, double cellSide) {
        double tip = 100 * from.distance(to) / cellSide - 32;
        double[][] corners = {{tip - 22, -4}, {tip - 22, -14}, {tip, 0}, {tip - 22, 14}, {tip - 22, 4}, {32, 4}};
        Path2D outline = new Path2D.Double();
        outline.moveTo(32, -4);
        for (double[] corner : corners) {
            outline.lineTo(corner[0], corner[1]);
        }
        Graphics2D placed = (Graphics2D) graphics.create();
        placed.translate(from.getX(), from.getY());
        placed.rotate(Math.atan2(to.getY() - from.getY(), to.getX() - from.getX()));
        placed.scale(cellSide / 100, cellSide / 100);
        placed.setColor(new Color(Highlight.HERE.colour()));
        placed.fill(outline);
        placed.dispose();
    }
}

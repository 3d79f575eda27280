package gridwalk.view.internal.chart;

import gridwalk.knight.Point;
import gridwalk.view.internal.paint.Highlight;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Squares that a plot points out, under one name. Each kind differs in its shape as well as in its colour. */
record Landmark(String name, List<Point> squares, Marker marker, Color colour) {
    static Landmark start(String name, Point square) {
        return new Landmark(name, List.of(square), SeriesMarkers.CIRCLE, Color.BLACK);
    }

    static Landmark end(String name, Point square) {
        return new Landmark(name, List.of(square), SeriesMarkers.DIAMOND, new Color(Highlight.WRONG.colour()));
    }

    static Landmark blockers(List<Point> squares) {
        return new Landmark(
                squares.size() + " blocking", squares, SeriesMarkers.SQUARE, new Color(Highlight.CHOSEN.colour()));
    }

    static Landmark traps(String name, List<Point> squares) {
        return new Landmark(name, squares, SeriesMarkers.TRIANGLE_UP, new Color(Highlight.CHOSEN.colour()));
    }

    /** Paints its marker on each of its squares. */
    void paint(Graphics2D graphics, Viewport view, int size) {
        squares.forEach(square -> paintAt(graphics, view.x(square.x()), view.y(square.y()), size));
    }

    /** A white rim sets the marker off from a dark path. */
    void paintAt(Graphics2D graphics, double x, double y, int size) {
        graphics.setColor(Color.WHITE);
        marker.paint(graphics, x, y, size + 4);
        graphics.setColor(colour);
        marker.paint(graphics, x, y, size);
    }
}

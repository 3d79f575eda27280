package gridwalk.view.internal.chart;

import java.awt.geom.Rectangle2D;

/**
 * Maps the board to the page.
 *
 * @param region the part of the board that is in view
 * @param area where it is on the page
 */
record Viewport(Region region, Rectangle2D area) {
    /** Returns the view of a region that is as large as the area allows, with equal scales on both axes. */
    static Viewport fitting(Region region, Rectangle2D area) {
        return new Viewport(AxisLimits.NONE.fit(region, area.getWidth() / area.getHeight()), area);
    }

    double x(double boardX) {
        return area.getX() + (boardX - region.left()) / region.width() * area.getWidth();
    }

    double y(double boardY) {
        return area.getY() + (boardY - region.top()) / region.height() * area.getHeight();
    }

    /** Returns the shorter side of a square, in pixels. */
    double squareSide() {
        return Math.min(area.getWidth() / region.width(), area.getHeight() / region.height());
    }
}

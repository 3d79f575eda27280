/**
 * Plots paths and dots on a board, with the XChart library. Start at {@code WalkPlot}, which builds a
 * {@code BoardChart} for {@code Show.plot}. Not offered to users: anything here may change.
 *
 * <p>A {@code Route} is the squares to plot. A {@code Region} is a rectangle in the board's coordinates, and a
 * {@code Viewport} maps it to pixels. A {@code Layer} paints under or over XChart's own series.
 */
package gridwalk.view.internal.chart;

/**
 * Completes a magic square, for {@code Completion}. Its lines and its given numbers are linear equations, which
 * {@code Equations} solves. {@code Planner} picks a few <em>free</em> cells, so that each of the others is
 * <em>forced</em>: a {@code Formula} in earlier ones. {@code Search} then tries numbers in the free cells alone. Start
 * at {@code Plan}, which holds that order of cells, and {@code Solver}, which runs the searches.
 *
 * <p>A cell here is one number: its row times the order, plus its column. A set of cells is the bits of a long.
 */
package gridwalk.magic.internal.completion;

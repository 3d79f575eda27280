/**
 * Completes a magic square. Its lines and its given numbers are linear equations. {@code Planner} solves them so that a
 * few cells are free, and each of the others is a {@code Formula} in earlier ones. {@code Search} then tries numbers in
 * the free cells alone.
 *
 * <p>A cell here is one number: its row times the order, plus its column. A set of cells is the bits of a long.
 */
package gridwalk.magic.internal.completion;

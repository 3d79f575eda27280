/**
 * Rectangles of whole numbers, which all three problems share. Start at {@link gridwalk.grid.Grid};
 * {@link gridwalk.grid.Symmetry} turns and flips one. Rows and columns count from 0, from the top left.
 *
 * <pre>{@code
 * Symmetry.ROTATE_90.apply(Grid.parse("1 2 / 3 4"))  // 3 1 / 4 2
 * }</pre>
 *
 * <p>Every method but {@code equals} and an enum's {@code valueOf} refuses a null argument with an
 * {@link IllegalArgumentException} that names it.
 */
package gridwalk.grid;

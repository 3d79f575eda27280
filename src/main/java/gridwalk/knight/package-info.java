/**
 * A piece that jumps about a numbered board until it has nowhere to go. Start at {@link
 * gridwalk.knight.TrappedKnight} for a finite board, or at {@link gridwalk.knight.Walker} for an endless one.
 * {@link gridwalk.knight.Survey} takes many walks at once.
 *
 * <p>A square's x grows to the right and its y grows downward, as on the printed board.
 *
 * <p>To read the rules, read {@code Piece}. {@code SpiralWalker} and {@code TableWalker} are faster ways to the same
 * walks.
 */
package gridwalk.knight;

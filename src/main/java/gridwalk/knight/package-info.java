/**
 * A piece that jumps about a numbered board until it has nowhere to go. Start at {@link
 * gridwalk.knight.TrappedKnight} for a finite board, or at {@link gridwalk.knight.Walker} for an endless one.
 *
 * <p>A square's x grows to the right and its y grows downward, as on the printed board.
 */
package gridwalk.knight;

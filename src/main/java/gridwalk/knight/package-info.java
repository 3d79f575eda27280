/**
 * A piece that jumps about a numbered board until it has nowhere to go. Start at {@link gridwalk.knight.TrappedKnight}
 * for a finite board, or at {@link gridwalk.knight.Walker} for an endless one. {@link gridwalk.knight.Survey} takes
 * many walks at once. {@link gridwalk.knight.Tours} finds and counts knight's tours, and {@link gridwalk.knight.Armies}
 * sets pieces against each other on the spiral.
 *
 * <pre>{@code
 * Walker.knight().walk()  // 2,016 squares, trapped on 2084
 * }</pre>
 *
 * <p>Here a <em>square</em> is one place on the board, as in chess. Its x grows to the right and its y grows downward,
 * as on the printed board.
 *
 * <p>To read the rules, read {@code Piece}, the plain walker. {@code internal.fast} has faster ways to the same walks,
 * and {@code internal.store} keeps their paths and visits.
 *
 * <p>Every method but {@code equals} and an enum's {@code valueOf} refuses a null argument with an
 * {@link IllegalArgumentException} that names it. A record that only reports a result checks nothing, unless its
 * constructor says so. Long work throws {@link java.util.concurrent.CancellationException} soon after its thread is
 * interrupted. What a formula or a preference of your own throws is passed on.
 */
package gridwalk.knight;

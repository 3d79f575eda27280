/**
 * Magic squares: testing and building them ({@link gridwalk.magic.Magic}, the place to start), finding them by trying
 * every permutation ({@link gridwalk.magic.MagicSearch}), finishing a partly filled one
 * ({@link gridwalk.magic.Completion}), and counting them ({@link gridwalk.magic.Census}). Here a <em>square</em> is a
 * whole grid, one place in it is a <em>cell</em>, and its <em>order</em> is its number of rows.
 *
 * <pre>{@code
 * Magic.square(3)  // 8 1 6 / 3 5 7 / 4 9 2
 * }</pre>
 *
 * <p>Every method but {@code equals} and an enum's {@code valueOf} refuses a null argument with an
 * {@link IllegalArgumentException} that names it. A record that only reports a result checks nothing, unless its
 * constructor says so. Long work throws {@link java.util.concurrent.CancellationException} soon after its thread is
 * interrupted.
 */
package gridwalk.magic;

/**
 * Turns values into pictures, players, charts and tables. Everything starts at {@link gridwalk.view.Show}. An {@link
 * gridwalk.view.Animation} records an algorithm of your own, and a {@link gridwalk.view.Drawable} says how a class of
 * your own is drawn.
 *
 * <p>A <em>board</em> is any array, list or grid. A <em>player</em> steps through an animation's <em>frames</em>, each
 * of which is a board with a caption and perhaps some {@linkplain gridwalk.view.Mark marks}.
 *
 * <pre>{@code
 * Show.play(Magic.construction(5))  // builds a magic square, step by step
 * }</pre>
 */
package gridwalk.view;

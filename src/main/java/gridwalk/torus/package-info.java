/**
 * A square filled by a step that wraps round its edges, as if it were drawn on a torus. Start at
 * {@link gridwalk.torus.UniformStep}, the rule: it makes a {@link gridwalk.torus.Fill}, or foretells one in a
 * {@link gridwalk.torus.Forecast}. {@link gridwalk.torus.SquareConstruction} is the contest problem that it comes from.
 *
 * <p>Each number goes one <em>step</em> from the number before. If that cell is taken, it goes one <em>break step</em>
 * further.
 *
 * <pre>{@code
 * UniformStep.of(3, -1, 1, 2, -1).withStart(0, 1).fill().grid()  // 8 1 6 / 3 5 7 / 4 9 2
 * }</pre>
 *
 * <p>A null start is refused with an {@link IllegalArgumentException}. A record that only reports a result checks
 * nothing, unless its constructor says so. Long work throws {@link java.util.concurrent.CancellationException} soon
 * after its thread is interrupted.
 */
package gridwalk.torus;

/**
 * Stops, counts and listens to the code of cells. Checks, traces, sliders and the Interrupt button all rest on it. It
 * is not offered to users.
 *
 * <p>The set-up line loads a Java agent ({@code Agent}), and {@code TickWeaver} then rewrites each class from a cell.
 * It puts a <em>tick</em>, a call of {@code Ticks.tick}, at every method entry and backward jump. A tick costs nothing
 * until {@code Watch} switches ticks on; each is then one <em>step</em> on its thread's {@code Meter}, and may throw
 * {@code Stop}.
 *
 * <p>To run a student's method, a check makes a {@code Leash} with a budget of steps and starts the code in a {@code
 * Capture}, which keeps what it prints. {@code StepLimit} is a cheaper budget for the calling thread alone.
 */
package gridwalk.runtime;

/**
 * Checks of a student's own methods. Start at {@link gridwalk.exercise.Check}, which has those of the lessons.
 *
 * <pre>{@code
 * int myGcd(int a, int b) { return Check.todo(); }
 * Check.gcd((a, b) -> myGcd(a, b))
 * }</pre>
 *
 * <p>A <em>check</em> calls the method on many inputs, the smallest first. Its {@link gridwalk.exercise.Verdict} says
 * "not attempted" or "right", or shows the first input that fails. {@link gridwalk.exercise.Exercise} builds a check of
 * your own, and {@link gridwalk.exercise.Program} lets one run a whole {@code .java} file.
 */
package gridwalk.exercise;

/**
 * Records your own code line by line, and plays it back. Start at {@link gridwalk.trace.Trace}.
 *
 * <pre>{@code
 * Trace.of(() -> mySpiral(2))
 * }</pre>
 *
 * <p>A <em>trace</em> is one recorded run. Each <em>step</em> of it is a line that is about to run, with the values
 * that the variables had then. On the last line of a cell, a trace draws itself as a player that goes forward and back.
 * It follows only code that was written in cells, so a call of a library is not stepped into.
 */
package gridwalk.trace;

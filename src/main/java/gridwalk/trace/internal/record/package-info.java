/**
 * Runs a cell's code and records it. Start at {@code Recording.of}.
 *
 * <p>While a trace runs, {@code Probing} retransforms the cells' classes through the Java agent, and
 * {@code ProbeWriter} inserts <em>probes</em>: calls of {@code Probe} at each line, method entry and exit, and array
 * access. A probe names its method, variable or <em>site</em>, the place where a line begins, by an id in the
 * {@code CodeIndex}.
 *
 * <p>{@code Recorder} writes what the probes report on a {@code Tape}, a byte stream whose format is in {@code Event}.
 * Library code has no probes, so {@code Heap} finds its changes by comparing the reachable objects with copies.
 */
package gridwalk.trace.internal.record;

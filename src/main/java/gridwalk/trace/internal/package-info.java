/**
 * The machinery behind {@code Trace}. It is not offered to users.
 *
 * <p>A trace passes through three packages: {@code record} runs the code and makes a {@code Recording}, {@code replay}
 * reads that back in Java, and {@code page} packs it for the player in the browser. Start at {@code Recording}.
 *
 * <p>{@code Sources} maps a line of a compiled class back to its cell. The notebook installs the finder that it asks,
 * so tracing need not know the kernel.
 */
package gridwalk.trace.internal;

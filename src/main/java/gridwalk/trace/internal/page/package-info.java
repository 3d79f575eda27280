/**
 * Shows a recording in the notebook. Start at {@code TracePage}, which packs the tapes and the source lines into HTML
 * with the player's scripts. In the browser, {@code tape.js} decodes the tapes as {@code Replay} does in Java.
 *
 * <p>A {@code Still} is a static picture of one step. It stands in for the player wherever scripts do not run, and has a
 * {@code MemoryPicture} if it needs arrows. {@code CallTree} draws what {@code Trace.calls} gives.
 */
package gridwalk.trace.internal.page;

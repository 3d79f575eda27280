/**
 * What is particular to IJava. {@code Ijava} is the one way in to its private parts, and checks at start-up that they
 * are there. {@code Handover} stops a stock kernel in the middle of its set-up cell, and {@code KernelMagics} carries
 * out the lines that begin with a percent sign.
 */
package gridwalk.notebook.internal.kernel;

/**
 * Tuned walkers for the spiral and the default rule. Each takes the same walks as the plain {@code Piece}, and a
 * property test holds it to that. Not offered to users: anything here may change.
 *
 * <p>Start at {@code SpiralWalker}, which takes one long walk. It compares squares by <em>key</em>, a long that sorts
 * as the square's number does and is cheaper to compute; see {@code Side}. {@code TableWalker} takes a survey's many
 * short walks from a precomputed table of <em>targets</em>, the squares one jump away.
 */
package gridwalk.knight.internal.fast;

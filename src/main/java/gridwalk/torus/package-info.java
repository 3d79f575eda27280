/**
 * A square filled by a step that wraps round its edges, as if it were drawn on a torus. Start at {@link
 * gridwalk.torus.UniformStep}.
 */
package gridwalk.torus;

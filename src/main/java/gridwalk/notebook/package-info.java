/**
 * What works only in a running notebook: sliders, and saving your methods as a file. Start at
 * {@link gridwalk.notebook.Live}.
 *
 * <pre>{@code
 * Live.show(Live.slider("n", 3, 9, 5), n -> Magic.square(n))
 * }</pre>
 *
 * <p>A {@link gridwalk.notebook.Control} is a slider or a drop-down. It feeds one parameter of a lambda, whose result
 * is drawn again whenever the control moves. {@link gridwalk.notebook.SourceFile} writes methods from the cells into a
 * {@code .java} file. Both need the set-up line, {@code %load ../lib/setup.jsh}.
 */
package gridwalk.notebook;

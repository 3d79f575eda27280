/**
 * What changes on the page after its cell has drawn it: sliders and the progress bar.
 *
 * <p>A {@code Widget} is one standard Jupyter widget, driven over a comm. A {@code Panel} is the widgets of one {@code
 * Live.show}: a control for each {@code Knob}, and a picture. When a control moves, {@code Redrawer} runs the user's
 * lambda off the kernel's thread. {@code Panels} closes a cell's old panels when it is run again.
 */
package gridwalk.notebook.internal.widgets;

/**
 * What a cell shows. {@code CellStreams} stands in for the standard streams, and {@code CellOutput} batches their text
 * with the pictures, and cuts a flood of either. {@code Rendering} turns a value into text and HTML.
 */
package gridwalk.notebook.internal.output;

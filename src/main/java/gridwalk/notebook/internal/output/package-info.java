/**
 * What a cell shows. {@code CellOutput} batches its text and pictures, and cuts a flood of them. {@code Rendering}
 * turns a value into text and HTML, and {@code ShortTrace} shortens a stack trace to the student's own lines.
 */
package gridwalk.notebook.internal.output;

/**
 * Connects Gridwalk to the IJava kernel. {@code lib/setup.jsh} calls {@code Setup}, which installs everything in the
 * packages below. {@code CellWatcher} intercepts each cell before it runs, and tells {@code gridwalk.cell}.
 *
 * <p>{@code Grading} and {@code CheckScope} act only in a kernel that the grader has started: the first reports each
 * cell's outcome as data, and the second hides a student's imports and helpers from the checks.
 */
package gridwalk.notebook.internal;

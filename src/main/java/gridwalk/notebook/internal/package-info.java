/**
 * Connects Gridwalk to the IJava kernel. {@code lib/setup.jsh} calls {@code Setup}, which installs everything in the
 * packages below. {@code CellWatcher} hears of each cell before it runs, and tells {@code gridwalk.cell}.
 *
 * <p>{@code Grading} and {@code CheckScope} act only in a kernel that the grader has started: the one reports each
 * cell's outcome as data, and the other keeps a student's names from the checks.
 */
package gridwalk.notebook.internal;

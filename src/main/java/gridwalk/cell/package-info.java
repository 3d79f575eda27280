/**
 * What a cell means, on JShell's public API. It knows no kernel, and is not offered to users.
 *
 * <p>Start at {@code Evaluator}. For each cell a {@code CellRun} takes the fragments in an order that Java would accept,
 * has the {@code Namespace} compile them and the {@code Runner} run them. {@code KnownCells} knows which declarations are
 * still written in a cell, {@code Imports} makes Gridwalk's names give way to a student's, and {@code Variables} keeps
 * the values that JShell would reset. {@code Faults} says what went wrong, in the cell's own lines.
 */
package gridwalk.cell;

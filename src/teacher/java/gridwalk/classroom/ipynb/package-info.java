/**
 * Jupyter's file format. A {@code Notebook} is a thin view of its JSON, read leniently since students' files may be
 * damaged. A {@code NotebookCell} is any cell with its nbgrader metadata, and a {@code CodeCell} is a code cell reduced
 * to what grading needs.
 */
package gridwalk.classroom.ipynb;

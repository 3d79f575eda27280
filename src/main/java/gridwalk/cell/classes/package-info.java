/**
 * The class files of cells. JShell compiles each snippet into a <em>wrapper</em> class and hands it to {@code
 * CellClasses}, which keeps objects, statics and stored lambdas in step with the notebook as it is edited.
 */
package gridwalk.cell.classes;

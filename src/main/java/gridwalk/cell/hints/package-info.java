/**
 * A plain sentence for each of a beginner's usual compile errors. A sentence is either true of the code or a question.
 */
package gridwalk.cell.hints;

/**
 * A plain sentence for each of a beginner's usual compile errors. A sentence is either true of the code or a question.
 *
 * <p>Start at {@code Hints}, which chooses by javac's diagnostic code. {@code Unclosed} finds a missing bracket,
 * {@code UnknownNames} explains a name that is not found, with {@code Spelling} for typos, and {@code WrongTypes}
 * explains a type mismatch.
 */
package gridwalk.cell.hints;

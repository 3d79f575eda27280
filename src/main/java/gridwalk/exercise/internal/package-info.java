/**
 * What the checks share with the notebook and the grader. It is not offered to users.
 *
 * <p>{@code Failures} puts what a student's code threw into plain words, and {@code Cause} classifies it for the
 * grader. A {@code Diagnosis} attaches a cause and any advice to a verdict. {@code Values} copies and compares
 * arguments and answers deeply.
 *
 * <p>To follow a check from its start, open {@code Exercise.check} and then {@code Examination}, in the package above.
 */
package gridwalk.exercise.internal;

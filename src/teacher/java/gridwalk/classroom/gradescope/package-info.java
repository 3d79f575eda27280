/**
 * Grading on Gradescope. {@code AutograderZip} packs Gridwalk with one master. There, {@code Autograder} grades one
 * student's files and writes {@code GradescopeResults}.
 */
package gridwalk.classroom.gradescope;

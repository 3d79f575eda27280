/**
 * From a submission to its automatic grade. Start at {@code Grader}.
 *
 * <p>An {@code Inbox} lists each {@code Submission}, and {@code Work} finds the assignment that it answers. The grader
 * puts the student's cells between the master's given cells and its checks, and hands them to a {@code CellRunner}.
 * That is {@code WalledRunner}, or canned results in a test. It returns an {@code Outcome} for each
 * cell, and those make a {@code Grade}, which the {@code GradeStore} caches on disk.
 */
package gridwalk.classroom.grading;

/**
 * The files that grading writes. {@code Results} adds the hand marks to the automatic grades, and writes the {@code
 * GradeSheet}, a {@code FeedbackPage} for each submission, and the {@code ClassSummary}.
 */
package gridwalk.classroom.report;

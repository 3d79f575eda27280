/**
 * Answers that a teacher marks by hand. The {@code MarkingBook} of an assignment has a {@code MarkingPage} for each
 * question: a notebook with every student's answer, and a {@code MarkBox} under each. What the teacher types there is
 * read back as a {@code HandMark}. The pages are the only record of those marks. {@code MarkdownHtml} draws a question or
 * an answer in the same way for a feedback page.
 */
package gridwalk.classroom.marking;

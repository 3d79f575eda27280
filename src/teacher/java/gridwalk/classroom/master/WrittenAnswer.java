package gridwalk.classroom.master;

/**
 * A student's answer to a question that the teacher marks.
 *
 * @param text empty if the student left the question as it was handed out; a pasted picture is a data URI in it
 */
public record WrittenAnswer(Question question, String text) {}

package gridwalk.classroom.master;

/**
 * A student's answer to a question that the teacher marks. A pasted picture is a data URI in it.
 *
 * @param text what is in the place for the answer; empty if the student left that as it was handed out
 * @param misplaced what the student typed into the teacher's cells around that place
 */
public record WrittenAnswer(Question question, String text, String misplaced) {
    public WrittenAnswer(Question question, String text) {
        this(question, text, "");
    }

    public boolean isBlank() {
        return text.isEmpty() && misplaced.isEmpty();
    }
}

package gridwalk.classroom.master;

/**
 * A part of an assignment that the teacher marks.
 *
 * @param part the heading that it stands under
 * @param text what is asked, in Markdown
 * @param modelAnswer empty if there is none
 * @param isCode whether an answer is Java, and not Markdown
 */
public record Question(String id, String part, double points, String text, String modelAnswer, boolean isCode) {
    public String title() {
        return part.isEmpty() ? id : part;
    }
}

package gridwalk.classroom.master;

/**
 * A part of an assignment that the teacher marks.
 *
 * @param part the heading that it stands under
 * @param text what is asked, in Markdown, with any mark scheme
 * @param handedOut the same as students got it
 * @param modelAnswer empty if there is none
 * @param isCode whether an answer is Java or a program's output, and not Markdown
 */
public record Question(
        String id, String part, double points, String text, String handedOut, String modelAnswer, boolean isCode) {
    public String title() {
        return part.isEmpty() ? id : part;
    }
}

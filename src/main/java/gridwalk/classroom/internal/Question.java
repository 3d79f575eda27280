package gridwalk.classroom.internal;

/**
 * A part of an assignment that the teacher marks.
 *
 * @param part the heading that it stands under
 * @param text what is asked, in Markdown
 * @param modelAnswer in Markdown too
 */
record Question(String id, String part, double points, String text, String modelAnswer) {
    String title() {
        return part.isEmpty() ? id : part;
    }
}

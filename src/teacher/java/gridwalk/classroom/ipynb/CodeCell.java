package gridwalk.classroom.ipynb;

/**
 * A code cell of an assignment.
 *
 * @param id nbgrader's {@code grade_id}; empty if it has none
 * @param part the heading that it stands under, such as "Part 4: the walk"; empty if there is none
 */
public record CodeCell(Role role, String id, double points, String source, String part) {
    public enum Role {
        /** The teacher's, worth no points. */
        GIVEN,
        /** Where the student is asked to write. */
        ANSWER,
        /** Unknown to nbgrader; in a submission, the student's own. */
        ADDED,
        /** The teacher's, worth points. */
        CHECK
    }

    public CodeCell as(Role other) {
        return new CodeCell(other, id, other == Role.CHECK ? points : 0, source, part);
    }

    public CodeCell withSource(String other) {
        return new CodeCell(role, id, points, other, part);
    }

    public boolean isStudents() {
        return role == Role.ANSWER || role == Role.ADDED;
    }

    public boolean isHidden() {
        return source.contains("BEGIN HIDDEN TESTS");
    }

    public boolean hasSourceOf(CodeCell other) {
        return withoutRowNames().equals(other.withoutRowNames());
    }

    /** Row names change no mark, so a copy that was handed out before its check had them is not an edited one. */
    private String withoutRowNames() {
        return source.replaceAll("\\s*\\.withRowNames\\([^()]*\\)", "").strip();
    }

    /** Returns what a note calls this cell, such as "Part 4". */
    public String label() {
        if (role == Role.ADDED) {
            return "an added cell";
        }
        return part.isEmpty() ? id : part.replaceFirst("(?<=\\d[a-z]?)[:.] .*", "");
    }
}

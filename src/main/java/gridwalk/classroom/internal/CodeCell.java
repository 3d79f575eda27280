package gridwalk.classroom.internal;

/**
 * A code cell of an assignment.
 *
 * @param id nbgrader's {@code grade_id}; empty if it has none
 */
record CodeCell(Role role, String id, double points, String source) {
    enum Role {
        /** The teacher's, worth no points. */
        GIVEN,
        /** Where the student is asked to write. */
        ANSWER,
        /** Unknown to nbgrader; in a submission, the student's own. */
        ADDED,
        /** The teacher's, worth points. */
        CHECK
    }

    CodeCell as(Role other) {
        return new CodeCell(other, id, other == Role.CHECK ? points : 0, source);
    }

    boolean isStudents() {
        return role == Role.ANSWER || role == Role.ADDED;
    }

    boolean hasSourceOf(CodeCell other) {
        return withoutRowNames().equals(other.withoutRowNames());
    }

    /** Row names change no mark, so a copy that was handed out before its check had them is not an edited one. */
    private String withoutRowNames() {
        return source.replaceAll("\\s*\\.withRowNames\\([^()]*\\)", "").strip();
    }

    /** Returns what notes and feedback call this cell. */
    String label() {
        return role == Role.ADDED ? "an added cell" : id;
    }
}

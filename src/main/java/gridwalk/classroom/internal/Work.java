package gridwalk.classroom.internal;

import java.util.List;

/** What a handed-in file gives to grade, and which assignment it answers. */
record Work(Assignment assignment, Notebook notebook) {
    static Work read(Submission submission, List<Assignment> known) throws Refusal {
        Notebook notebook = submission.read();
        return new Work(Assignment.of(notebook, known), notebook);
    }
}

package gridwalk.classroom.grading;

import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.shared.Refusal;
import gridwalk.internal.Words;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Grades one submission. Only the student's own code is taken from it: the given cells run before that code and the
 * checks after it, both from the master, so nothing done to them in the submission can change a mark.
 */
public record Grader(List<Assignment> assignments, CellRunner runner) {
    /** Returns a grade whatever the file holds. */
    public Grade grade(Submission submission) throws IOException {
        try {
            return grade(submission, Work.read(submission, assignments));
        } catch (Refusal fault) {
            return Grade.unreadable(submission, fault.reason());
        }
    }

    private Grade grade(Submission submission, Work work) throws IOException {
        Notebook notebook = work.notebook();
        Assignment assignment = work.assignment();
        Notes notes = new Notes();
        noteChanges(notebook, assignment, notes);
        try {
            List<Outcome> outcomes = run(notebook, assignment);
            outcomes.forEach(outcome -> outcome.cause()
                    .ifPresent(cause -> notes.add(cause, outcome.cell().label())));
            List<String> flags = Shortcuts.flags(studentsCells(notebook, assignment), assignment.cells(Role.ANSWER));
            return Grade.of(submission, work, outcomes, notes.toList(), flags);
        } catch (Refusal fault) {
            return Grade.failed(submission, work, fault.reason());
        }
    }

    List<Outcome> run(Notebook notebook, Assignment assignment) throws IOException, Refusal {
        return runner.run(
                Stream.of(
                                assignment.cells(Role.GIVEN),
                                studentsCells(notebook, assignment),
                                assignment.cells(Role.CHECK))
                        .flatMap(List::stream)
                        .toList(),
                Asked.by(assignment.cells(Role.ANSWER).stream()
                        .map(CodeCell::source)
                        .toList()));
    }

    private static List<CodeCell> studentsCells(Notebook notebook, Assignment assignment) {
        List<CodeCell> teachers = assignment.teachersCells();
        List<String> answers =
                assignment.cells(Role.ANSWER).stream().map(CodeCell::id).toList();
        return notebook.codeCells().stream()
                .filter(cell -> !cell.source().isBlank())
                .filter(cell -> teachers.stream().noneMatch(original -> isVersionOf(original, cell)))
                .map(cell -> cell.as(answers.contains(cell.id()) ? Role.ANSWER : Role.ADDED))
                .toList();
    }

    private static boolean isVersionOf(CodeCell original, CodeCell cell) {
        return cell.id().isEmpty() ? cell.hasSourceOf(original) : cell.id().equals(original.id());
    }

    private static void noteChanges(Notebook notebook, Assignment assignment, Notes notes) {
        if (!notebook.kernel().equals("java")) {
            notes.add("kernel name changed", '"' + Words.shortened(notebook.kernel(), 40) + "\", run as java");
        }
        List<CodeCell> submitted = notebook.codeCells();
        List<CodeCell> teachers = assignment.teachersCells();
        for (CodeCell check : assignment.cells(Role.CHECK)) {
            List<CodeCell> versions = submitted.stream()
                    .filter(cell -> teachers.stream()
                            .anyMatch(original -> original.id().equals(check.id()) && isVersionOf(original, cell)))
                    .toList();
            if (versions.size() != 1) {
                notes.add(versions.isEmpty() ? "check cell deleted" : "check cell copied", check.label());
            }
            if (versions.stream().anyMatch(cell -> teachers.stream().noneMatch(cell::hasSourceOf))) {
                notes.add("check cell edited", check.label());
            }
        }
    }
}

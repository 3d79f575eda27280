package gridwalk.classroom.grading;

import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.shared.Refusal;
import gridwalk.classroom.shared.Scores;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Grades an assignment's solution and its blank copy, before any student gets it. */
public record TryOut(Assignment assignment, CellRunner runner, Consumer<String> report) {
    /** Refuses the assignment unless its solution passes every check, and its blank copy runs and passes none. */
    public void requireSound() throws IOException, Refusal {
        try {
            trySolution();
            tryGivenCells();
            tryBlankCopy();
        } catch (Refusal fault) {
            throw new Refusal(assignment.file() + ": " + fault.reason());
        }
        double byHand = assignment.maxScore() - assignment.automaticScore();
        report.accept(assignment.name() + ": a blank copy scores 0, the solution "
                + Scores.format(assignment.automaticScore())
                + (byHand > 0 ? "; you mark " + Scores.format(byHand) + " more by hand" : ""));
    }

    private void trySolution() throws IOException, Refusal {
        for (Outcome outcome : run(assignment.master())) {
            if (!outcome.hasFullPoints() || isBroken(outcome)) {
                throw fault(outcome, "must pass with the solution, but it fails");
            }

            if (outcome.isCheck() && outcome.value() == Outcome.Value.OTHER) {
                throw fault(
                        outcome,
                        "must end on a verdict, on true or false, or with an assert, or any answer would earn its points; but it ends on this value");
            }
        }
    }

    /** A given cell may use an answer that stands above it, so these are compiled in the order of the students' copy. */
    private void tryGivenCells() throws IOException, Refusal {
        List<CodeCell> cells = assignment.release().codeCells();
        List<CodeCell> inOrder = cells.stream().map(cell -> cell.as(Role.GIVEN)).toList();
        List<Outcome> outcomes =
                runner.compile(inOrder, Asked.by(List.of()), assignment.needs()).outcomes();
        for (int index = 0; index < cells.size(); index++) {
            Role role = cells.get(index).role();
            if ((role == Role.GIVEN || role == Role.ADDED)
                    && !outcomes.get(index).error().isEmpty()) {
                throw fault(outcomes.get(index), "must compile, but it does not");
            }
        }
    }

    private void tryBlankCopy() throws IOException, Refusal {
        for (Outcome outcome : run(assignment.release())) {
            if (outcome.points() > 0) {
                throw fault(outcome, "must fail on a blank copy, but it passes");
            }
            if (isBroken(outcome)) {
                throw fault(outcome, "must run untouched in the students' copy, but it fails");
            }
        }
    }

    private List<Outcome> run(Notebook copy) throws IOException, Refusal {
        return new Grader(List.of(assignment), runner).run(copy, assignment).outcomes();
    }

    private static boolean isBroken(Outcome outcome) {
        return outcome.cell().isStudents() && !outcome.error().isEmpty();
    }

    private Refusal fault(Outcome outcome, String rule) {
        return new Refusal((nameOf(outcome) + " " + rule + "\n" + outcome.text() + outcome.error()).strip());
    }

    private String nameOf(Outcome outcome) {
        return assignment.master().cells().stream()
                .filter(cell -> cell.gradeId().isEmpty()
                        ? cell.source().equals(outcome.cell().source())
                        : cell.gradeId().equals(outcome.cell().id()))
                .findFirst()
                .map(NotebookCell::toString)
                .orElse("a cell");
    }
}

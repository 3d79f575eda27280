package gridwalk.classroom.internal;

import gridwalk.internal.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * {@code ./run homework OUT}: tries out every assignment, writes its students' copy and its solution, and warns of
 * wrong answers that its checks let through.
 */
record HomeworkCommand(List<Path> masterFolders, Path setUp, Nbgrader nbgrader, Consumer<String> report) {
    /**
     * Returns whether every master was sound. One that is not is reported, and only its own files are left out.
     *
     * @param names the assignments to write; all of them, if there is none
     */
    boolean run(Path out, List<String> names, boolean triesWrongAnswers)
            throws IOException, Refusal, InterruptedException {
        OutputFolder folder = new OutputFolder(out, report);
        Masters masters = Masters.read(masterFolders, nbgrader).named(names);
        masters.faults().values().forEach(report);
        Grader grader = new Grader(masters.assignments(), nbgrader);
        report.accept("trying out " + Words.count(masters.assignments().size(), "assignment"));
        List<Assignment> sound = Kernels.map(masters.assignments(), each -> ifSound(each, grader)).stream()
                .flatMap(Optional::stream)
                .toList();
        for (Assignment assignment : sound) {
            for (Map.Entry<String, String> file : HandoutFiles.of(assignment).entrySet()) {
                folder.write(file.getKey(), file.getValue());
            }
        }
        if (triesWrongAnswers && !sound.isEmpty()) {
            report.accept("trying wrong answers on the checks");
            Kernels.map(sound, each -> each.name() + ": " + MutationReport.on(each.file(), setUp))
                    .forEach(report);
        }
        if (!sound.isEmpty()) {
            report.accept(
                    "hand out only " + out.resolve("student") + "; the answers are in " + out.resolve("solution"));
        }
        int broken = masters.faults().size() + masters.assignments().size() - sound.size();
        if (broken > 0) {
            report.accept("nothing was written for " + Words.count(broken, "master") + "; the reason is above");
        }
        return broken == 0;
    }

    private Optional<Assignment> ifSound(Assignment assignment, Grader grader) throws IOException {
        try {
            return Optional.of(proven(assignment, grader));
        } catch (Refusal fault) {
            report.accept(assignment.file() + ": " + fault.reason());
            return Optional.empty();
        }
    }

    /** Returns the assignment if its solution passes every check, and its blank copy runs and passes none. */
    private Assignment proven(Assignment assignment, Grader grader) throws IOException, Refusal {
        for (Outcome outcome : grader.run(assignment.master(), assignment)) {
            if (!outcome.hasFullPoints() || isBroken(outcome)) {
                throw fault(assignment, outcome, "must pass with the solution, but it fails");
            }
            outcome.warning()
                    .ifPresent(warning -> report.accept(
                            assignment.name() + ": WARNING: " + nameOf(outcome, assignment) + ": " + warning));
        }
        List<Outcome> blank = grader.run(assignment.release(), assignment);
        for (Outcome outcome : blank) {
            if (outcome.points() > 0) {
                throw fault(assignment, outcome, "must fail on a blank copy, but it passes");
            }
            if (isBroken(outcome)) {
                throw fault(assignment, outcome, "must run untouched in the students' copy, but it fails");
            }
        }
        double byHand = assignment.maxScore() - assignment.automaticScore();
        report.accept(
                assignment.name() + ": a blank copy scores 0, the solution " + Grade.format(assignment.automaticScore())
                        + (byHand > 0 ? "; you mark " + Grade.format(byHand) + " more by hand" : ""));
        return assignment;
    }

    private static boolean isBroken(Outcome outcome) {
        return outcome.cell().isStudents() && !outcome.error().isEmpty();
    }

    private static Refusal fault(Assignment assignment, Outcome outcome, String rule) {
        return new Refusal(
                (nameOf(outcome, assignment) + " " + rule + "\n" + outcome.text() + outcome.error()).strip());
    }

    private static String nameOf(Outcome outcome, Assignment assignment) {
        return assignment.master().cells().stream()
                .filter(cell -> cell.gradeId().equals(outcome.cell().id()))
                .findFirst()
                .map(Cell::toString)
                .orElse("a cell");
    }
}

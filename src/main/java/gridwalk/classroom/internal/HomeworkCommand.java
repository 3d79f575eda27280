package gridwalk.classroom.internal;

import gridwalk.internal.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * {@code ./run homework OUT}: tries out every assignment, writes its students' copy and its solution, and warns of
 * wrong answers that its checks let through.
 */
record HomeworkCommand(Path masters, Path setUp, Nbgrader nbgrader, Consumer<String> report) {
    void run(Path out) throws IOException, Refusal, InterruptedException {
        OutputFolder folder = new OutputFolder(out, report);
        Grader grader = new Grader(Assignment.readAll(masters, nbgrader), nbgrader);
        report.accept("trying out " + Words.count(grader.assignments().size(), "assignment"));
        for (Assignment assignment : Kernels.map(grader.assignments(), each -> proven(each, grader))) {
            folder.write(
                    "student/" + assignment.fileName(), assignment.release().toJson());
            folder.write(
                    "solution/" + assignment.fileName(), assignment.master().toJson());
        }
        report.accept("trying wrong answers on the checks");
        List<String> findings = Kernels.map(
                grader.assignments(),
                each -> each.name() + ": " + MutationReport.on(masters.resolve(each.fileName()), setUp));
        findings.forEach(report);
        report.accept("hand out only " + out.resolve("student") + "; the answers are in " + out.resolve("solution"));
    }

    /** Returns the assignment if its solution passes every check, and its blank copy runs and passes none. */
    private Assignment proven(Assignment assignment, Grader grader) throws IOException, Refusal {
        for (Outcome outcome : grader.run(assignment.master(), assignment)) {
            if (!outcome.hasFullPoints() || isBroken(outcome)) {
                throw fault(assignment, outcome, "must pass with the solution, but it fails");
            }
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
        report.accept(
                assignment.name() + ": a blank copy scores 0, the solution " + Grade.format(assignment.maxScore()));
        return assignment;
    }

    private static boolean isBroken(Outcome outcome) {
        return outcome.cell().isStudents() && !outcome.error().isEmpty();
    }

    private Refusal fault(Assignment assignment, Outcome outcome, String rule) {
        return new Refusal("%s: the cell \"%s\" %s\n%s%s"
                .formatted(
                        masters.resolve(assignment.fileName()),
                        outcome.cell().id(),
                        rule,
                        outcome.text(),
                        outcome.error())
                .strip());
    }
}

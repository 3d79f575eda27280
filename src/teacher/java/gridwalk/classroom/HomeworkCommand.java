package gridwalk.classroom;

import gridwalk.classroom.grading.Batch;
import gridwalk.classroom.grading.CellRunner;
import gridwalk.classroom.grading.TryOut;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.master.HandoutFiles;
import gridwalk.classroom.master.Masters;
import gridwalk.classroom.mutation.MutationReport;
import gridwalk.classroom.shared.OutputFolder;
import gridwalk.classroom.shared.Refusal;
import gridwalk.internal.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * {@code ./run homework OUT}: tries out every assignment, writes its students' copy and its solution, and warns of
 * mutants (wrong answers made from the solution) that its checks let through.
 */
record HomeworkCommand(List<Path> masterFolders, CellRunner runner, Consumer<String> report) {
    /**
     * Returns whether every master was sound. One that is not is reported, and only its own files are left out.
     *
     * @param names the assignments to write; all of them, if there is none
     */
    boolean run(Path out, List<String> names, boolean triesWrongAnswers)
            throws IOException, Refusal, InterruptedException {
        OutputFolder folder = new OutputFolder(out, report);
        Masters masters = Masters.read(masterFolders).named(names);
        masters.faults().values().forEach(report);
        report.accept("trying out " + Words.count(masters.assignments().size(), "assignment"));
        List<Assignment> sound = Batch.map(masters.assignments(), this::ifSound).stream()
                .flatMap(Optional::stream)
                .toList();
        for (Assignment assignment : sound) {
            for (Map.Entry<String, String> file : HandoutFiles.of(assignment).entrySet()) {
                folder.write(file.getKey(), file.getValue());
            }
            for (Map.Entry<String, byte[]> file : assignment.needs().data().entrySet()) {
                folder.write("student/" + file.getKey(), file.getValue());
            }
        }
        if (triesWrongAnswers && !sound.isEmpty()) {
            report.accept("trying wrong answers on the checks");
            Batch.map(sound, each -> each.name() + ": " + MutationReport.on(each.file()))
                    .forEach(report);
            report.accept(
                    "hand out only " + out.resolve("student") + "; the answers are in " + out.resolve("solution"));
        }
        int broken = masters.faults().size() + masters.assignments().size() - sound.size();
        if (broken > 0) {
            report.accept("nothing was written for " + Words.count(broken, "master") + "; the reason is above");
        }
        return broken == 0;
    }

    private Optional<Assignment> ifSound(Assignment assignment) throws IOException {
        try {
            new TryOut(assignment, runner, report).requireSound();
            return Optional.of(assignment);
        } catch (Refusal fault) {
            report.accept(fault.reason());
            return Optional.empty();
        }
    }
}

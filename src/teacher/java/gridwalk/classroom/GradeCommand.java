package gridwalk.classroom;

import gridwalk.classroom.gradebook.Upload;
import gridwalk.classroom.grading.Batch;
import gridwalk.classroom.grading.CellRunner;
import gridwalk.classroom.grading.Grade;
import gridwalk.classroom.grading.GradeStore;
import gridwalk.classroom.grading.Grader;
import gridwalk.classroom.grading.Inbox;
import gridwalk.classroom.grading.Submission;
import gridwalk.classroom.grading.Work;
import gridwalk.classroom.master.Masters;
import gridwalk.classroom.report.Results;
import gridwalk.classroom.shared.OutputFolder;
import gridwalk.classroom.shared.Refusal;
import gridwalk.classroom.shared.Scores;
import gridwalk.internal.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * {@code ./run grade IN OUT}: grades a class's submissions, and then has the results written.
 *
 * @param graderStamp differs whenever the runner might give other outcomes, so that stored grades are not used again
 */
record GradeCommand(List<Path> masterFolders, CellRunner runner, String graderStamp, Consumer<String> report) {

    /** Returns whether every submission was graded. */
    boolean run(Path in, Path out, Optional<Upload> upload) throws IOException, Refusal, InterruptedException {
        try (Inbox inbox = Inbox.open(in)) {
            Path source = in.toRealPath();
            Path results = out.toFile().getCanonicalFile().toPath();
            if (results.startsWith(source) || source.startsWith(results.resolve("feedback"))) {
                throw new Refusal("OUT = " + out + ", but the results must go outside IN = " + in);
            }
            Masters masters = Masters.read(masterFolders);
            masters.faults().values().forEach(fault -> report.accept("WARNING: left out " + fault));
            List<Submission> submissions = inbox.submissions(
                    each -> isWorkFor(masters, each),
                    upload.map(Upload::usernames).orElse(Set.of()));
            if (submissions.isEmpty()) {
                throw new Refusal("IN = " + in + " is empty, but it must hold a file or a folder for each student");
            }
            OutputFolder folder = new OutputFolder(out, report);
            report.accept("grading " + Words.count(submissions.size(), "submission") + "; " + runner.walls());
            List<Supplier<Grade>> grades =
                    gradeAll(submissions, masters, new GradeStore(out.resolve(".graded"), graderStamp));
            return new Results(out, folder, report).write(masters.assignments(), grades, upload);
        }
    }

    private static boolean isWorkFor(Masters masters, Submission submission) {
        try {
            Work.read(submission, masters.assignments());
            return true;
        } catch (Refusal notRecognised) {
            return brokenMasterOf(submission, masters).isPresent();
        }
    }

    /** A source file does not say which assignment it answers, so any broken master may be its own. */
    private static Optional<String> brokenMasterOf(Submission submission, Masters masters) {
        try {
            return Optional.of(submission.read().stamp()).filter(masters.faults()::containsKey);
        } catch (Refusal notANotebook) {
            return masters.faults().keySet().stream()
                    .findFirst()
                    .filter(any -> submission.name().endsWith(".java"));
        }
    }

    private List<Supplier<Grade>> gradeAll(List<Submission> submissions, Masters masters, GradeStore store)
            throws IOException, Refusal, InterruptedException {
        AtomicInteger done = new AtomicInteger();
        return Batch.map(submissions, submission -> {
            Supplier<Grade> grade = grade(submission, masters, store);
            String name = submission.name().replaceAll("\\p{Cntrl}", "?");
            Grade found = grade.get();
            String score = found.isFinal() || !found.isGraded()
                    ? found.total()
                    : Scores.format(found.score()) + " from the checks";
            report.accept("[%s/%s] %s: %s".formatted(done.incrementAndGet(), submissions.size(), name, score));
            return grade;
        });
    }

    /** Returns a supplier that loads the grade from the store, so that its pictures do not stay in memory. */
    private Supplier<Grade> grade(Submission submission, Masters masters, GradeStore store) throws IOException {
        Path place;
        try {
            place = store.placeOf(submission, Work.read(submission, masters.assignments()));
        } catch (Refusal fault) {
            Grade unreadable = Grade.unreadable(submission, fault.reason());
            Grade grade = brokenMasterOf(submission, masters)
                    .map(name -> unreadable.withoutScore("the master " + name + " is broken"))
                    .orElse(unreadable);
            return () -> grade;
        }
        if (!Files.exists(place)) {
            Grade grade = new Grader(masters.assignments(), runner).grade(submission);
            if (!grade.isGraded()) {
                return () -> grade;
            }
            store.save(grade, place);
        }
        return () -> store.load(submission, place);
    }
}

package gridwalk.classroom.internal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import gridwalk.internal.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** {@code ./run grade IN OUT}: grades a folder of submissions. It writes nothing until all are graded. */
record GradeCommand(Path masters, Nbgrader nbgrader, Consumer<String> report) {
    /** At three bytes a character, this keeps a page's name within a file system's limit. */
    private static final int MAX_PAGE_NAME = 80;

    void run(Path in, Path out) throws IOException, Refusal, InterruptedException {
        List<Submission> submissions = submissions(in, out);
        OutputFolder folder = new OutputFolder(out, report);
        report.accept(
                "grading " + Words.count(submissions.size(), "submission") + "; their code runs with your rights");
        List<Grade> grades = withRepeatsNoted(gradeAll(submissions));
        Set<String> taken = new HashSet<>();
        for (Grade grade : grades) {
            folder.write("feedback/" + pageName(grade, taken) + ".html", FeedbackPage.of(grade));
        }
        folder.write("grades.csv", GradeSheet.of(grades));
        report.accept("wrote " + out.resolve("grades.csv") + ", and a page for each in " + out.resolve("feedback"));
    }

    private static List<Submission> submissions(Path in, Path out) throws IOException, Refusal {
        if (!Files.isDirectory(in)) {
            throw new Refusal("IN = " + in + ", but IN must be a folder of submissions (unpack an archive first)");
        }
        Path inbox = in.toRealPath();
        Path results = out.toFile().getCanonicalFile().toPath();
        if (results.startsWith(inbox) || inbox.startsWith(results.resolve("feedback"))) {
            throw new Refusal("OUT = " + out + ", but the results must go outside IN = " + in);
        }
        List<Submission> submissions = Submission.findAll(in);
        if (submissions.isEmpty()) {
            throw new Refusal("IN = " + in + " is empty, but it must hold a file or a folder for each student");
        }
        return submissions;
    }

    private List<Grade> gradeAll(List<Submission> submissions) throws IOException, Refusal, InterruptedException {
        Grader grader = new Grader(Assignment.readAll(masters, nbgrader), nbgrader);
        AtomicInteger done = new AtomicInteger();
        return Kernels.map(submissions, submission -> {
            Grade grade = grader.grade(submission);
            report.accept("[%s/%s] %s: %s"
                    .formatted(
                            done.incrementAndGet(),
                            submissions.size(),
                            submission.name().replaceAll("\\p{Cntrl}", "?"),
                            Grade.outOf(grade.score(), grade.maxScore())));
            return grade;
        });
    }

    /** Two students may share a name, and one may hand in twice. Only the teacher can tell which. */
    private static List<Grade> withRepeatsNoted(List<Grade> grades) {
        Map<String, Long> counts = grades.stream().collect(groupingBy(GradeCommand::title, counting()));
        return grades.stream()
                .map(grade -> grade.assignment().isEmpty() || counts.getOrDefault(title(grade), 0L) == 1
                        ? grade
                        : grade.withNote("one of several under this name ("
                                + grade.submission().name() + ")"))
                .toList();
    }

    private static String title(Grade grade) {
        return (grade.submission().student() + " " + grade.assignment()).strip();
    }

    /** Returns a name that any system accepts, and that differs from those taken by more than its case. */
    private static String pageName(Grade grade, Set<String> taken) {
        String plain = title(grade).replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-").replaceAll("^-|-$", "");
        String stem = plain.isEmpty() ? "submission" : plain.replaceFirst("^(.{" + MAX_PAGE_NAME + "}).+", "$1");
        String name = stem;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + "-" + copy;
        }
        return name;
    }
}

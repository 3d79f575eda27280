package gridwalk.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A class's homework, graded by this version and by the last release. It reads Linux's figures for memory. */
final class GradingContest implements Contest {
    private static final List<String> ASSIGNMENTS =
            List.of("homework-1-square-construction", "homework-2-magic-squares", "homework-3-trapped-knight");
    private static final int SUBMISSIONS = 30;
    private static final int ONE_BLANK_IN = 5;

    private record Batch(double seconds, int megabytes, String grades) {}

    @Override
    public String name() {
        return "grading";
    }

    @Override
    public List<Result> run() throws Exception {
        if (!System.getProperty("os.name").equals("Linux")) {
            return List.of();
        }
        Path release = LastRelease.built();
        Path folder = Files.createTempDirectory(release.resolveSibling(""), "grading");
        Contest.output(ROOT, "./run", "homework", folder.resolve("set").toString(), "--without-mutants");
        Path in = Files.createDirectory(folder.resolve("in"));
        for (int student = 0; student < SUBMISSIONS; student++) {
            String copy = student % ONE_BLANK_IN == 0 ? "student" : "solution";
            Path notebook =
                    folder.resolve("set/" + copy + "/" + ASSIGNMENTS.get(student % ASSIGNMENTS.size()) + ".ipynb");
            Files.copy(notebook, in.resolve("student" + student + ".ipynb"));
        }
        Path one = Files.createDirectory(folder.resolve("one"));
        Files.copy(in.resolve("student0.ipynb"), one.resolve("student0.ipynb"));
        grade(release, one, folder.resolve("first")); // Its first batch installs nbgrader.
        Batch ours = grade(ROOT, in, folder.resolve("ours"));
        Batch baseline = grade(release, in, folder.resolve("baseline"));
        Contest.requireSame("grades.csv", ours.grades(), baseline.grades());
        return List.of(
                Result.noSlower("grading " + SUBMISSIONS + " submissions", ours.seconds(), baseline.seconds(), 0.5),
                Result.noLarger("the most memory of all its processes", ours.megabytes(), baseline.megabytes(), 1));
    }

    private static Batch grade(Path project, Path in, Path out) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process grading = new ProcessBuilder("./run", "grade", in.toString(), out.toString())
                .directory(project.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        long most = 0;
        while (!grading.waitFor(250, TimeUnit.MILLISECONDS)) {
            Stream<ProcessHandle> all = Stream.concat(Stream.of(grading.toHandle()), grading.descendants());
            most = Math.max(
                    most, all.mapToLong(GradingContest::residentKilobytes).sum());
        }
        return new Batch(
                (System.nanoTime() - start) / 1e9, (int) (most / 1000), Files.readString(out.resolve("grades.csv")));
    }

    private static long residentKilobytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmRSS:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException hasEnded) {
            return 0;
        }
    }
}

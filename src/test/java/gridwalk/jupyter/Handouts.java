package gridwalk.jupyter;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What ./run homework writes for the shipped masters and the guide's "triangle". It runs once for all the tests. */
final class Handouts {
    private static final Path ROOT = Project.ORIGINAL.resolve("target/handouts/my project");

    private static String report = "";

    private Handouts() {}

    static Path student(String name) throws IOException, InterruptedException {
        return out().resolve("student").resolve(name);
    }

    static Path solution(String name) throws IOException, InterruptedException {
        return out().resolve("solution").resolve(name);
    }

    /** Returns what the command said. */
    static synchronized String report() throws IOException, InterruptedException {
        out();
        return report;
    }

    private static synchronized Path out() throws IOException, InterruptedException {
        if (report.isEmpty()) {
            MoreFiles.deleteRecursively(Files.createDirectories(ROOT), RecursiveDeleteOption.ALLOW_INSECURE);
            Project project = Homework.project(ROOT, Project.filesIn(Homework.MASTERS));
            Homework.writeGuidesExample(Project.ORIGINAL, project.resolve("src/homework/triangle.ipynb"));
            report = project.quickLauncher("homework", "out").run().succeeded().err();
        }
        return ROOT.resolve("out");
    }
}

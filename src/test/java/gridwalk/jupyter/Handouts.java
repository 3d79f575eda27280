package gridwalk.jupyter;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** What ./run homework writes for a shipped master. It runs once for each, when a test first asks for that one. */
final class Handouts {
    private static final Path ROOT = Project.ORIGINAL.resolve("target/handouts/my project");
    private static final Set<String> WRITTEN = new HashSet<>();

    private Handouts() {}

    static Path student(String notebook) throws IOException, InterruptedException {
        write(notebook);
        return ROOT.resolve("out/student").resolve(notebook);
    }

    static Path solution(String notebook) throws IOException, InterruptedException {
        write(notebook);
        return ROOT.resolve("out/solution").resolve(notebook);
    }

    private static synchronized void write(String notebook) throws IOException, InterruptedException {
        if (WRITTEN.isEmpty()) {
            MoreFiles.deleteRecursively(Files.createDirectories(ROOT), RecursiveDeleteOption.ALLOW_INSECURE);
            Homework.project(ROOT, Project.filesIn(Homework.MASTERS));
        }
        if (!WRITTEN.contains(notebook)) {
            new Project(ROOT)
                    .quickLauncher("homework", "out", notebook, "--without-mutants")
                    .run()
                    .succeeded();
            WRITTEN.add(notebook);
        }
    }
}

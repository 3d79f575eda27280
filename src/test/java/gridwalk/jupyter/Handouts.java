package gridwalk.jupyter;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** What ./run homework writes for a shipped master. It runs once for each, when a test first asks for that one. */
final class Handouts {
    private static final Path ROOT = Project.ORIGINAL.resolve("target/handouts/my project");
    private static final Map<String, String> REPORTS = new HashMap<>();

    private Handouts() {}

    static Path student(String notebook) throws IOException, InterruptedException {
        report(notebook);
        return ROOT.resolve("out/student").resolve(notebook);
    }

    static Path solution(String notebook) throws IOException, InterruptedException {
        report(notebook);
        return ROOT.resolve("out/solution").resolve(notebook);
    }

    /** Returns what the command said. */
    static synchronized String report(String notebook) throws IOException, InterruptedException {
        if (REPORTS.isEmpty()) {
            MoreFiles.deleteRecursively(Files.createDirectories(ROOT), RecursiveDeleteOption.ALLOW_INSECURE);
            Homework.project(ROOT, Project.filesIn(Homework.MASTERS));
        }
        if (!REPORTS.containsKey(notebook)) {
            Command homework = new Project(ROOT)
                    .quickLauncher("homework", "out", notebook.replace(".ipynb", ""), "--without-mutants");
            REPORTS.put(notebook, homework.run().succeeded().err());
        }
        return REPORTS.get(notebook);
    }
}

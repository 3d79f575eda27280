package gridwalk.classroom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.GradeRow;
import gridwalk.classroom.runner.WalledRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/**
 * Runs a teacher's commands in this JVM, whose compiler is warm. Submissions still run in real children.
 *
 * @param project has the shipped masters in src/homework, if any
 * @param seconds of work for each cell
 */
public record Teacher(Path project, Path masters, String heap, int seconds) {
    /** Returns a teacher with the launcher's limits, whose own masters are in this folder's "masters". */
    public static Teacher in(Path folder) {
        return new Teacher(folder, folder.resolve("masters"), "1g", 30);
    }

    /** Requires this exit status, and returns what the command said. */
    public String run(int status, Object... words) throws IOException {
        List<String> said = new CopyOnWriteArrayList<>();
        try (WalledRunner runner = new WalledRunner(Path.of(""), heap, seconds)) {
            TeacherMain main = new TeacherMain(project, masters, runner, said::add);
            assertEquals(
                    status,
                    main.execute(Stream.of(words).map(Object::toString).toArray(String[]::new)),
                    said::toString);
        }
        return String.join("\n", said);
    }

    /** Grades a folder into the folder "marks" beside it. */
    public Map<String, GradeRow> grade(Path in) throws IOException {
        run(0, "grade", in, in.resolveSibling("marks"));
        return GradeRow.readAll(in.resolveSibling("marks"));
    }
}

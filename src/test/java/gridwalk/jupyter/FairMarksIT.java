package gridwalk.jupyter;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One batch in which right work meets bad luck: clashing imports, a worker that dies, and a master that fails. */
class FairMarksIT {
    private static final String MAGIC = "homework-2-magic-squares";
    private static final String KNIGHT = "homework-3-trapped-knight";

    private static final List<ProcessHandle> KILLED = new ArrayList<>();
    private static Command.Result result;
    private static Map<String, Mark> marks;

    @BeforeAll
    static void gradeABatch(@TempDir Path scratch) throws Exception {
        Project project = Homework.project(scratch, List.of(master(MAGIC), master(KNIGHT)));
        Homework knight = Homework.read(master(KNIGHT));
        for (String part : knight.answers()) {
            knight.with(part, knight.source(part).replace(" List<", " ArrayList<"));
        }
        knight.addingFirst("import java.awt.*;").write(project.resolve("in/awt.ipynb"));
        Homework.read(master(MAGIC))
                .addingFirst("List<Integer> seen = new ArrayList<>();")
                .startingWith("search", "seen.clear();")
                .adding("import java.awt.*;")
                .adding("import java.sql.*;")
                .write(project.resolve("in/wildcards.ipynb"));
        Path failing = project.resolve("src/homework/failing.ipynb");
        OwnMasters.writeTemplate(failing, "System.exit(1);");
        Homework.read(failing).stamped("failing").write(project.resolve("in/unlucky.ipynb"));
        try (Command.Running running =
                project.quickLauncher("grade", "in", "marks").start()) {
            running.awaitMessage("\\[1/3]");
            running.process().children().forEach(KILLED::add);
            KILLED.forEach(ProcessHandle::destroyForcibly);
            result = running.finish();
        }
        marks = Mark.readAll(project.resolve("marks"));
    }

    private static Path master(String name) {
        return Homework.MASTERS.resolve(name + ".ipynb");
    }

    @Test
    void rightWorkGetsFullMarksWhateverItImportsAndThoughTheWorkersDie() {
        assertFalse(KILLED.isEmpty());
        assertEquals(new Mark(KNIGHT, "10/10", ""), marks.get("awt"));
        assertEquals(new Mark(MAGIC, "10/10", ""), marks.get("wildcards"));
    }

    @Test
    void aFailureOfGradingGivesNoScoreAndAFailingStatus() {
        assertEquals("/5", marks.get("unlucky").score());
        assertContains("NOT GRADED", marks.get("unlucky").note());
        assertContains("could not grade 1 submission", result.exited(1).err());
    }
}

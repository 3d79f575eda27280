package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The parts of a class server that need no accounts: a student's folder, and a kernel's memory. */
@EnabledOnOs(OS.LINUX)
class ServerIT {
    private static final String LESSON = "notebooks/03-trapped-knight.ipynb";

    @TempDir
    private Path scratch;

    private Project project;

    @BeforeEach
    void setUp() throws Exception {
        project = Project.copyTo(scratch.resolve("shared"));
    }

    @Test
    void aStudentGetsAPrivateCopyThatLaterLoginsOnlyAddTo() throws Exception {
        Path own = logIn();
        assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(own)));
        assertTrue(Files.isRegularFile(own.resolve("lib/gridwalk.jar")));

        Files.writeString(own.resolve(LESSON), "edited");
        Files.writeString(project.resolve("notebooks/homework.ipynb"), "new");
        logIn();
        assertEquals("edited", Files.readString(own.resolve(LESSON)));
        assertEquals("new", Files.readString(own.resolve("notebooks/homework.ipynb")));

        Command.in(own.resolve("notebooks"), "bash", "../run", "fresh", "03")
                .run()
                .succeeded();
        assertEquals(-1, Files.mismatch(own.resolve(LESSON), project.resolve(LESSON)));
    }

    @Test
    void kernelsRunTheKnightsLessonWithinTheMemoryLimit() throws Exception {
        String report = measure(LESSON, "2").succeeded().out();
        assertTrue(report.contains("-Xmx256m") && report.contains("2 of 2 kernels finished"), report);
    }

    @Test
    void aGreedyCellMeetsTheHeapLimitAndFailsTheMeasurement() throws Exception {
        Notebook.of("new byte[300_000_000].length").write(project.resolve("greedy.ipynb"));
        Command.Result result = measure("greedy.ipynb", "1").exited(1);
        assertTrue(result.out().contains("0 of 1 kernels finished"), result.out());
        assertTrue(result.err().contains("Java heap space"), result.err());
    }

    private Command.Result measure(String lesson, String kernels) throws Exception {
        return project.launcher("exec", "python", "lib/server/measure.py", lesson, kernels)
                .with("GRIDWALK_HEAP", "256m")
                .run();
    }

    /** Runs what the hub runs at a login, with a mock in place of JupyterLab. Returns the student's folder. */
    private Path logIn() throws Exception {
        MockMachine.script(scratch.resolve("bin/jupyterhub-singleuser"), "true");
        Command.in(scratch, project.resolve("lib/server/student.sh").toString())
                .with("HOME", scratch.resolve("home"))
                .with("PATH", scratch.resolve("bin") + ":" + System.getenv("PATH"))
                .run()
                .succeeded();
        return scratch.resolve("home/gridwalk");
    }
}

package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A kernel's memory on a class server. HubIT has the server itself. */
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
}

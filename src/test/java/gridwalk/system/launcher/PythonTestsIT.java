package gridwalk.system.launcher;

import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.system.Command;
import gridwalk.system.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The launcher's tests in src/test/python: merging, updating and shipping. */
@Tag("quick")
class PythonTestsIT {
    @Test
    void pass() throws Exception {
        String report = Command.in(Project.ORIGINAL, "python", "-B", "-m", "pytest", "-q", "src/test/python")
                .through("./run", "internal", "exec-with-launcher", "src/test/python/environment.yml")
                .run()
                .succeeded()
                .out();
        assertTrue(report.contains(" passed"), report);
    }
}

package gridwalk.system.kernel;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import gridwalk.system.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The set-up line. */
class SetUpIT {
    @Test
    void saysWhatToDoAboutAMissingJarThenWorksFromADeeperFolderAndTurnsAssertOn(@TempDir Path scratch)
            throws Exception {
        Project project = Project.copyTo(scratch);
        String setUp = "%load ../../../lib/setup.jsh";
        Files.move(project.resolve("lib/gridwalk.jar"), project.resolve("away.jar"));
        try (Kernel kernel = new Kernel(project.resolve("notebooks/week 1/Zoë"), Kernel.QUICK)) {
            String problems = kernel.run(setUp).problems();
            assertContains("lib/gridwalk.jar is missing", problems);
            assertContains("./run build", problems);

            Files.move(project.resolve("away.jar"), project.resolve("lib/gridwalk.jar"));
            kernel.run(setUp).assertClean();
            assertEquals("15", kernel.run("Magic.constant(3)").text());
            CellResult board = kernel.run("new int[][] {{1, 2}, {3, 4}}");
            board.assertClean();
            assertEquals("1 2\n3 4", board.text());
            assertContains("<table", board.html());

            assertContains(
                    "AssertionError",
                    kernel.run("assert 1 > 2 : \"in a cell\";").problems());
            assertContains(
                    "AssertionError",
                    kernel.run("void positive(int n) { assert n > 0 : \"in a method\"; }\npositive(0);")
                            .problems());
        }
    }
}

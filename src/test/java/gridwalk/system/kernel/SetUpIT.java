package gridwalk.system.kernel;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import gridwalk.system.KernelOptions;
import gridwalk.system.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The set-up line on the stock kernel spec, where it has to load the jar and take over in the middle of a cell. */
class SetUpIT {
    @Test
    void saysWhatToDoAboutAMissingJarThenWorksFromADeeperFolderAndKeepsWhatCameBefore(@TempDir Path scratch)
            throws Exception {
        Project project = Project.copyTo(scratch);
        String setUp = "%load ../../../lib/setup.jsh";
        Files.move(project.resolve("lib/gridwalk.jar"), project.resolve("away.jar"));
        try (Kernel kernel = new Kernel(
                project.resolve("notebooks/week 1/Zoë"),
                Map.of("JUPYTER_PREFER_ENV_PATH", "1", KernelOptions.VARIABLE, KernelOptions.QUICK))) {
            String problems = kernel.run(setUp).problems();
            assertContains("lib/gridwalk.jar is missing", problems);
            assertContains("./run build", problems);

            Files.move(project.resolve("away.jar"), project.resolve("lib/gridwalk.jar"));
            kernel.run("List<Integer> early = List.of(3);\nint first() { return early.get(0); }");
            CellResult mixed = kernel.run(
                    "System.out.println(\"above\");\n" + setUp + "\nclass Table {}\nMagic.constant(first())");
            mixed.assertClean();
            assertEquals("above\nGridwalk is ready.\n15", mixed.text());
            CellResult board = kernel.run("new int[][] {{1, 2}, {3, 4}}");
            board.assertClean();
            assertEquals("1 2\n3 4", board.text());
            assertContains("<table", board.html());

            assertContains("AssertionError", kernel.run("assert 1 > 2;").problems());
        }
    }
}

package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The lessons as they are shipped. */
class LessonsIT {
    private static final String REFRESH = "out of date; run .ci/refresh-lessons\n";

    @ParameterizedTest
    @MethodSource("gridwalk.jupyter.Notebook#lessonNames")
    void runsCleanlyAndGivesItsStoredOutput(String name, @TempDir Path scratch) throws Exception {
        Notebook stored = Notebook.lesson(name).assertClean();
        List<NotebookCell> fresh = Kernel.run(stored, scratch).assertClean().codeCells();
        for (int i = 0; i < fresh.size(); i++) {
            NotebookCell cell = fresh.get(i);
            assertEquals(cell.text(), stored.codeCells().get(i).text(), name + " is " + REFRESH + cell.source());
            if (cell.hasTag("exercise")) {
                assertTrue(cell.text().startsWith("○ Not attempted"), cell.source());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("gridwalk.jupyter.Notebook#lessonNames")
    void isUnderOneMegabyte(String name) throws Exception {
        long size = Files.size(Notebook.LESSONS.resolve(name));
        assertTrue(size < 1_000_000, name + " has " + size + " bytes");
    }

    @Test
    void theListOfShippedLessonsIsCurrent() throws Exception {
        List<String> lines = new ArrayList<>();
        for (String name : Notebook.lessonNames()) {
            byte[] sum =
                    MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(Notebook.LESSONS.resolve(name)));
            lines.add(HexFormat.of().formatHex(sum) + "  " + name);
        }
        assertEquals(lines, Files.readAllLines(Notebook.LESSONS.resolve(".shipped")), REFRESH);
    }
}

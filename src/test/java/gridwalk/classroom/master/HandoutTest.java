package gridwalk.classroom.master;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.Homework;
import gridwalk.Notebooks;
import gridwalk.classroom.ipynb.Json;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.classroom.shared.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutTest {
    private static final String ANSWER = "int f() {\n  // BEGIN SOLUTION\n  return 41;\n  // END SOLUTION\n}";

    @Test
    void aModelProgramIsMarkedForTheLauncherAndItsStarterIsNot() throws Exception {
        Map<String, String> files =
                HandoutFiles.of(Assignment.read("five", Homework.MASTERS.resolve("homework-5-magic-program.ipynb")));
        assertTrue(files.get("solution/Hmwk6.java").startsWith("// MODEL ANSWER."));
        assertFalse(files.get("student/Hmwk6.java").contains("MODEL ANSWER"));
    }

    @Test
    void itHasStubsAndLocksAndNothingPrivate() throws Refusal {
        Notebook master = Markup.toMaster(Notebooks.of(ANSWER, "// Hidden check: 2 points\nf() == 41"), "work");
        Json.child(master.json(), "metadata").addProperty("widgets", "41");
        Notebook handout = Handout.of(master);
        assertEquals(
                List.of("int f() {\n  return Check.todo();\n}", "// Hidden check: 2 points"),
                handout.cells().stream().map(NotebookCell::source).toList());
        assertLacks("widgets", handout.toJson());
        assertEquals("false", Json.text(handout.cells().get(1).json(), "metadata", "editable"));
        // nbgrader 0.9.5 gives this checksum.
        assertEquals(
                "de1597b4a0e16ac04864c7debe1beab0",
                Json.text(handout.cells().get(1).json(), "metadata", "nbgrader", "checksum"));
    }

    @Test
    void aMasterNamesItsDataFilesAndWhatElseItAllows(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("my words.txt"), "a");
        Path master = folder.resolve("work.ipynb");
        Needs needs = Needs.of(
                master,
                Notebooks.of("// Data file: my words.txt\n// also allow: a.B, c.*")
                        .codeCells());
        assertEquals(List.of("my words.txt"), List.copyOf(needs.data().keySet()));
        assertEquals(List.of("a.B", "c.*"), needs.allowed());
        for (String name : List.of("missing.txt", "../my words.txt")) {
            Refusal refusal = assertThrows(
                    Refusal.class,
                    () -> Needs.of(
                            master, Notebooks.of("// Data files: " + name).codeCells()));
            assertContains(name + "\" must be a file beside the master", refusal.reason());
        }
    }
}

package gridwalk.classroom.grading;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.master.HandoutFiles;
import gridwalk.classroom.master.Markup;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.master.ProgramTask;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which files are handed out for a program, and what is made of those that come back. */
class WorkTest {
    private static final String MAGIC = "homework-5-magic-program";
    private static final List<Assignment> KNOWN = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeAll
    static void readMasters() throws Refusal {
        for (String name : List.of(MAGIC, "homework-6-square-program")) {
            Path file = Path.of("src/homework", name + ".ipynb");
            Notebook master = Markup.toMaster(Notebook.read(file), name);
            KNOWN.add(new Assignment(name, file, master, ProgramTask.blankCopy(master, master), Needs.NONE));
        }
    }

    private Work handIn(String name, String text) throws IOException, Refusal {
        return Work.read(new Submission("doe", "", false, Files.writeString(folder.resolve(name), text), name), KNOWN);
    }

    @ParameterizedTest
    @CsvSource({
        "doe_123_456_Hmwk6-1.java, void main() {}, Hmwk6.java",
        "hmwk6 (2).JAVA, '', Hmwk6.java",
        "Hmwk6.java.txt, '// not class SquareConstruction', Hmwk6.java",
        "doe.java, public final class Hmwk6{}, Hmwk6.java",
        "Hmwk6_doe_attempt_2026-01-31-09-00-00_work.java, class SquareConstruction {}, SquareConstruction.java"
    })
    void aFileIsKnownByItsClassOrElseItsName(String name, String text, String file) throws Exception {
        ProgramTask answer = ProgramTask.in(handIn(name, text).notebook()).orElseThrow();
        assertEquals(file, answer.model().file());
        assertEquals(text, answer.model().source());
    }

    @Test
    void anotherClassIsNotGuessedAt() {
        Refusal refusal = assertThrows(Refusal.class, () -> handIn("Hmwk66.java", "class Hmwk66 {}"));
        assertContains("not recognised", refusal.reason());
    }

    @Test
    void theStarterHasNothingOfTheSolutionAndTheNotebookOfChecksIsNoAnswer() {
        Map<String, String> files = HandoutFiles.of(KNOWN.get(0));
        assertEquals("""
                public class Hmwk6 {
                    public static void main(String[] args) {
                        throw new UnsupportedOperationException("not written yet");
                    }
                }
                """, files.get("student/Hmwk6.java"));
        String checks = files.getOrDefault("student/" + MAGIC + ".ipynb", "");
        assertFalse(checks.contains("%%program"));
        assertContains(
                "ask for Hmwk6.java",
                assertThrows(Refusal.class, () -> handIn("a.ipynb", checks)).reason());
    }

    @Test
    void aStarterThatWouldNotCompileIsRefused() {
        Notebook master = KNOWN.get(0).master().withSource("program", """
                %%program Hmwk6.java
                class Hmwk6 {
                    int twice() { return 2 * once(); }
                    // BEGIN SOLUTION
                    int once() { return 1; }
                    // END SOLUTION
                }""");
        assertContains(
                "with the solution taken out, Hmwk6.java does not compile.\nLine 2",
                assertThrows(Refusal.class, () -> ProgramTask.blankCopy(master, master))
                        .reason());
    }
}

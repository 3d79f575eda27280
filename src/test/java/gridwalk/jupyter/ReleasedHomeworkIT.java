package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Homework that the release handed out gets the marks that the release gave it. Today's masters grade the three
 * shipped assignments; "triangle" is a teacher's own master, written as the release's guide says.
 */
class ReleasedHomeworkIT {
    /** The release wrote these files: the students' copies by ./run homework, and grades.csv from this test's batch. */
    private static final Path RECORDED = Project.ORIGINAL.resolve("src/test/resources/released");

    /** It wrote these too. The launcher keeps them, to merge from. */
    private static final Path HANDED_OUT = Project.ORIGINAL.resolve("lib/launcher/first-homework");

    /** A change to one part's solution that makes it wrong. */
    private record Slip(String assignment, String part, String right, String wrong) {}

    private static final List<Slip> SLIPS = List.of(
            new Slip(
                    "homework-1-square-construction",
                    "slide",
                    "if (column == 0) row = (row + 1) % n;",
                    "if (column == 0) row = (row + n - 1) % n;"),
            new Slip("homework-2-magic-squares", "is-magic", " && rising == target", ""),
            new Slip("homework-3-trapped-knight", "walk", "board[r][c] < board", "board[r][c] > board"),
            new Slip("triangle", "triangle", "n * (n + 1) / 2", "10"));

    private static Path marks;

    @BeforeAll
    static void grade(@TempDir Path release, @TempDir Path scratch) throws Exception {
        Path masters =
                Release.unpack(release, "src/homework", "docs/homework.md").resolve("src/homework");
        Homework.writeGuidesExample(release, masters.resolve("triangle.ipynb"));
        Project project = Homework.project(scratch, Project.filesIn(Homework.MASTERS));
        Files.copy(masters.resolve("triangle.ipynb"), project.resolve("src/homework/triangle.ipynb"));
        for (Slip slip : SLIPS) {
            handIn(slip, Homework.read(masters.resolve(slip.assignment() + ".ipynb")), project.resolve("in"));
        }
        project.quickLauncher("grade", "in", "marks").run().succeeded();
        marks = project.resolve("marks");
    }

    /** Hands in the copy three times: blank, solved, and with the slip. */
    private static void handIn(Slip slip, Homework master, Path in) throws IOException {
        String name = slip.assignment() + ".ipynb";
        Homework copy = Homework.read((name.startsWith("homework-") ? HANDED_OUT : RECORDED).resolve(name));
        copy.write(in.resolve("blank-" + name));
        copy.solvedFrom(master).write(in.resolve("solved-" + name));
        String wrong = master.source(slip.part()).replace(slip.right(), slip.wrong());
        assertNotEquals(master.source(slip.part()), wrong);
        copy.with(slip.part(), wrong).write(in.resolve("wrong-" + name));
    }

    @Test
    void theMarksAreTheSame() {
        assertEquals(3 * SLIPS.size(), scores(RECORDED).size());
        assertEquals(scores(RECORDED), scores(marks));
    }

    @Test
    void gradesCsvBeginsWithTheSameColumns() throws IOException {
        assertTrue(heading(marks).startsWith(heading(RECORDED) + ","), heading(marks));
    }

    /** Leaves out the wording of the notes, which may improve, but not whether there is one. */
    private static List<String> scores(Path folder) {
        return Mark.readAll(folder).entrySet().stream()
                .map(row -> "%s: %s, %s%s\n"
                        .formatted(
                                row.getKey(),
                                row.getValue().assignment(),
                                row.getValue().score(),
                                row.getValue().note().isEmpty() ? "" : ", with a note"))
                .toList();
    }

    private static String heading(Path folder) throws IOException {
        return Files.readAllLines(folder.resolve("grades.csv")).get(0);
    }
}

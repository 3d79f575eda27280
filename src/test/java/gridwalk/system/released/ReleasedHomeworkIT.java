package gridwalk.system.released;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.filesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.GradeRow;
import gridwalk.Homework;
import gridwalk.classroom.Teacher;
import gridwalk.system.Command;
import gridwalk.system.OwnMasters;
import gridwalk.system.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Homework that a release handed out gets the marks that the release gave it, from today's masters and from a
 * teacher's own. Each release's own commands wrote the files in {@link Release#recorded}.
 */
class ReleasedHomeworkIT {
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

    @TempDir
    private Path scratch;

    private Path project;

    @BeforeEach
    void copyTodaysMasters() throws IOException {
        project = scratch.resolve("project");
        FileUtils.copyDirectory(
                Homework.MASTERS.toFile(), project.resolve("src/homework").toFile());
    }

    /** Each handout comes back three times: blank, solved, and with a slip. "triangle" is the guide's own master. */
    @Test
    void theFirstReleasesHandoutsGetTheSameMarks() throws Exception {
        Path masters = Release.FIRST.unpack(scratch, "src/homework").resolve("src/homework");
        OwnMasters.writeFirstGuidesExample(scratch, masters.resolve("triangle.ipynb"));
        Files.copy(masters.resolve("triangle.ipynb"), project.resolve("src/homework/triangle.ipynb"));
        for (Slip slip : SLIPS) {
            String name = slip.assignment() + ".ipynb";
            Homework copy = Homework.read(Release.FIRST.recorded().resolve(name));
            copy.write(project.resolve("in/blank-" + name));
            copy.solvedFrom(Homework.read(masters.resolve(name))).write(project.resolve("in/solved-" + name));
            copy.replacing(slip.part(), slip.right(), slip.wrong()).write(project.resolve("in/wrong-" + name));
        }
        Teacher.in(project).grade(project.resolve("in"));
        assertSameMarks(Release.FIRST, 3 * SLIPS.size());
    }

    /**
     * The batch has each of the six assignments with one slip, and one for a master in plain words. The marking pages
     * have points and comments typed into them.
     */
    @Test
    void theSecondReleasesSubmissionsAndMarkingPagesGiveTheSameMarks() throws Exception {
        Path recorded = Release.SECOND.recorded();
        Path marks = Files.createDirectory(project.resolve("marks"));
        Command.in(recorded, "cp", "-R", "marking", marks.toString()).run().succeeded();
        new Teacher(project, recorded.resolve("masters"), "1g", 30).run(0, "grade", recorded.resolve("in"), marks);
        assertSameMarks(Release.SECOND, 7);
        assertContains("Why is it even?", Files.readString(marks.resolve("feedback/own-week-5.html")));
    }

    /** A teacher may have copied a shipped master. One that is still shipped unchanged is graded above. */
    @Test
    void theSecondReleasesMastersCanStillBeSet() throws Exception {
        Path masters = Release.SECOND.unpack(scratch, "src/homework").resolve("src/homework");
        Files.copy(Release.SECOND.recorded().resolve("masters/week-5.ipynb"), masters.resolve("week-5.ipynb"));
        List<String> words = new ArrayList<>(List.of("homework", project + "/out", "--without-mutants"));
        for (Path master : filesIn(masters)) {
            Path shipped = Homework.MASTERS.resolve(master.getFileName());
            if (master.getParent().equals(masters)
                    && (!Files.exists(shipped) || Files.mismatch(master, shipped) >= 0)) {
                words.add(master.getFileName().toString());
            }
        }
        String report = new Teacher(project, masters, "1g", 30).run(0, words.toArray());
        assertContains("week-5: a blank copy scores 0, the solution 3; you mark 2 more by hand", report);
    }

    private void assertSameMarks(Release release, int submissions) throws Exception {
        Path marks = project.resolve("marks");
        assertEquals(submissions, scores(release.recorded()).size());
        assertEquals(scores(release.recorded()), scores(marks));
        assertTrue(heading(marks).startsWith(heading(release.recorded())), heading(marks));
    }

    /** Leaves out the wording of the notes, which may improve, but not whether there is one. */
    private static List<String> scores(Path folder) {
        return GradeRow.readAll(folder).entrySet().stream()
                .map(row -> "%s: %s, %s%s\n"
                        .formatted(
                                row.getKey(),
                                row.getValue().assignment(),
                                row.getValue().score(),
                                row.getValue().note().isEmpty() ? "" : ", with a note"))
                .toList();
    }

    private static String heading(Path folder) throws IOException {
        return Files.readAllLines(folder.resolve("grades.csv")).get(0) + ",";
    }
}

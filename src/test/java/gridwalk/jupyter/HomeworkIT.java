package gridwalk.jupyter;

import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
import org.junit.jupiter.params.provider.ValueSource;

/** ./run homework, on the shipped assignments and on the one that the guide has a teacher add. */
class HomeworkIT {
    private static final String SQUARE = "homework-1-square-construction.ipynb";
    private static final String MAGIC = "homework-2-magic-squares.ipynb";
    private static final String KNIGHT = "homework-3-trapped-knight.ipynb";

    @TempDir
    static Path scratch;

    private static Project project;

    @BeforeAll
    static void copyProject() throws Exception {
        project = Homework.project(scratch.resolve("my project"), Project.filesIn(Homework.MASTERS));
        Homework.writeGuidesExample(Project.ORIGINAL, project.resolve("src/homework/triangle.ipynb"));
    }

    /** One kernel will do, since ./run homework has tried each in a fresh one. */
    @Test
    void theStudentsCopiesRunUntouchedInNotebooks() throws Exception {
        List<NotebookCell> cells = new ArrayList<>();
        int parts = 0;
        for (String name : List.of(SQUARE, MAGIC, KNIGHT)) {
            cells.addAll(Notebook.read(Handouts.student(name)).cells());
            parts += student(name).answers().size();
        }
        Notebook result =
                Kernel.runIn(new Notebook(cells), project.resolve("notebooks")).assertClean();
        List<NotebookCell> checks = result.codeCells().stream()
                .filter(cell -> cell.source().startsWith("// Visible check"))
                .toList();
        assertEquals(parts, checks.size());
        checks.forEach(check -> assertTrue(check.text().contains("Not attempted"), check.text()));
    }

    @ParameterizedTest
    @ValueSource(strings = {SQUARE, MAGIC, KNIGHT, "triangle.ipynb"})
    void aStudentsCopyHoldsNoSolutionAndNoHiddenCheck(String name) throws Exception {
        Homework copy = student(name);
        assertFalse(copy.answers().isEmpty());
        assertLacks("BEGIN SOLUTION", copy.json().toString());
        assertLacks("BEGIN HIDDEN", copy.json().toString());
        for (String part : copy.answers()) {
            assertTrue(copy.source(part).matches(".*\\{\n +return Check.todo\\(\\);\n}\\s*"), copy.source(part));
            assertTrue(copy.source(part + "-hidden").matches("//.*\\s*"), copy.source(part + "-hidden"));
            assertTrue(solution(name).source(part + "-hidden").contains("Exercise.of"));
        }
    }

    @Test
    void gradingTellsAssignmentsApartAndEachPartStandsAlone() throws Exception {
        student(MAGIC)
                .with("search", solution(MAGIC).source("search"))
                .with("heterosquare", solution(MAGIC).source("heterosquare"))
                .write(project.resolve("in/a/" + KNIGHT));
        student(KNIGHT)
                .with("path", solution(KNIGHT).source("path"))
                .with("two-knights", solution(KNIGHT).source("two-knights"))
                .write(project.resolve("in/b/" + MAGIC));
        student("triangle.ipynb")
                .with("triangle", "int myTriangle(int n) { return 10; }")
                .write(project.resolve("in/c.ipynb"));
        project.quickLauncher("grade", "in", "marks").run().succeeded();
        Map<String, Mark> marks = Mark.readAll(project.resolve("marks"));
        assertEquals(
                List.of("homework-2-magic-squares 6/10", "homework-3-trapped-knight 5/10", "triangle 1/3"),
                marks.values().stream()
                        .map(mark -> mark.assignment() + " " + mark.score())
                        .toList());
        marks.values().forEach(mark -> assertFalse(mark.note().contains("FLAG"), mark.note()));
    }

    @Test
    void noWrongMutantOfTheShippedSolutionsEarnsFullMarks() throws Exception {
        String report = Handouts.report(SQUARE);
        assertLacks("WARNING", report);
        for (String name : List.of(SQUARE, MAGIC, KNIGHT)) {
            String counts =
                    name.replace(".ipynb", ": of \\d{3,} small changes to the solution, the checks reject \\d{3,}");
            assertTrue(report.matches("(?s).*" + counts + ".*"), report);
        }
    }

    @Test
    void aWeakCheckIsWarnedOfAndStillHandedOut(@TempDir Path root) throws Exception {
        Project other = Homework.project(root, List.of());
        solution("triangle.ipynb")
                .with("triangle-hidden", "assert myTriangle(0) == 0;")
                .with(
                        "triangle",
                        solution("triangle.ipynb")
                                .source("triangle")
                                .replace("n * (n + 1) / 2", "n > 0 ? n + myTriangle(n - 1) : 0"))
                .with("triangle-visible", "assert myTriangle(1) == 1;")
                .write(other.resolve("src/homework/weak.ipynb"));
        String report = other.quickLauncher("homework", "out").run().succeeded().err();
        assertTrue(report.contains("would earn full marks"), report);
        assertTrue(report.contains("myTriangle(2) gives 2, but the solution gives 3"), report);
        assertTrue(Files.exists(other.resolve("out/student/weak.ipynb")));
    }

    @Test
    void aCheckThatABlankCopyPassesIsRefused(@TempDir Path root) throws Exception {
        Project other = Homework.project(root, List.of());
        solution("triangle.ipynb")
                .with("triangle-hidden", "assert 1 < 2;")
                .write(other.resolve("src/homework/lax.ipynb"));
        String message = other.quickLauncher("homework", "out").run().exited(2).err();
        assertTrue(message.contains("lax.ipynb: the cell \"triangle-hidden\" must fail on a blank copy"), message);
        assertFalse(Files.exists(other.resolve("out/student")));
    }

    @ParameterizedTest
    @CsvSource({
        "homework, needs one folder",
        "homework pom.xml, OUT = pom.xml",
        "grade notebooks, needs a folder of submissions",
        "grade nowhere marks, IN = nowhere",
        "grade notebooks notebooks/marks, must go outside IN"
    })
    void wrongArgumentsAreRefused(String arguments, String reason) throws Exception {
        String message = project.launcher(arguments.split(" ")).run().exited(2).err();
        assertTrue(message.contains(reason), message);
    }

    private static Homework student(String name) throws Exception {
        return Homework.read(Handouts.student(name));
    }

    private static Homework solution(String name) throws Exception {
        return Homework.read(Handouts.solution(name));
    }
}

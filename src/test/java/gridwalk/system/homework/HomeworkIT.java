package gridwalk.system.homework;

import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.GradeRow;
import gridwalk.Homework;
import gridwalk.classroom.Teacher;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import gridwalk.system.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Setting homework, with the shipped assignments. */
class HomeworkIT {
    private static final String SQUARE = "homework-1-square-construction.ipynb";
    private static final String MAGIC = "homework-2-magic-squares.ipynb";
    private static final String KNIGHT = "homework-3-trapped-knight.ipynb";

    @TempDir
    static Path scratch;

    private static Teacher teacher;

    @BeforeAll
    static void setHomework() throws Exception {
        teacher = new Teacher(Project.ORIGINAL, scratch.resolve("masters"), "1g", 30);
        teacher.run(0, "homework", scratch.resolve("out"), SQUARE, MAGIC, KNIGHT, "--without-mutants");
    }

    /** One kernel will do, since ./run homework has tried each in a fresh one. */
    @Test
    void theStudentsCopiesRunUntouchedInNotebooks() throws Exception {
        List<String> cells = new ArrayList<>();
        int parts = 0;
        for (String name : List.of(SQUARE, MAGIC, KNIGHT)) {
            student(name).notebook().codeCells().forEach(cell -> cells.add(cell.source()));
            parts += student(name).answers().size();
        }
        List<CellResult> results = CellResult.assertClean(Kernel.runInShared(cells));
        List<CellResult> checks = results.stream()
                .filter(cell -> cell.source().startsWith("// Visible check"))
                .toList();
        assertEquals(parts, checks.size());
        checks.forEach(check -> assertTrue(check.text().contains("Not attempted"), check.text()));
    }

    @ParameterizedTest
    @ValueSource(strings = {SQUARE, MAGIC, KNIGHT})
    void aStudentsCopyHoldsNoSolutionAndNoHiddenCheck(String name) throws Exception {
        Homework copy = student(name);
        assertFalse(copy.answers().isEmpty());
        assertLacks("BEGIN SOLUTION", copy.notebook().toJson());
        assertLacks("BEGIN HIDDEN", copy.notebook().toJson());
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
                .write(scratch.resolve("in/a/" + KNIGHT));
        student(KNIGHT)
                .with("path", solution(KNIGHT).source("path"))
                .with("two-knights", solution(KNIGHT).source("two-knights"))
                .write(scratch.resolve("in/b/" + MAGIC));
        Map<String, GradeRow> marks = teacher.grade(scratch.resolve("in"));
        assertEquals(
                List.of("homework-2-magic-squares 6/10", "homework-3-trapped-knight 5/10"),
                marks.values().stream()
                        .map(mark -> mark.assignment() + " " + mark.score())
                        .toList());
        marks.values().forEach(mark -> assertFalse(mark.note().contains("FLAG"), mark.note()));
    }

    @ParameterizedTest
    @CsvSource({
        "homework pom.xml, OUT = pom.xml",
        "homework OUT week-9, 'NAME = week-9, but it must be one of homework-1'",
        "grade notebooks OUT --column Total, there is no --sheet FILE",
        "grade notebooks OUT --shete a.csv, usage: ./run grade",
        "gradescope homework-2-magic-squares OUT --micromamba run, ends in .zip",
        "gradescope homework-2-magic-squares other.zip --micromamba run, run is not one",
        "grade nowhere OUT, IN = nowhere",
        "grade notebooks notebooks/marks, must go outside IN"
    })
    void wrongArgumentsAreRefused(String arguments, String reason) throws Exception {
        Object[] words = Stream.of(arguments.split(" "))
                .map(word -> word.equals("OUT") ? scratch.resolve("refused") : word)
                .toArray();
        String message = teacher.run(2, words);
        assertTrue(message.contains(reason), message);
    }

    private static Homework student(String name) throws Exception {
        return Homework.read(scratch.resolve("out/student/" + name));
    }

    private static Homework solution(String name) throws Exception {
        return Homework.read(scratch.resolve("out/solution/" + name));
    }
}

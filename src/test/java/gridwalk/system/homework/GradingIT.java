package gridwalk.system.homework;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.filesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import gridwalk.GradeRow;
import gridwalk.Homework;
import gridwalk.Notebooks;
import gridwalk.classroom.Teacher;
import gridwalk.classroom.master.Markup;
import gridwalk.classroom.shared.Refusal;
import gridwalk.system.OwnMasters;
import gridwalk.system.Project;
import gridwalk.system.WebBrowser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Grading, with the code that only a real run can judge. Whatever ruins a JVM is handed in for
 * a small assignment, since each fresh one runs the cells before it again. GradeCommandTest has the rest.
 */
class GradingIT {
    private static final String SQUARE = "homework-1-square-construction";
    private static final String MAGIC = "homework-2-magic-squares";
    private static final String KNIGHT = "homework-3-trapped-knight";
    private static final String ODD_NAME = "=Élève, \"Un\" <b>";
    private static final String MARKUP = "<img src=x onerror=alert(1)></pre><script>alert(2)</script>";

    private static Path folder;
    private static Map<String, GradeRow> rows;
    private static Map<String, GradeRow> brokenRows;

    @BeforeAll
    static void gradeTwoBatches(@TempDir Path scratch) throws Exception {
        folder = scratch;
        Path masters = folder.resolve("masters");
        OwnMasters.writeParts(masters.resolve("small.ipynb"), 3);
        handInShippedHomework();
        handInBrokenCode();
        rows = new Teacher(Project.ORIGINAL, masters, "192m", 10).grade(folder.resolve("in"));
        // Endless code uses up whatever limits it is given.
        brokenRows = new Teacher(folder, masters, "100m", 5).grade(folder.resolve("broken/in"));
    }

    private static void handInShippedHomework() throws Exception {
        solved(SQUARE)
                .startingWith("construct", "System.out.println(n); System.err.println(n);")
                .replacing("slide", " % n;", "\n%n;")
                .adding("System.err.println(myRowText(new int[] {1}));\n0")
                .write(in("prints.ipynb"));
        solved(SQUARE)
                .startingWith("row-text", "if (true) throw new Error(\"" + MARKUP + "\");")
                .replacing("slide", "row = (row + a) % n;", "")
                .write(in(ODD_NAME + "_7_assignsubmission_file_/work.ipynb"));

        Homework knight = solved(KNIGHT);
        knight.answers().forEach(part -> knight.with(part, knight.source(part).replace(" List<", " ArrayList<")));
        knight.addingFirst("import java.awt.*;").write(in("awt.ipynb"));
        solved(MAGIC)
                .addingFirst("List<Integer> seen = new ArrayList<>();")
                .startingWith("search", "seen.clear();")
                .adding("import java.awt.*;")
                .adding("import java.sql.*;")
                .write(in("wildcards.ipynb"));
    }

    private static void handInBrokenCode() throws Exception {
        small().startingWith("part-1", "while (n > 0) {}")
                .startingWith("part-2", "oops")
                .write(broken("loop-and-compile.ipynb"));
        small().with("part-3", small().source("part-3") + "\nwhile (true) Thread.sleep(myPart3(100));")
                .write(broken("loop-in-cell.ipynb"));
        small().startingWith("part-1", "System.exit(0);").write(broken("exit.ipynb"));
        small().adding("List<long[]> hoard = new ArrayList<>();")
                .adding("while (true) hoard.add(new long[100]);")
                .startingWith("part-1", "hoard.add(new long[1 << 30]);")
                .write(broken("memory.ipynb"));
        small().startingWith("part-1", "while (n > 0) System.out.println(\"again and again\");")
                .adding("while (true) System.out.println(\"x\".repeat(5000));")
                .write(broken("flood.ipynb"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            loop-and-compile | 1/3 | compile error (Part 2)
            loop-and-compile | 1/3 | endless loop (Part 1)
            loop-in-cell     | 3/3 | endless loop (Part 3)
            exit             | 2/3 | System.exit
            memory           | 2/3 | out of memory (an added cell, Part 1)
            flood            | 2/3 | flood of output (an added cell, Part 1)
            """)
    void aFaultCostsOnlyItsPartAndIsNamed(String student, String score, String cause) {
        GradeRow row = brokenRows.get(student);
        assertEquals(score, row.score(), row.note());
        assertContains(cause, row.note());
    }

    @Test
    void rightWorkGetsFullMarksAndNoNoteWhateverItPrintsOrImports() {
        assertEquals(new GradeRow(SQUARE, "10/10", ""), rows.get("prints"));
        assertEquals(new GradeRow(KNIGHT, "10/10", ""), rows.get("awt"));
        assertEquals(new GradeRow(MAGIC, "10/10", ""), rows.get("wildcards"));
    }

    @Test
    void anOddNameStaysText() {
        assertEquals("4/10", rows.get("'" + ODD_NAME).score());
    }

    @Test
    void feedbackHasNoChecksCodeAndNoId() throws IOException {
        List<Path> pages = new ArrayList<>(filesIn(folder.resolve("marks/feedback")));
        pages.addAll(filesIn(folder.resolve("broken/marks/feedback")));
        assertEquals(rows.size() + brokenRows.size(), pages.size());
        for (Path page : pages) {
            for (String secret : List.of("in.number", "-hidden", "-visible")) {
                assertFalse(Files.readString(page).contains(secret), secret + " in " + page);
            }
        }
    }

    @Test
    @Tag("browser")
    void feedbackDrawsTheFailingCaseAndKeepsAStudentsMarkupAsText() {
        try (Page page = WebBrowser.chromium().newPage()) {
            page.navigate(folder.resolve("marks/feedback/Élève-Un-b-" + SQUARE + ".html")
                    .toUri()
                    .toString());
            assertEquals(ODD_NAME, page.innerText("h1"));
            assertTrue(page.innerText("body").contains("threw Error: " + MARKUP));
            assertTrue(page.locator("pre.code").first().innerText().contains(MARKUP));
            assertEquals(0, page.locator("script, img[onerror]").count());
            assertTrue(page.innerText("body").contains("the first wrong cell is"));
            assertEquals(
                    3,
                    page.locator("h3:has-text('Part 3') ~ h4:has-text('Hidden') + div table")
                            .count(),
                    "yours, expected, and the run's board");
            assertTrue(page.innerText("body").contains("wrote the first wrong value"));
        }
    }

    private static Path master(String name) {
        return Homework.MASTERS.resolve(name + ".ipynb");
    }

    private static Homework solved(String name) {
        return Homework.read(master(name));
    }

    private static Homework small() throws Refusal {
        return new Homework(Markup.toMaster(Notebooks.read(folder.resolve("masters/small.ipynb")), "small"));
    }

    private static Path broken(String name) {
        return folder.resolve("broken/in").resolve(name);
    }

    private static Path in(String name) {
        return folder.resolve("in").resolve(name);
    }
}

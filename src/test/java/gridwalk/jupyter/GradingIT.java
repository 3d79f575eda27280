package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** ./run grade on one batch with every kind of bad submission. The parts are worth 2, 4 and 4 points. */
class GradingIT {
    private static final String NAME = "homework-1-square-construction";
    private static final String ODD_NAME = "=Élève, \"Un\" <b>";
    private static final String MARKUP = "<img src=x onerror=alert(1)></pre><script>alert(2)</script>";

    @TempDir
    static Path scratch;

    private static Project project;
    private static Map<Path, String> handedIn;
    private static String progress;
    private static Map<String, Mark> marks;

    @BeforeAll
    static void gradeABatch() throws Exception {
        project = Homework.project(scratch, List.of(Homework.MASTERS.resolve(NAME + ".ipynb")));
        handInHonestWork();
        handInBrokenCode();
        handInChangedNotebooks();
        handedIn = contentsOf(project.resolve("in"));
        Command grade = project.launcher("grade", "in", "marks")
                .with("GRIDWALK_HEAP", "192m")
                .with("GRIDWALK_CELL_SECONDS", 20);
        try (Command.Running running = grade.start()) {
            running.awaitMessage("\\[9/16]"); // so that a long batch is not taken for a hang
            progress = running.finish().succeeded().err();
        }
        marks = Mark.readAll(project.resolve("marks"));
    }

    private static void handInHonestWork() throws Exception {
        blank().write(in("blank/work.ipynb"));
        solved().write(in("solved_1_2_Untitled.ipynb"));
        solved().startingWith("construct", "System.out.println(n); System.err.println(n);")
                .with("slide", solved().source("slide").replace(" % n;", "\n%n;"))
                .adding("System.err.println(myRowText(new int[] {1}));\n0")
                .write(in("prints.ipynb"));
        solved().startingWith("row-text", "if (true) throw new Error(\"" + MARKUP + "\");")
                .with("slide", solved().source("slide").replace("row = (row + a) % n;", ""))
                .write(in(ODD_NAME + "_7_assignsubmission_file_/work.ipynb"));
    }

    private static void handInBrokenCode() throws Exception {
        solved().startingWith("construct", "oops").write(in("compile.ipynb"));
        solved().startingWith("row-text", "while (row.length > 0) {}").write(in("loop.ipynb"));
        solved().with("slide", solved().source("slide") + "\nwhile (true) mySlide(3, 1, 1);")
                .write(in("loop-in-cell.ipynb"));
        solved().startingWith("row-text", "System.exit(0);").write(in("exit.ipynb"));
        solved().adding("List<long[]> hoard = new ArrayList<>();")
                .adding("while (true) hoard.add(new long[100]);")
                .startingWith("row-text", "hoard.add(new long[1 << 30]);")
                .write(in("memory.ipynb"));
        solved().startingWith("row-text", "while (row.length > 0) System.out.println(\"again and again\");")
                .adding("while (true) System.out.println(\"x\".repeat(5000));")
                .write(in("flood.ipynb"));
        blank().with("construct", """
                        String[] myConstruct(int n, int a, int b, int c, int d) {
                            return new SquareConstruction().construct(n, a, b, c, d);
                        }""").write(in("library.ipynb"));
    }

    private static void handInChangedNotebooks() throws Exception {
        blank().with("slide", solved().source("slide"))
                .deleting("slide-hidden")
                .copying("slide-visible")
                .with("construct-visible", "1")
                .withKernel("python3")
                .write(in("tampered.ipynb"));
        solved().withoutMetadata().write(in("bare.ipynb"));
        Files.writeString(in("essay.ipynb"), "%PDF-1.7");
        Notebook.of("1 + 1").write(in("stranger.ipynb"));
        Files.createDirectories(in("absent"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            blank        | 0/10  | not attempted
            compile      | 6/10  | compile error (Part 2)
            loop         | 8/10  | endless loop (Part 1)
            loop-in-cell | 10/10 | endless loop (Part 3)
            exit         | 8/10  | System.exit
            memory       | 8/10  | out of memory (an added cell, Part 1)
            flood        | 8/10  | flood of output (an added cell, Part 1)
            library      | 4/10  | FLAG: calls the library's solution (SquareConstruction in Part 2)
            tampered     | 4/10  | check cell deleted (Part 3)
            tampered     | 4/10  | check cell copied (Part 3)
            tampered     | 4/10  | check cell edited (Part 2)
            tampered     | 4/10  | kernel name changed ("python3"
            bare         | 10/10 | kernel name changed
            essay        | 0/0   | not a notebook
            stranger     | 0/0   | not recognised as an assignment
            absent       | 0/0   | no file
            """)
    void aFaultCostsOnlyItsPartAndIsNamed(String student, String score, String cause) {
        Mark mark = marks.get(student);
        assertEquals(score, mark.score(), mark.note());
        assertTrue(mark.note().contains(cause), mark.note());
    }

    @ParameterizedTest
    @ValueSource(strings = {"solved", "prints"})
    void aRightAnswerGetsFullMarksAndNoNote(String student) {
        assertEquals(new Mark(NAME, "10/10", ""), marks.get(student));
    }

    @Test
    void anOddNameStaysText() {
        assertEquals("4/10", marks.get("'" + ODD_NAME).score());
    }

    @Test
    void everySubmissionIsCountedGetsAPageAndIsLeftAsItWas() throws IOException {
        assertEquals(16, marks.size());
        assertTrue(progress.contains("[1/16]") && progress.contains("[16/16]"), progress);
        assertEquals(16, Project.filesIn(project.resolve("marks/feedback")).size());
        assertEquals(handedIn, contentsOf(project.resolve("in")));
    }

    @Test
    void feedbackHasNoChecksCodeNoFlagAndNoId() throws IOException {
        contentsOf(project.resolve("marks/feedback")).forEach((file, page) -> {
            for (String secret : List.of("in.number", "FLAG", "library's", "-hidden", "-visible")) {
                assertFalse(page.contains(secret), secret + " in " + file);
            }
        });
    }

    @Test
    @Tag("browser")
    void feedbackDrawsTheFailingCaseAndKeepsAStudentsMarkupAsText() {
        try (WebBrowser chromium = WebBrowser.chromium()) {
            Page page = chromium.newPage();
            page.navigate(project.resolve("marks/feedback/Élève-Un-b-" + NAME + ".html")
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

    @Test
    void anInterruptedBatchLeavesNothingRunningAndGivesTheSameMarksNextTime() throws Exception {
        Path again = Files.createDirectories(project.resolve("again"));
        List<String> students = List.of("compile", "library", "tampered");
        for (String student : students) {
            Files.copy(in(student + ".ipynb"), again.resolve(student + ".ipynb"));
        }
        try (Command.Running running =
                project.quickLauncher("grade", "again", "marks-again").start()) {
            running.awaitMessage("\\[1/3]");
            List<ProcessHandle> children = running.process().descendants().toList();
            running.process().destroy();
            running.finish();
            assertFalse(children.isEmpty());
            for (ProcessHandle child : children) {
                assertTrue(endsSoon(child), child.info().toString());
            }
        }
        assertFalse(Files.exists(project.resolve("marks-again/grades.csv")));
        project.quickLauncher("grade", "again", "marks-again").run().succeeded();
        assertEquals(
                students.stream().map(marks::get).toList(),
                List.copyOf(Mark.readAll(project.resolve("marks-again")).values()));
    }

    /** A container with no init leaves an ended orphan listed, but without its command. */
    private static boolean endsSoon(ProcessHandle process) throws InterruptedException {
        for (long second = 0; second < Command.PATIENCE.toSeconds(); second++) {
            if (process.info().command().isEmpty()) {
                return true;
            }
            TimeUnit.SECONDS.sleep(1);
        }
        return false;
    }

    private static Homework blank() throws Exception {
        return Homework.read(Handouts.student(NAME + ".ipynb"));
    }

    private static Homework solved() throws Exception {
        return blank().solvedFrom(Homework.read(Handouts.solution(NAME + ".ipynb")));
    }

    private static Path in(String name) {
        return project.resolve("in").resolve(name);
    }

    private static Map<Path, String> contentsOf(Path folder) throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        for (Path file : Project.filesIn(folder)) {
            contents.put(file, Files.readString(file));
        }
        return contents;
    }
}

package gridwalk.system.homework;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.GradeRow;
import gridwalk.Homework;
import gridwalk.Notebooks;
import gridwalk.classroom.Teacher;
import gridwalk.system.Lab;
import gridwalk.system.NotebookPage;
import gridwalk.system.OwnMasters;
import gridwalk.system.Project;
import gridwalk.system.WebBrowser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A proof and two programs are graded. Then the proof is marked in JupyterLab, and the marks are added up. */
class MarkingIT {
    private static final String FEEDBACK = "marks/feedback/proof-week-5.html";
    private static final String PROGRAM = """
            public class Hmwk6 {
                public static void main(String[] args) {
                    // BEGIN SOLUTION
                    System.out.println(8);
                    // END SOLUTION
                }
            }""";

    /** The Hmwk6 in Gridwalk's jar would pass this. */
    private static final String CHECK = """
            // Hidden check: 2 points
            Program.read("Hmwk6.java").run("2 1 4 3 6 5 8 7 9".split(" ")).output().contains("8")""";

    private static Project project;
    private static Map<String, GradeRow> beforeMarking;
    private static String feedbackBeforeMarking;

    @BeforeAll
    static void gradeOnce(@TempDir Path scratch) throws Exception {
        project = Project.copyTo(scratch);
        OwnMasters.writeTemplate(project.resolve("src/homework/week-5.ipynb"));
        Notebooks.write(
                project.resolve("src/homework/week-6.ipynb"),
                Notebooks.SET_UP,
                "%%program Hmwk6.java\n" + PROGRAM,
                CHECK);
        Teacher.in(scratch).run(0, "homework", project.resolve("out"), "week-5", "--without-mutants");
        Homework handout = Homework.read(project.resolve("out/student/week-5.ipynb"));
        handout.with(OwnMasters.TRIANGLE, "int myTriangle(int n) { return n * (n + 1) / 2; }")
                .with(handout.answers().get(1), "So $2 \\mid n^2 + n$, as in 2*3*5 with a<b and b>c.")
                .write(project.resolve("in/proof.ipynb"));
        Files.writeString(Files.createDirectory(project.resolve("in/right")).resolve("Hmwk6.java"), PROGRAM);
        Files.createFile(Files.createDirectory(project.resolve("in/empty")).resolve("Hmwk6.java"));
        beforeMarking = grade();
        feedbackBeforeMarking = Files.readString(project.resolve(FEEDBACK));
    }

    private static Map<String, GradeRow> grade() throws Exception {
        return Teacher.in(project.root()).grade(project.resolve("in"));
    }

    @Test
    void anEmptyFileGetsNoHelpFromGridwalksOwnProgram() {
        assertEquals("2/2", beforeMarking.get("right").score());
        assertEquals("0/2", beforeMarking.get("empty").score());
    }

    @Test
    void aTotalWithAnUnmarkedPartSaysSo() {
        assertEquals(
                new GradeRow("week-5", "3/5", "NOT FINAL (1 part still to be marked by hand)"),
                beforeMarking.get("proof"));
        assertContains("3 of 5 so far, with 2 still to be marked by hand", feedbackBeforeMarking);
    }

    @Test
    @Tag("browser")
    void aMarkTypedInJupyterLabOutlastsGradingAfresh() throws Exception {
        String port = "--port=" + Lab.freePort();
        try (Lab lab = Lab.start(
                        project.quickLauncher("mark", "marks", "--no-browser", port, "--expose-app-in-browser"));
                NotebookPage page =
                        NotebookPage.open(WebBrowser.chromium(), lab, "week-5/Part-2-why-it-is-whole.ipynb")) {
            assertThat(page.cell(1).locator("mjx-container mjx-msup")).isVisible();
            assertThat(page.cell(1).locator(".jp-RenderedMarkdown")).containsText("2∗3∗5 with a<\u2060b and b>c.");
            page.cell(2).locator(".cm-line").first().click();
            page.page().keyboard().type("1,5");
            page.cell(2).locator(".cm-line").last().click();
            page.page().keyboard().type("Why is it even?");
            page.reload();
            assertEquals(
                    List.of(),
                    page.requests().stream()
                            .filter(address -> !address.startsWith(lab.origin()))
                            .toList());
        }
        // Another answer to part 1 has the submission run again.
        Path handedIn = project.resolve("in/proof.ipynb");
        Homework.read(handedIn)
                .with(OwnMasters.TRIANGLE, "int myTriangle(int n) { return 10; }")
                .write(handedIn);
        GradeRow mark = grade().get("proof");
        assertEquals("2.5/5", mark.score());
        assertLacks("NOT FINAL", mark.note());
        assertContains("Why is it even?", Files.readString(project.resolve(FEEDBACK)));
    }
}

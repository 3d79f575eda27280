package gridwalk.system.homework;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static gridwalk.Fixtures.filesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.Homework;
import gridwalk.classroom.Teacher;
import gridwalk.system.Command;
import gridwalk.system.Lab;
import gridwalk.system.NotebookPage;
import gridwalk.system.OwnMasters;
import gridwalk.system.Project;
import gridwalk.system.WebBrowser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A teacher's own masters: one in plain words, one as the first release's guide had it, and four that are not sound. */
class OwnMastersIT {
    private static Project project;
    private static Path masters;
    private static String report;

    @BeforeAll
    static void setHomework(@TempDir Path scratch, @TempDir Path release) throws Exception {
        project = Project.copyTo(scratch.resolve("my project"), "src/homework/template");
        OwnMasters.writeFirstGuidesExample(release, project.resolve("src/homework/released.ipynb"));
        masters = scratch.resolve("my masters");
        OwnMasters.writeTemplate(
                masters.resolve("week-5.ipynb"),
                "int myTwice(int n) {\n// BEGIN SOLUTION\nreturn n + n;\n// END SOLUTION\n}",
                "// Visible check: 1 point\nmyTwice(2) == 4",
                "// Hidden check: 1 point\nmyTwice(0) == 0");
        OwnMasters.writeTemplate(masters.resolve("valued.ipynb"), "// Hidden check: 1 point\nmyTriangle(3)");
        OwnMasters.writeTemplate(masters.resolve("mistyped.ipynb"), "int given = \"one\";");
        OwnMasters.writeTemplate(masters.resolve("lax.ipynb"), "// Hidden check: 1 point\n1 < 2");
        OwnMasters.writeTemplate(masters.resolve("draft.ipynb"), "// Hidden check\nmyTriangle(1) == 1");
        report = launcher("homework", "out").run().exited(2).err();
    }

    private static Command launcher(String... arguments) throws Exception {
        return project.quickLauncher(arguments).with("GRIDWALK_MASTERS", masters);
    }

    @Test
    void aFaultNamesItsCellAndStopsOnlyItsOwnMaster() throws Exception {
        assertContains("draft.ipynb: cell 9 (\"// Hidden check\") does not say what it is worth", report);
        assertContains("lax.ipynb: cell 9 (\"// Hidden check: 1 point\") must fail on a blank copy", report);
        assertContains("valued.ipynb: cell 9 (\"// Hidden check: 1 point\") must end on a verdict", report);
        assertContains("mistyped.ipynb: cell 9 (\"int given = \"one\";\") must compile, but it does not", report);
        Path handouts = project.resolve("out/student");
        assertEquals(List.of(handouts.resolve("released.ipynb"), handouts.resolve("week-5.ipynb")), filesIn(handouts));
    }

    @Test
    void weakChecksAreWarnedOf() {
        assertContains("week-5: a blank copy scores 0, the solution 5; you mark 2 more by hand", report);

        assertContains("would earn full marks", report);
        assertContains("changed to: return n * n;", report);
    }

    @Test
    void theStudentsCopyHoldsNoSecret() throws Exception {
        String handout = Files.readString(project.resolve("out/student/week-5.ipynb"));
        assertContains("myTwice(2) == 4", handout);
        for (String secret : List.of("return n", "rangeClosed", "myTwice(0)", "is even")) {
            assertLacks(secret, handout);
        }
    }

    @Test
    void workIsGradedBesideABrokenMaster() throws Exception {
        Homework.read(project.resolve("out/student/week-5.ipynb"))
                .with(OwnMasters.TRIANGLE, "int myTriangle(int n) { return n * (n + 1) / 2; }")
                .write(project.resolve("in/a.ipynb"));
        String said = new Teacher(project.root(), masters, "1g", 30)
                .run(0, "grade", project.resolve("in"), project.resolve("marks"));
        assertContains("WARNING: left out " + masters.resolve("draft.ipynb"), said);
        assertContains("a.ipynb: 3 from the checks", said);
    }

    @Test
    @Tag("browser")
    void aNewMasterOpensFromTheTemplateAndRunsOutsideTheProject(@TempDir Path folder) throws Exception {
        String port = "--port=" + Lab.freePort();
        Command master = launcher("master", "week-6", "--no-browser", port, "--expose-app-in-browser")
                .with("GRIDWALK_MASTERS", folder);
        try (Lab lab = Lab.start(master);
                NotebookPage page = NotebookPage.open(WebBrowser.chromium(), lab, "week-6.ipynb")) {
            assertEquals(-1, Files.mismatch(OwnMasters.TEMPLATE, folder.resolve("week-6.ipynb")));
            page.runAll();
            assertThat(page.output(5)).containsText("✓ Right");
        }
    }
}

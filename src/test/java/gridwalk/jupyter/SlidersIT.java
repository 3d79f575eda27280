package gridwalk.jupyter;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sliders and the progress bar, in real JupyterLab. */
@Tag("browser")
class SlidersIT {
    private static final String DOUBLER = "Live.show(Live.slider(\"n\", 0, 100, 4), n -> \"twice is \" + twice(n))";
    private static final String TWICE = "int twice(int n) { return 2 * n; }";
    private static final LocatorAssertions.ContainsTextOptions VISIBLE =
            new LocatorAssertions.ContainsTextOptions().setUseInnerText(true);
    private static final AtomicInteger NOTEBOOKS = new AtomicInteger();

    private static Project project;
    private static Lab lab;
    private static Chromium browser;

    @BeforeAll
    static void start(@TempDir Path scratch) throws Exception {
        project = Project.copyTo(scratch);
        browser = new Chromium();
        lab = Lab.start(project);
    }

    @AfterAll
    static void stop() throws Exception {
        browser.close();
        lab.close();
    }

    /** Runs the set-up, then these two cells, and leaves a spare one at index 3. */
    private static NotebookPage run(String first, String second) throws Exception {
        String name = "sliders" + NOTEBOOKS.incrementAndGet() + ".ipynb";
        Notebook.of(Notebook.SET_UP, first, second, "0").write(project.resolve("notebooks/" + name));
        NotebookPage notebook = NotebookPage.open(browser, lab, name);
        notebook.runAll();
        return notebook;
    }

    private static void slideTo(Locator output, int value) {
        Locator readout = output.locator(".widget-readout");
        readout.fill(Integer.toString(value));
        readout.press("Enter");
    }

    @Test
    void aFastDragSkipsStaleValuesAndEndsOnTheLast() throws Exception {
        try (NotebookPage notebook = run(
                "var drawn = new CopyOnWriteArrayList<Integer>();",
                "Live.show(Live.slider(\"n\", 0, 100, 0), n -> { drawn.add(n);"
                        + " java.util.concurrent.locks.LockSupport.parkNanos(300_000_000); return \"at \" + n; })")) {
            Locator output = notebook.output(2);
            output.locator(".noUi-handle").hover();
            BoundingBox track = output.locator(".noUi-base").boundingBox();
            Page page = notebook.page();
            page.mouse().down();
            page.mouse().move(track.x + track.width + 20, track.y, new Mouse.MoveOptions().setSteps(100));
            page.mouse().up();
            assertThat(output).containsText("at 100", VISIBLE);
            notebook.editAndRun(3, "(drawn.size() < 80) + \" \" + drawn.get(drawn.size() - 1)");
            assertThat(notebook.output(3)).containsText("true 100");
        }
    }

    @Test
    void aFailingOrEndlessLambdaLeavesTheSlidersAndTheNotebookWorking() throws Exception {
        try (NotebookPage notebook = run(
                "int share(int n) { while (n == 7) Thread.onSpinWait(); return 12 / n; }",
                "Live.show(Live.slider(\"n\", 0, 9, 0), n -> \"share is \" + share(n))")) {
            Locator output = notebook.output(2);
            assertThat(output).containsText("Your code threw ArithmeticException: / by zero.", VISIBLE);
            slideTo(output, 7);
            assertThat(output).containsText("orking", VISIBLE);
            notebook.editAndRun(3, "6 * 7");
            assertThat(notebook.output(3)).containsText("42");
            slideTo(notebook.output(2), 3);
            assertThat(output).containsText("share is 4", VISIBLE);
            assertThat(output).not().containsText("orking", VISIBLE);
        }
    }

    @Test
    void slidersSurviveAReloadAndBecomeAStillAfterARestart() throws Exception {
        try (NotebookPage notebook = run(TWICE, DOUBLER)) {
            Page page = notebook.page();
            slideTo(notebook.output(2), 10);
            assertThat(notebook.output(2)).containsText("twice is 20", VISIBLE);
            assertThat(notebook.output(2)).not().containsText("Run the cell", VISIBLE);

            notebook.reload();
            assertThat(notebook.output(2)).containsText("twice is 20", VISIBLE);
            slideTo(notebook.output(2), 21);
            assertThat(notebook.output(2)).containsText("twice is 42", VISIBLE);

            page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()");
            assertIsAStill(notebook.output(2));
            notebook.reload();
            assertThat(notebook.output(2)).containsText("model not found"); // there, but hidden
            assertIsAStill(notebook.output(2));
        }
    }

    private static void assertIsAStill(Locator output) {
        assertThat(output).containsText("This is the picture for n = 4. Run the cell", VISIBLE);
        assertThat(output).containsText("twice is 8", VISIBLE);
        assertThat(output).not().containsText("model not found", VISIBLE);
        assertThat(output.locator(".noUi-handle")).isHidden();
    }

    @Test
    void runningACellAgainClosesItsOldWidgets() throws Exception {
        try (NotebookPage notebook = run(TWICE, DOUBLER)) {
            int before = openWidgets(notebook);
            notebook.editAndRun(2, DOUBLER.replace("4", "5"));
            assertThat(notebook.output(2)).containsText("twice is 10", VISIBLE);
            assertTrue(before > 0);
            assertEquals(before, openWidgets(notebook));
        }
    }

    private static int openWidgets(NotebookPage notebook) {
        return (Integer) notebook.page().evaluate("""
                jupyterapp.shell.currentWidget.sessionContext.session.kernel
                  .requestCommInfo({ target_name: "jupyter.widget" })
                  .then((reply) => Object.keys(reply.content.comms).length)""");
    }

    @Test
    void aMenuKeepsItsLabelsAsTextAndRedrawsAWorkingPlayer() throws Exception {
        try (NotebookPage notebook = run(
                "List<String> names = List.of(\"<b>x</b>\", \"abc\");",
                "Live.show(Live.menu(\"<i>name\", names), name -> Show.play(UniformStep.of(name.length(), 1, 1, 1, 0).fill()))")) {
            Locator live = notebook.output(2).locator(".gw-sliders");
            assertThat(live).containsText("<i>name");
            assertThat(live).containsText("<b>x</b>");
            live.locator(".widget-dropdown select").selectOption("abc");
            assertThat(live.locator(".gw-live[aria-label^='3×3']")).isVisible();
            live.getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName("Last"))
                    .click();
            assertThat(live.locator(".gw-heading")).containsText("Number 10");
        }
    }

    @Test
    void aLongJobShowsItsTimeLeftAndStopsOnInterrupt() throws Exception {
        try (NotebookPage notebook = run("1", "2")) {
            notebook.editAndRun(2, "while (true) Census.count(5);");
            assertThat(notebook.output(2)).containsText("s left");
            notebook.page()
                    .locator(".jp-NotebookPanel-toolbar [data-command='notebook:interrupt-kernel']")
                    .click();
            assertThat(notebook.output(2)).containsText("interrupted");
            notebook.editAndRun(3, """
                    Set<Thread> workers = new HashSet<>(Thread.getAllStackTraces().keySet());
                    workers.removeIf(thread -> !thread.getName().startsWith("gridwalk"));
                    for (Thread worker : workers) worker.join();
                    workers.stream().filter(Thread::isAlive).count() + " left running\"""");
            assertThat(notebook.output(3)).containsText("0 left running");
        }
    }
}

package gridwalk.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import gridwalk.Notebooks;
import gridwalk.system.Lab;
import gridwalk.system.NotebookPage;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Sliders and the progress bar, in real JupyterLab. The tests share one page and its kernel. */
@Tag("browser")
class SlidersIT {
    private static final String DOUBLER = "Live.show(Live.slider(\"n\", 0, 100, 4), n -> \"twice is \" + twice(n))";
    private static final String TWICE = "int twice(int n) { return 2 * n; }";
    private static final String WAITING = "Waiting for the running cell";
    private static final LocatorAssertions.ContainsTextOptions VISIBLE =
            new LocatorAssertions.ContainsTextOptions().setUseInnerText(true);

    private static final int DECLARATIONS = 1;
    private static final int SLIDERS = 2;
    private static final int OTHER = 3;

    private static NotebookPage notebook;

    @BeforeAll
    static void start() throws Exception {
        notebook = NotebookPage.openNew("sliders.ipynb", Notebooks.of(Notebooks.SET_UP, "1", "2", "3"));
        run(0, Notebooks.SET_UP);
    }

    @AfterAll
    static void stop() {
        notebook.close();
    }

    /** Replaces a cell's source and starts it. */
    private static void begin(int cell, String source) {
        notebook.page().evaluate("""
                ([index, source]) => {
                  const notebook = jupyterapp.shell.currentWidget.content;
                  notebook.model.cells.get(index).sharedModel.setSource(source);
                  notebook.activeCellIndex = index;
                  window.cellEnded = jupyterapp.commands.execute("notebook:run-cell");
                }""", List.of(cell, source));
    }

    /** Runs a cell to its end, and returns its output. */
    private static Locator run(int cell, String source) {
        begin(cell, source);
        notebook.page().waitForFunction("cellEnded.then(() => true)");
        return notebook.output(cell);
    }

    private static Locator show(String declarations, String sliders) {
        run(DECLARATIONS, declarations);
        return run(SLIDERS, sliders);
    }

    private static void slideTo(int value) {
        Locator readout = notebook.output(SLIDERS).locator(".widget-readout");
        readout.fill(Integer.toString(value));
        readout.press("Enter");
    }

    private static void assertShows(Locator output, String text) {
        assertThat(output).containsText(text, VISIBLE);
    }

    private static void assertLacks(Locator output, String text) {
        assertThat(output).not().containsText(text, VISIBLE);
    }

    @Test
    void aFastDragSkipsStaleValuesAndEndsOnTheLast() {
        Locator output = show(
                "var drawn = new CopyOnWriteArrayList<Integer>();",
                "Live.show(Live.slider(\"n\", 0, 100, 0), n -> { drawn.add(n);"
                        + " java.util.concurrent.locks.LockSupport.parkNanos(300_000_000); return \"at \" + n; })");
        output.locator(".noUi-handle").hover();
        BoundingBox track = output.locator(".noUi-base").boundingBox();
        Page page = notebook.page();
        page.mouse().down();
        page.mouse().move(track.x + track.width + 20, track.y, new Mouse.MoveOptions().setSteps(100));
        page.mouse().up();
        assertShows(output, "at 100");
        assertShows(run(OTHER, "(drawn.size() < 80) + \" \" + drawn.get(drawn.size() - 1)"), "true 100");
    }

    @Test
    void anEndlessLambdaIsStoppedByTheNextMoveOrByInterrupt() {
        Locator output = show("""
                var ended = new Semaphore(0);
                int spin(int n) { try { while (n == 7) {} return n; } finally { if (n == 7) ended.release(); } }""", "Live.show(Live.slider(\"n\", 0, 9, 0), n -> \"spun \" + spin(n))");
        slideTo(7);
        assertShows(output, "orking");
        slideTo(3);
        assertShows(output, "spun 3");
        assertShows(run(OTHER, "ended.tryAcquire(30, TimeUnit.SECONDS)"), "true");
        slideTo(7);
        assertShows(output, "orking");
        interrupt();
        assertShows(output, "Your code was interrupted.");
    }

    @Test
    void aCellThatPrintsForEverIsCutAndThePageCanInterruptIt() {
        begin(OTHER, "int i = 0; while (i < 10) System.out.println(\"i is \" + i);");
        assertThat(notebook.output(OTHER)).containsText("Output cut");
        interrupt();
        assertThat(notebook.output(OTHER)).containsText("Evaluation interrupted.");
        assertShows(run(OTHER, "i + 42"), "42");
    }

    private static void interrupt() {
        notebook.page()
                .locator(".jp-NotebookPanel-toolbar [data-command='notebook:interrupt-kernel']")
                .click();
    }

    /** The lambda waits inside the JDK, where nothing can stop it. */
    @Test
    void aFailingOrEndlessLambdaLeavesTheSlidersAndTheNotebookWorking() {
        Locator output = show("""
                var wayOut = new Semaphore(0);
                int share(int n) { if (n == 7) wayOut.acquireUninterruptibly(); return 12 / n; }""", "Live.show(Live.slider(\"n\", 0, 9, 0), n -> \"share is \" + share(n))");
        assertShows(output, "Your code threw ArithmeticException: / by zero.");
        slideTo(7);
        assertShows(output, "orking");
        assertShows(run(OTHER, "6 * 7"), "42");
        slideTo(3);
        assertShows(output, "share is 4");
        assertLacks(output, "orking");
    }

    @Test
    void aFailingPictureGivesAMessageAndTheSliderGoesOn() {
        Locator output = show("""
                record Faulty(int n) implements Picture {
                    public String html() { return n == 1 ? null : n == 2 ? html() : "sixth " + 6 / n; }
                    public String text() { return "faulty"; }
                }""", "Live.show(Live.slider(\"n\", 0, 9, 0), n -> new Faulty(n))");
        assertShows(output, "Your picture threw ArithmeticException: / by zero.");
        slideTo(1);
        assertShows(output, "Your picture's html() returned null");
        slideTo(2);
        assertShows(output, "Your picture overflowed the stack");
        slideTo(3);
        assertShows(output, "sixth 2");
    }

    @Test
    void whatALambdaPrintsBelongsToItsValue() {
        Locator output = show("""
                Object chatty(int n) {
                    System.out.println("out " + n);
                    System.err.println("err " + n);
                    Check.draw(() -> System.out.append("checked"));
                    System.out.println("end " + n);
                    return n == 1 ? null : "sixth " + 6 / n;
                }""", "Live.show(Live.slider(\"n\", 0, 9, 3), n -> chatty(n))");
        assertShows(output, "out 3 err 3 end 3 sixth 2");
        slideTo(0);
        assertShows(output, "out 0 err 0 end 0 Your code threw");
        assertLacks(output, "out 3");
        slideTo(1);
        assertShows(output, "out 1 err 1 end 1");
        assertLacks(output, "null");
    }

    @Test
    void aSliderAndTheCellsThatRunMeanwhileKeepTheirOwnText() {
        Locator output = show("""
                var turns = new Phaser(2);
                void takeTurn(String text) {
                    turns.arriveAndAwaitAdvance();
                    System.out.print(text);
                    turns.arriveAndAwaitAdvance();
                }""", """
                Live.show(Live.slider("n", 0, 1, 0), n -> {
                    for (int turn = 0; turn < 2 * n; turn++) takeTurn("slider" + turn);
                    return "done";
                })""");
        slideTo(1);
        assertShows(output, "orking");
        assertThat(run(OTHER, "takeTurn(\"cell\");")).hasText("cell");
        Locator verdict =
                run(OTHER, "Check.wrap((a, b, c) -> { takeTurn(\"check\"); turns.forceTermination(); return -1; })");
        assertShows(verdict, "It printed: check");
        assertLacks(verdict, "slider");
        assertThat(output.locator(".gw-sliders pre")).hasText("slider0slider1");
    }

    @Test
    void aThreadThatASliderLeavesBehindPrintsInNoCell() {
        show("var strays = new CopyOnWriteArrayList<Thread>();", """
                Live.show(Live.slider("n", 0, 1, 0), n -> strays.add(new Thread(() -> System.out.print("stray"))))""");
        assertThat(run(OTHER, "strays.get(0).start(); strays.get(0).join(); System.err.print(\"own\");"))
                .hasText("own");
    }

    @Test
    void aCellThatRedirectsTheStreamsDoesSoForItselfAlone() {
        run(DECLARATIONS, "var cellInput = System.in; System.setIn(null); System.setOut(null); System.setErr(null);");
        Locator output = run(OTHER, "System.out.print(\"out \"); System.err.print(System.in == cellInput);");
        assertShows(output, "out true");
    }

    @Test
    void aMoveWhileACellRunsIsMarkedAsWaitingAndCatchesUp() throws Exception {
        Locator output = run(SLIDERS, """
                Live.show(Live.slider("n", -5, 5000, 1), Live.menu("m", List.of("a", "b")), (n, m) -> "at " + m + n)""");
        Locator menu = output.locator("select");
        begin(OTHER, """
                System.out.println("busy");
                while (!java.nio.file.Files.exists(Path.of("go-on"))) Thread.sleep(20);""");
        try {
            assertShows(notebook.output(OTHER), "busy");
            slideTo(2000);
            assertShows(output, WAITING);
            slideTo(1);
            assertThat(output.locator(".gw-waiting")).hasCSS("display", "none");
            menu.selectOption("b");
            assertShows(output, WAITING);
            slideTo(-3);
            assertShows(output, "at a1");
        } finally {
            Files.createFile(Lab.shared().notebook("go-on"));
        }
        assertShows(output, "at b-3");
        assertThat(output.locator(".gw-waiting")).hasCSS("display", "none");
    }

    @Test
    void aBoardPlaysEveryClickEvenOfABusyKernelAndUndoes() throws Exception {
        Locator output = run(SLIDERS, """
                Live.board(new int[2][2], (board, cell) -> {
                    if (++board[cell.row()][cell.column()] > 2) throw new RuntimeException("<b>Twice is enough.");
                    return board;
                });""");
        Locator cells = output.locator(".gw-sliders .gw-game td");
        begin(OTHER, """
                System.out.println("busy");
                while (!java.nio.file.Files.exists(Path.of("play-on"))) Thread.sleep(20);""");
        try {
            assertShows(notebook.output(OTHER), "busy");
            List.of(1, 2, 1, 1).forEach(index -> cells.nth(index).click());
            assertShows(output, WAITING);
        } finally {
            Files.createFile(Lab.shared().notebook("play-on"));
        }
        assertShows(output, "✗ <b>Twice is enough.");
        assertThat(cells).hasText(new String[] {"0", "2", "1", "0"});
        output.getByText("Undo", new Locator.GetByTextOptions().setExact(true)).click();
        assertThat(cells).hasText(new String[] {"0", "1", "1", "0"});
        output.getByText("Restart", new Locator.GetByTextOptions().setExact(true))
                .click();
        List.of("ArrowDown", "ArrowRight", "Enter").forEach(output.locator(".gw-clicks input")::press);
        assertThat(cells).hasText(new String[] {"0", "0", "0", "1"});
    }

    @Test
    void aSliderRunsTheNewestCodeOrSaysWhyItCannot() {
        String slider = "Live.show(Live.slider(\"n\", 0, 9, 4), n -> \"outer is \" + outer(n))";
        Locator output = show("int outer(int n) { return inner(n); }", slider);
        assertShows(output, "outer cannot run, because Java finds no method inner(int).");
        run(OTHER, "int inner(int n) { return n + 1; }");
        slideTo(5);
        assertShows(output, "outer is 6");
        run(OTHER, "int inner(int n) { return IntStream.of(n).map(i -> 10 * i).sum(); }");
        slideTo(6);
        assertShows(output, "outer is 60");
        run(OTHER, "int inner(int n) { return n; }\nlong outer(int n) { return n; }");
        slideTo(7);
        assertShows(output, "This code uses an earlier outer");
    }

    @Test
    void longNamesAndNumbersAreShownWhole() {
        Locator output = run(SLIDERS, """
                Live.show(Live.slider("the number of rings round the centre", 0, 2_000_000_000, 1_999_999_999),
                          Live.menu("a long name ".repeat(20), List.of(1)), (n, m) -> n)""");
        Locator parts = output.locator(".gw-knobs, .gw-knobs :is(.widget-label, .widget-readout):visible");
        assertThat(parts).hasCount(4);
        assertEquals(List.of(), parts.evaluateAll("""
                (parts) => parts
                  .filter((part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight)
                  .map((part) => part.className)"""));
    }

    @Test
    void slidersSurviveAReloadAndBecomeAStillAfterARestart() {
        Locator output = show(TWICE, DOUBLER);
        slideTo(10);
        assertShows(output, "twice is 20");
        assertLacks(output, "Run the cell");

        notebook.reload();
        assertShows(notebook.output(SLIDERS), "twice is 20");
        slideTo(21);
        assertShows(output, "twice is 42");

        notebook.page().evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()");
        try {
            assertIsAStill(notebook.output(SLIDERS));
            notebook.reload();
            assertThat(notebook.output(SLIDERS)).containsText("model not found"); // It is there, but hidden.
            assertIsAStill(output);
        } finally {
            run(0, Notebooks.SET_UP);
        }
    }

    private static void assertIsAStill(Locator output) {
        assertShows(output, "This is the picture for n = 4. Run the cell");
        assertShows(output, "twice is 8");
        assertLacks(output, "model not found");
        assertThat(output.locator(".noUi-handle")).isHidden();
    }

    @Test
    void runningACellAgainClosesItsOldWidgets() {
        show(TWICE, DOUBLER);
        int before = openWidgets();
        assertShows(run(SLIDERS, DOUBLER.replace("4", "5")), "twice is 10");
        assertTrue(before > 0);
        assertEquals(before, openWidgets());
    }

    private static int openWidgets() {
        return (Integer) notebook.page().evaluate("""
                jupyterapp.shell.currentWidget.sessionContext.session.kernel
                  .requestCommInfo({ target_name: "jupyter.widget" })
                  .then((reply) => Object.keys(reply.content.comms).length)""");
    }

    @Test
    void aMenuKeepsItsLabelsAsTextAndRedrawsAWorkingPlayer() {
        Locator live = show(
                        "List<String> names = List.of(\"<b>x</b>\", \"abc\");",
                        "Live.show(Live.menu(\"<i>name\", names), name -> Show.play(UniformStep.of(name.length(), 1, 1, 1, 0).fill()))")
                .locator(".gw-sliders");
        assertThat(live).containsText("<i>name");
        assertThat(live).containsText("<b>x</b>");
        live.locator(".widget-dropdown select").selectOption("abc");
        assertThat(live.locator(".gw-live[aria-label^='3×3']")).isVisible();
        live.getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName("Last"))
                .click();
        assertThat(live.locator(".gw-heading")).containsText("Number 10");
    }

    /** The workers are counted while the job runs, so that finding none afterwards means something. */
    @Test
    void aLongJobShowsItsTimeLeftAndStopsOnInterrupt() {
        run(DECLARATIONS, """
                long workers() {
                    return Thread.getAllStackTraces().keySet().stream()
                            .filter(thread -> thread.getName().startsWith("gridwalk-worker")).count();
                }
                var leftRunning = new CompletableFuture<String>();
                new Thread(() -> {
                    while (workers() == 0) java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
                    System.out.println("The workers have started.");
                }).start();""");
        begin(
                SLIDERS,
                "try { while (true) Census.count(5); } finally { leftRunning.complete(\"\" + Thread.getAllStackTraces().keySet()); }");
        Locator output = notebook.output(SLIDERS);
        try {
            assertShows(output, "The workers have started.");
            assertShows(output, "s left");
        } finally {
            notebook.page()
                    .locator(".jp-NotebookPanel-toolbar [data-command='notebook:interrupt-kernel']")
                    .click();
        }
        assertThat(output).containsText("interrupted");
        assertShows(
                run(OTHER, "\"left running: \" + leftRunning.get(1, TimeUnit.MINUTES).contains(\"gridwalk-worker\")"),
                "left running: false");
    }
}

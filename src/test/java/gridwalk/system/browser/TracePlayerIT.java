package gridwalk.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import gridwalk.Notebooks;
import gridwalk.system.CellResult;
import gridwalk.system.NotebookPage;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A trace's player in JupyterLab, after its kernel has gone. */
@Tag("browser")
class TracePlayerIT {
    private static final String CODE = """
            int square(int n) {
                System.out.println("<b>" + n);
                return n * n;
            }
            int[][] table(int[] sides) {
                int[][] board = new int[2][2];
                List<Integer> seen = new ArrayList<>();
                for (int i = 0; i < 2; i++) {
                    board[i][i] = square(sides[i]);
                    seen.add(0, i);
                }
                return board;
            }""";

    private static final int TRACE = 2;
    private static final int VERDICT = 3;
    private static final int LONG_RUN = 4;
    private static final int COORDINATES = 5;

    private static NotebookPage notebook;

    private Locator player;

    @BeforeAll
    static void start() throws Exception {
        notebook = NotebookPage.openNew(
                "traces.ipynb",
                Notebooks.of(
                        Notebooks.SET_UP,
                        CODE,
                        "Trace.of(() -> table(new int[] {3, 5}))",
                        "Check.toSquare(items -> table(new int[] {items[0]}))",
                        "Trace.of(() -> {\n double[] total = {0};\n for (int i = 0; i < 700_000; i++) total[0] += i;\n return total;\n})",
                        "Trace.of(() -> {\n int[] xs = {-2, -1, 0}, marks = {-1, 0, 1};\n return xs[0] + marks[0];\n})"));
        notebook.runAll();
        CellResult.assertClean(notebook.results());
        notebook.page().evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()");
    }

    @AfterAll
    static void stop() {
        notebook.close();
    }

    @Test
    void aLineShowsWhatItReadsAndWritesAndWhatHasJustChanged() {
        use(TRACE);
        line(9).click();
        assertAt(9, "table");
        assertThat(cells("sides", ".gw-read")).hasText("3");
        assertThat(cells("board", ".gw-write")).hasText("0");
        assertThat(player.locator(".gw-changed")).hasText("i = 0");
        press("o");
        assertAt(10, "table");
        assertThat(cells("board", ".gw-fresh")).hasText("9");
        assertThat(player.locator(".gw-sentence")).hasText("square returned 9.");
    }

    @Test
    void itGoesIntoACallAndOutAndPrintsInTime() {
        use(TRACE);
        line(2).click();
        assertAt(2, "square");
        assertThat(player.locator(".gw-calls > div"))
                .hasText(new String[] {"square, line 2", "table, line 9", "lambda, line 1"});
        assertThat(player.locator(".gw-printed")).hasText("");
        press("ArrowRight");
        assertThat(player.locator(".gw-printed")).hasText("<b>3");
        player.getByText("table, line 9").click();
        assertThat(player.locator(".gw-plain")).containsText("i = 0");
        press("u");
        assertAt(10, "table");
    }

    @Test
    void goingBackUndoesEverything() {
        use(TRACE);
        line(12).click();
        assertThat(cells("seen", "")).hasText(new String[] {"1", "0"});
        cells("board", "").last().click();
        assertAt(9, "table");
        assertThat(player.locator(".gw-plain")).containsText("i = 1");
        assertThat(cells("board", "")).hasText(new String[] {"9", "0", "0", "0"});
        assertThat(cells("seen", "")).hasText("0");
        press("n");
        assertAt(10, "table");
        press("End");
        assertThat(cells("result", "")).hasText(new String[] {"9", "0", "0", "25"});
    }

    @Test
    void aVerdictOpensOnTheLineThatThrew() {
        player = notebook.output(VERDICT).locator(".gw-live");
        assertAt(9, "table");
        assertThat(player.locator(".gw-sentence")).containsText("It asked for sides[1]");
        player.locator(".gw-heading").click();
        press("Home");
        player.getByText("The fault").click();
        assertAt(9, "table");
    }

    @Test
    void aLongRunSaysWhereItSkips() {
        use(LONG_RUN);
        player.getByLabel("Position").fill("500000");
        assertThat(player.locator(".gw-status")).containsText("160,000 steps before this one were dropped.");
        press("End");
        assertThat(cells("result", "")).hasText(699_999L * 700_000 / 2 + ".0");
    }

    @Test
    void zeroAndMinusOneAreEmptyCellsOnlyWhereNothingIsLower() {
        use(COORDINATES);
        line(3).click();
        assertThat(cells("xs", "[style*=background]")).hasText(new String[] {"-2", "-1", "0"});
        assertThat(cells("marks", "[style*=background]")).hasText("1");
    }

    @Test
    void itIsWholeOnAProjector() {
        use(TRACE);
        line(10).click();
        player.evaluate("e => e.scrollIntoView({block: 'center'})");
        LocatorAssertions.IsInViewportOptions whole = new LocatorAssertions.IsInViewportOptions().setRatio(0.99);
        assertThat(player).isInViewport(whole);
        assertThat(line(10)).isInViewport(whole);
        assertThat(player.getByLabel("board")).isInViewport(whole);
    }

    private void use(int cell) {
        player = notebook.output(cell).locator(".gw-live");
        player.locator(".gw-heading").click();
        press("Home");
        if (cell == TRACE) {
            press("ArrowRight");
        }
    }

    private Locator line(int number) {
        return player.locator("[data-line='" + number + "']");
    }

    private Locator cells(String variable, String kind) {
        return player.locator("table[aria-label='" + variable + "'] td" + kind);
    }

    private void press(String key) {
        notebook.page().keyboard().press(key);
    }

    private void assertAt(int line, String method) {
        assertEquals(
                String.valueOf(line), player.locator(".gw-source .gw-current").getAttribute("data-line"));
        assertThat(player.locator(".gw-calls .gw-current")).hasText(method + ", line " + line);
    }
}

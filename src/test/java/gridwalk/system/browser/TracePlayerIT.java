package gridwalk.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import gridwalk.Notebooks;
import gridwalk.system.CellResult;
import gridwalk.system.NotebookPage;
import gridwalk.system.WebBrowser;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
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
    private static final int ALIASES = 6;
    private static final int REVERSAL = 7;
    private static final int RECURSION = 8;

    private static final List<String> OBJECTS = List.of("""
            %%trace
            int[] a = {1}, b = a, c = a.clone(), counts = new int[26], wide = new int[500];
            String s = "  *", t = s, u = new String(s);
            int[][] ragged = {{1}, {2, 3}}, shallow = ragged.clone();
            double zero = -0.0, large = 1e10;""", """
            class Node { int value; Node next; }
            Node list = null;
            for (int i = 3; i > 0; i--) { Node first = new Node(); first.value = i; first.next = list; list = first; }
            Trace.of(() -> {
                Node done = null, head = list;
                while (head != null) { Node rest = head.next; head.next = done; done = head; head = rest; }
                return done;
            })""", """
            int fact(int n) {
                return n == 1 ? 1 : n * fact(n - 1);
            }
            Trace.of(() -> fact(3))""");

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
                        "Trace.of(() -> {\n int[] xs = {-2, -1, 0}, marks = {-1, 0, 1};\n return xs[0] + marks[0];\n})",
                        OBJECTS.get(0),
                        OBJECTS.get(1),
                        OBJECTS.get(2)));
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
    }

    @Test
    void itGoesIntoACallAndOutAndPrintsInTime() {
        use(TRACE);
        line(2).click();
        assertAt(2, "square");
        assertThat(player.locator(".gw-calls > div"))
                .hasText(new String[] {"square(n = 3), line 2", "table(sides = [3, 5]), line 9", "lambda, line 1"});
        assertThat(player.locator(".gw-printed")).hasText("");
        press("ArrowRight");
        assertThat(player.locator(".gw-printed")).hasText("<b>3");
        player.getByText("]), line 9").click();
        assertThat(player.locator(".gw-plain")).containsText("i = 0");
        press("u");
        assertAt(9, "table");
        assertThat(player.locator(".gw-sentence")).hasText("square(3) returned 9, and line 9 goes on.");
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
        assertThat(cells("result", "")).hasText(String.valueOf(699_999.0 * 700_000 / 2));
    }

    @Test
    void zeroAndMinusOneAreEmptyCellsOnlyWhereNothingIsLower() {
        use(COORDINATES);
        line(3).click();
        assertThat(cells("xs", "[style*=background]")).hasText(new String[] {"-2", "-1", "0"});
        assertThat(cells("marks", "[style*=background]")).hasText("1");
    }

    @Test
    void anAliasHasAnArrowAndACopyACardOfItsOwn() {
        use(ALIASES);
        press("End");
        assertThat(cells("a and b", "")).hasText("1");
        assertThat(cells("c", "")).hasText("1");
        assertThat(cells("shallow", " .gw-dot")).hasCount(2);
        assertThat(cells("ragged", ".gw-cell")).hasText(new String[] {"1", "2", "3"});
        assertThat(player.getByLabel("ragged")).containsText("2 uneven rows");
        assertThat(player.locator(".gw-arrow")).hasCount(2 + 2 + 2);
        assertEquals("\"  *\"", player.getByLabel("s and t").innerText());
        assertEquals(
                List.of("u = \"  *\"", "zero = -0.0", "large = 1.0E10"),
                player.locator(".gw-variable").allInnerTexts());
    }

    @Test
    void everyItemCanBeReached() {
        use(ALIASES);
        press("End");
        assertThat(cells("counts", "")).hasCount(26);
        player.getByLabel("wide").locator("input").press("End");
        assertThat(player.getByLabel("wide").locator("th").last()).hasText("499");
    }

    @Test
    void theNodesOfAListStayWhereTheyAreWhileItIsReversed() {
        use(REVERSAL);
        Locator nodes = player.locator(".gw-nodes > .gw-place");
        String places =
                "all => all.map(each => each.innerText.match(/\\d/) + ' ' + each.style.left + ' ' + each.style.top)";
        press("ArrowRight");
        Object before = nodes.evaluateAll(places);
        assertTrue(before.toString().matches("\\[1 0px 0px, 2 \\S+ 0px, 3 \\S+ 0px]"), before.toString());
        press("End");
        assertEquals(before, nodes.evaluateAll(places));
        assertThat(nodes.first()).containsText("null");
    }

    @Test
    void aRecursionComesBackAndItsTreeGrows() {
        use(RECURSION);
        press("ArrowRight");
        assertThat(player.locator(".gw-tree span:visible")).hasCount(1);
        List<String> sentences = new ArrayList<>();
        for (int presses = 0; presses < 5; presses++) {
            press("ArrowRight");
            sentences.add(player.locator(".gw-sentence").innerText().replaceFirst(",.*", ""));
        }
        assertEquals(List.of("", "", "fact(1) returned 1", "fact(2) returned 2", "fact(3) returned 6"), sentences);
        assertThat(player.locator(".gw-tree b:visible")).hasText(new String[] {"6", "2", "1"});
    }

    @Test
    void itStartsWhereItsScriptRunsOutsideItsOutput() throws Exception {
        try (Page page = WebBrowser.chromium().newPage()) {
            page.evaluate("""
                    (output) => {
                      document.body.innerHTML = output;
                      const { text } = document.querySelector("script");
                      document.head.append(Object.assign(document.createElement("script"), { text }));
                    }""", notebook.results().get(RECURSION).html());
            assertThat(page.locator(".gw-heading")).hasText("Step 1 of 4.");
        }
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
        return player.locator(".gw-card[aria-label='" + variable + "'] td" + kind);
    }

    private void press(String key) {
        notebook.page().keyboard().press(key);
    }

    private void assertAt(int line, String method) {
        assertEquals(
                String.valueOf(line), player.locator(".gw-source .gw-current").getAttribute("data-line"));
        assertThat(player.locator(".gw-calls .gw-current")).hasText(Pattern.compile(method + "\\(.*\\), line " + line));
    }
}

package gridwalk.jupyter;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The step player, worked with mouse and keyboard inside JupyterLab. */
@Tag("browser")
class PlayerIT {
    private static final int SQUARE = 1;
    private static final int KNIGHT = 2;
    private static final int MAGIC = 3;

    private static Lab lab;
    private static Chromium browser;
    private static NotebookPage notebook;

    private Locator player;

    @BeforeAll
    static void start(@TempDir Path scratch) throws Exception {
        Project project = Project.copyTo(scratch);
        Notebook.of(
                        Notebook.SET_UP,
                        "Show.play(UniformStep.of(5, 1, 1, 1, 0).fill())",
                        "Show.play(Walker.knight().walk())",
                        "Show.play(MagicSearch.after(2, 1, 4, 3, 6, 5, 8, 7, 9))",
                        "1 + 1")
                .write(project.resolve("notebooks/players.ipynb"));
        browser = new Chromium();
        lab = Lab.start(project);
        notebook = NotebookPage.open(browser, lab, "players.ipynb");
        notebook.runAll();
    }

    @AfterAll
    static void stop() throws Exception {
        browser.close();
        lab.close();
    }

    @Test
    void buttonsStepAndStopAtTheEnds() {
        use(SQUARE);
        click("Back", 0);
        click("Next", 1);
        click("Back", 0);
        click("Last", 25);
        click("Next", 25);
        assertThat(player.locator(".gw-board")).containsText("25");
        click("First", 0);
        assertThat(player.locator(".gw-board")).not().containsText("25");
    }

    @Test
    void nextEventGoesToACollisionAndSaysWhy() {
        use(SQUARE);
        click("Next event", 5);
        assertThat(player.locator(".gw-sentence")).containsText("already holds 1");
        click("Next event", 10);
    }

    @Test
    void nextEventGoesToAMagicSquare() {
        use(MAGIC);
        button("Next event").click();
        assertThat(player.locator(".gw-heading")).containsText(Pattern.compile("— .*[Mm]agic"));
    }

    @Test
    void scrubbingFollowsTheKnightToItsTrap() {
        use(KNIGHT);
        scrub().click();
        assertNotEquals("0", scrub().inputValue());
        scrub().fill("2015");
        assertThat(player.locator(".gw-board")).containsText("2084");
        assertThat(player.locator(".gw-heading")).containsText(Pattern.compile("[Tt]rap"));
        assertThat(player.locator(".gw-map path").first()).isAttached();
    }

    @Test
    void speedSetsHowFarPlayGetsAndPauseHoldsIt() {
        use(KNIGHT);
        // The page's timer is turned by hand, so that no real time is measured.
        player.evaluate("""
                () => {
                  const { setInterval, clearInterval } = window;
                  let timer = null;
                  window.setInterval = (tick, period) => (timer = { tick, period });
                  window.clearInterval = (id) => (id === timer ? (timer = null) : clearInterval(id));
                  window.passSecond = () => { for (let t = 0; timer && t < 1000; t += timer.period) timer.tick(); };
                  window.restoreTimers = () => Object.assign(window, { setInterval, clearInterval });
                }""");
        try {
            speed().selectOption("5");
            click("Play", 0);
            passSecond(5);
            speed().selectOption("100");
            passSecond(105);
            click("Pause", 105);
            passSecond(105);
        } finally {
            player.evaluate("() => { restoreTimers(); }");
        }
    }

    @Test
    void playingNeedsNeitherKernelNorNetwork() {
        use(SQUARE);
        assertFalse(notebook.kernelMessages().isEmpty());
        notebook.kernelMessages().clear();
        notebook.requests().clear();
        speed().selectOption("20");
        button("Play").click();
        assertThat(scrub()).hasValue("25");
        assertThat(button("Play")).isVisible();
        assertEquals(List.of(), notebook.kernelMessages());
        // JupyterLab polls its own API whatever a page shows.
        notebook.requests().removeIf(url -> url.matches(lab.origin() + "(/lab)?/api/.*"));
        assertEquals(List.of(), notebook.requests());
    }

    @Test
    void keysWorkThePlayerAndLeaveTheNotebookAlone() {
        use(SQUARE);
        player.locator(".gw-board").click();
        press("ArrowRight", 1);
        press("ArrowRight", 2);
        press("ArrowLeft", 1);
        press("n", 5);
        press("End", 25);
        press("Home", 0);
        speed().selectOption("1");
        notebook.page().keyboard().press("Space");
        assertThat(button("Pause")).isVisible();
        notebook.page().keyboard().press("Space");
        assertThat(button("Play")).isVisible();
        assertEquals(SQUARE, notebook.activeCell());
    }

    @Test
    void keysStillWorkAfterAButtonOrTheScrubBar() {
        use(SQUARE);
        click("Next", 1);
        press("ArrowRight", 2);
        scrub().click();
        press("Home", 0);
        press("ArrowRight", 1);
    }

    @Test
    void shiftEnterStillRunsTheCell() {
        use(SQUARE);
        player.locator(".gw-board").click();
        press("End", 25);
        notebook.page().keyboard().press("Shift+Enter");
        assertThat(scrub()).hasValue("0");
        assertEquals(KNIGHT, notebook.activeCell());
    }

    private void use(int cell) {
        player = notebook.output(cell).locator(".gw-live");
        click("First", 0);
    }

    private Locator button(String name) {
        return player.getByRole(
                AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name).setExact(true));
    }

    private Locator scrub() {
        return player.getByLabel("Position");
    }

    private Locator speed() {
        return player.getByLabel("Speed");
    }

    private void click(String name, int expectedFrame) {
        button(name).click();
        assertEquals(String.valueOf(expectedFrame), scrub().inputValue(), name);
    }

    private void press(String key, int expectedFrame) {
        int active = notebook.activeCell();
        notebook.page().keyboard().press(key);
        assertEquals(String.valueOf(expectedFrame), scrub().inputValue(), key);
        assertEquals(active, notebook.activeCell(), key);
    }

    private void passSecond(int expectedFrame) {
        player.evaluate("() => passSecond()");
        assertEquals(String.valueOf(expectedFrame), scrub().inputValue());
    }
}

package gridwalk.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import gridwalk.Notebooks;
import gridwalk.system.Lab;
import gridwalk.system.NotebookPage;
import gridwalk.system.WebBrowser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A player, a trace, a slider and the slides, in Firefox. The other tests go through each in Chromium. */
@Tag("firefox")
class FirefoxIT {

    private static WebBrowser browser;
    private static NotebookPage notebook;

    @BeforeAll
    static void start() throws Exception {

        Notebooks.write(
                Lab.shared().notebook("firefox.ipynb"),
                Notebooks.SET_UP,
                "Show.play(Walker.knight().walk())",
                "int sum(int n) {\n int total = 0;\n for (int i = 1; i <= n; i++) total += i;\n return total;\n}"
                        + "\nTrace.of(() -> sum(100))",
                "Live.show(Live.slider(\"n\", 0, 100, 4), n -> \"twice is \" + 2 * n)");

        browser = WebBrowser.firefox();
        notebook = NotebookPage.open(browser, Lab.shared(), "firefox.ipynb");
        notebook.runAll();
    }

    @AfterAll
    static void stop() throws Exception {
        notebook.close();
        browser.close();
    }

    @Test
    void aPlayerPlays() {
        Locator player = notebook.output(1).locator(".gw-live");
        player.locator("button:text-is('Play')").click();
        assertThat(player).not().containsText("Square 1 of");
        player.locator("button:text-is('Last')").click();
        assertThat(player).containsText("2084");
    }

    @Test
    void aTraceSteps() {
        Locator trace = notebook.output(2).locator(".gw-live");
        trace.locator("button:text-is('Next')").click();
        assertThat(trace).containsText("n = 100");
        trace.locator("button:text-is('Last')").click();
        assertThat(trace).containsText("5050");
    }

    @Test
    void aSliderRedrawsOnASlide() {
        Locator output = notebook.output(3);
        notebook.cell(3).locator(".cm-content").click();
        notebook.page().keyboard().press("Alt+r");
        assertThat(notebook.page().locator(".gw-slide-bar")).isVisible();
        output.locator(".noUi-handle").press("ArrowRight");
        assertThat(output).containsText("twice is 10");
        notebook.page().locator(".gw-slide-bar").getByText("Leave").click();
    }
}

package gridwalk.system;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** A browser that the launcher found. Tests that use one are tagged "browser", or "firefox". */
public final class WebBrowser implements AutoCloseable {
    private static final double PATIENCE_MILLIS = 60_000;

    /** Few scripts run for long enough to repay V8's optimising compiler, or the collections of a small heap. */
    private static final List<String> CHEAP_SCRIPTS =
            List.of("--js-flags=--no-turbofan --min-semi-space-size=64 --initial-old-space-size=512");

    private final Playwright playwright = Playwright.create();

    /** The pages are tabs of one window, so JupyterLab's scripts are fetched and compiled once. */
    private final BrowserContext window;

    /** Playwright serves one thread at a time, so the test classes that run on a thread share that thread's browser. */
    private static final ThreadLocal<WebBrowser> CHROMIUM =
            ThreadLocal.withInitial(() -> Shared.untilExit(() -> new WebBrowser(playwright -> playwright
                            .chromium()
                            .launch(programIn("GRIDWALK_BROWSER").setArgs(CHEAP_SCRIPTS))))
                    .get());

    /** Returns the shared Chromium. Close the pages that you open in it, and not the browser. */
    public static WebBrowser chromium() {
        return CHROMIUM.get();
    }

    /** The channel has Playwright drive a stock Firefox, and not a build of its own. */
    public static WebBrowser firefox() {
        return new WebBrowser(playwright ->
                playwright.firefox().launch(programIn("GRIDWALK_FIREFOX").setChannel("moz-firefox")));
    }

    private static BrowserType.LaunchOptions programIn(String variable) {
        return new BrowserType.LaunchOptions().setExecutablePath(Path.of(System.getenv(variable)));
    }

    private WebBrowser(Function<Playwright, Browser> launch) {
        window = launch.apply(playwright).newContext(new Browser.NewContextOptions().setViewportSize(1280, 720));
        window.newPage(); // A window closes with its last tab, and is costly to open again.
    }

    /** Opens an empty page the size of a projector's. */
    public Page newPage() {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        Page page = window.newPage();
        page.setDefaultTimeout(PATIENCE_MILLIS);
        return page;
    }

    @Override
    public void close() {
        playwright.close();
    }
}

package gridwalk.system;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.WaitForSelectorState;
import gridwalk.Notebooks;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * A notebook open in JupyterLab.
 *
 * @param requests the address of every request that the page has made
 * @param kernelMessages every message that the page has sent to a kernel
 * @param isShared whether the page stays open for the next test
 */
public record NotebookPage(Page page, List<String> requests, List<String> kernelMessages, boolean isShared)
        implements AutoCloseable {
    private static final String PANEL = "window.jupyterapp?.shell.currentWidget";
    private static final String CLOSE_TABS = "for (const tab of [...jupyterapp.shell.widgets('main')]) tab.dispose();";

    /** JupyterLab takes seconds to load, so the test classes that run on a thread share one page of it. */
    private static final ThreadLocal<NotebookPage> SHARED = ThreadLocal.withInitial(() -> {
        NotebookPage opened = visit(WebBrowser.chromium(), Lab.shared(), "");
        opened.page.waitForFunction("window.jupyterapp?.restored.then(() => true)");
        opened.awaitSplashGone();
        return opened;
    });

    /** Opens a file of the notebooks folder in a page of its own, and waits for its kernel. */
    public static NotebookPage open(WebBrowser browser, Lab lab, String name) {
        NotebookPage opened = visit(browser, lab, "/tree/" + name);
        opened.awaitKernel();
        return opened;
    }

    /** Saves these cells in the shared JupyterLab, and opens them in the shared page. */
    public static NotebookPage openNew(String name, Notebook notebook) throws IOException {
        Notebooks.write(notebook, Lab.shared().notebook(name));
        NotebookPage opened = openEmpty();
        opened.show(name, true);
        opened.awaitKernel();
        return opened;
    }

    /** Returns the shared page with no notebook, for {@link #showWithoutKernel}. */
    public static NotebookPage openEmpty() {
        NotebookPage shared = SHARED.get();
        shared.page.bringToFront();
        return new NotebookPage(shared.page, shared.requests, shared.kernelMessages, true);
    }

    /** Puts a notebook in place of the open one, with its stored outputs alone. */
    public void showWithoutKernel(String name) {
        show(name, false);
    }

    private void show(String name, boolean hasKernel) {
        page.evaluate(CLOSE_TABS);
        page.evaluate("""
                async ([path, hasKernel]) => {
                  const kernelPreference = { shouldStart: hasKernel, canStart: hasKernel };
                  const panel = await jupyterapp.commands.execute("docmanager:open", { path, kernelPreference });
                  await panel.revealed;
                  jupyterapp.shell.activateById(panel.id);
                }""", List.of(name, hasKernel));
        page.waitForFunction("name => " + PANEL + "?.context?.path === name", name);
    }

    private static NotebookPage visit(WebBrowser browser, Lab lab, String path) {
        NotebookPage opened = new NotebookPage(browser.newPage(), new ArrayList<>(), new ArrayList<>(), false);
        Page page = opened.page();
        page.onRequest(request -> opened.requests().add(request.url()));
        page.onWebSocket(socket -> {
            if (socket.url().contains("/api/kernels/")) {
                socket.onFrameSent(frame -> opened.kernelMessages().add(frame.text()));
            }
        });
        // A new workspace, or the tabs of the last page would come back.
        page.navigate(lab.url("/lab/workspaces/" + UUID.randomUUID() + path));
        return opened;
    }

    public void reload() {
        page.evaluate("jupyterapp.commands.execute('docmanager:save')");
        page.reload();
        awaitKernel();
    }

    public void awaitKernel() {
        page.waitForFunction(PANEL + "?.sessionContext?.session?.kernel?.status === 'idle'");
        awaitSplashGone();
    }

    private void awaitSplashGone() {
        page.locator("#jupyterlab-splash")
                .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
    }

    /** Scrolls to a cell, counting markdown cells too. */
    public Locator cell(int index) {
        page.evaluate("index => " + PANEL + ".content.scrollToItem(index)", index);
        return page.locator(".jp-Notebook .jp-Cell[data-windowed-list-index='" + index + "']");
    }

    public Locator output(int index) {
        return cell(index).locator(".jp-Cell-outputArea");
    }

    public int activeCell() {
        return (Integer) page.evaluate(PANEL + ".content.activeCellIndex");
    }

    /** Replaces a cell's source, and presses Shift+Enter. */
    public void editAndRun(int index, String source) {
        cell(index).locator(".cm-content").click();
        page.keyboard().press("ControlOrMeta+a");
        page.keyboard().insertText(source);
        page.keyboard().press("Shift+Enter");
    }

    /** Chooses Run All Cells, and waits until each has been answered. */
    public void runAll() {
        page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')");
        page.getByRole(
                        AriaRole.MENUITEM,
                        new Page.GetByRoleOptions().setName("Run").setExact(true))
                .click();
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click();
        page.waitForFunction("""
                () => {
                  const cells = [...jupyterapp.shell.currentWidget.model.cells].filter((cell) => cell.type === "code");
                  const threw = (cell) => cell.outputs.toJSON().some((output) => output.output_type === "error");
                  return cells.some(threw) || cells.every((cell) => cell.executionCount && cell.executionState === "idle");
                }""");
    }

    /** Asserts that the page has asked nothing of any server but this one. */
    public void assertOffline(Lab lab) {
        assertFalse(requests.isEmpty());
        requests.forEach(url -> assertTrue(url.startsWith(lab.origin()) || url.startsWith("blob:"), url));
    }

    /** Returns what each code cell now shows. */
    public List<CellResult> results() throws Refusal {
        return CellResult.allIn(Notebook.parse((String) page.evaluate("JSON.stringify(" + PANEL + ".model.toJSON())")));
    }

    @Override
    public void close() {
        page.evaluate(PANEL + "?.sessionContext?.shutdown()");
        if (isShared) {
            page.evaluate(CLOSE_TABS);
        } else {
            page.close();
        }
    }
}

package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * A notebook open in JupyterLab, with a kernel of its own.
 *
 * @param requests the address of every request that the page has made
 * @param kernelMessages every message that the page has sent to a kernel
 */
record NotebookPage(Page page, List<String> requests, List<String> kernelMessages) implements AutoCloseable {
    private static final String PANEL = "window.jupyterapp?.shell.currentWidget";

    /** Opens a file of the notebooks folder, and waits for its kernel. */
    static NotebookPage open(WebBrowser browser, Lab lab, String name) {
        NotebookPage opened = new NotebookPage(browser.newPage(), new ArrayList<>(), new ArrayList<>());
        Page page = opened.page();
        page.onRequest(request -> opened.requests().add(request.url()));
        page.onWebSocket(socket -> {
            if (socket.url().contains("/api/kernels/")) {
                socket.onFrameSent(frame -> opened.kernelMessages().add(frame.text()));
            }
        });
        // A new workspace, or the tabs of the last page would come back.
        page.navigate(lab.url("/lab/workspaces/" + UUID.randomUUID() + "/tree/" + name));
        opened.awaitKernel();
        return opened;
    }

    void reload() {
        page.evaluate("jupyterapp.commands.execute('docmanager:save')");
        page.reload();
        awaitKernel();
    }

    private void awaitKernel() {
        page.waitForFunction(PANEL + "?.sessionContext?.session?.kernel?.status === 'idle'");
        page.locator("#jupyterlab-splash")
                .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
    }

    /** Scrolls to a cell, counting markdown cells too. */
    Locator cell(int index) {
        page.evaluate("index => " + PANEL + ".content.scrollToItem(index)", index);
        return page.locator(".jp-Notebook .jp-Cell[data-windowed-list-index='" + index + "']");
    }

    Locator output(int index) {
        return cell(index).locator(".jp-Cell-outputArea");
    }

    int activeCell() {
        return (Integer) page.evaluate(PANEL + ".content.activeCellIndex");
    }

    /** Replaces a cell's source, and presses Shift+Enter. */
    void editAndRun(int index, String source) {
        cell(index).locator(".cm-content").click();
        page.keyboard().press("ControlOrMeta+a");
        page.keyboard().insertText(source);
        page.keyboard().press("Shift+Enter");
    }

    /** Chooses Run All Cells, and waits until each has been answered. */
    void runAll() {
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
    void assertOffline(Lab lab) {
        assertFalse(requests.isEmpty());
        requests.forEach(url -> assertTrue(url.startsWith(lab.origin()) || url.startsWith("blob:"), url));
    }

    /** Returns the notebook as the page now holds it. */
    Notebook contents() {
        return Notebook.parse((String) page.evaluate("JSON.stringify(" + PANEL + ".model.toJSON())"));
    }

    @Override
    public void close() {
        page.evaluate(PANEL + ".sessionContext.shutdown()");
        page.close();
    }
}

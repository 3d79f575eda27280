package gridwalk.jupyter;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.microsoft.playwright.Locator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lessons in JupyterLab: opened, run and edited. */
@Tag("browser")
class BrowserIT {
    private static final String SHIPPED = "01-square-construction.ipynb";
    private static final String CHANGED = "03-trapped-knight.ipynb";

    private static Lab lab;
    private static WebBrowser browser;

    @BeforeAll
    static void start(@TempDir Path scratch) throws Exception {
        Project project = Project.copyTo(scratch);
        Path changed = project.resolve("notebooks/" + CHANGED);
        Files.writeString(changed, Files.readString(changed).replaceFirst("\"# ", "\"# Changed: "));
        browser = WebBrowser.chromium();
        lab = Lab.start(project);
    }

    @AfterAll
    static void stop() throws Exception {
        browser.close();
        lab.close();
    }

    @Test
    void aShippedLessonOpensWithLivePlayers() throws Exception {
        try (NotebookPage page = NotebookPage.open(browser, lab, SHIPPED)) {
            for (int index : players(SHIPPED)) {
                assertThat(page.output(index).locator(".gw-live")).isVisible();
                assertThat(page.output(index).locator(".gw-still")).isHidden();
            }
        }
    }

    @Test
    void aChangedLessonOpensWithCompleteStillPictures() throws Exception {
        try (NotebookPage page = NotebookPage.open(browser, lab, CHANGED)) {
            for (int index : players(CHANGED)) {
                Locator output = page.output(index);
                String stored = Notebook.lesson(CHANGED).cell(index).html();
                assertThat(output).containsText("This is a still picture");
                assertThat(output.locator("script, button")).hasCount(0);
                assertThat(output.locator("table, img, pre").first()).isVisible();
                assertThat(output.locator("td")).hasCount(stored.split("<td", -1).length - 1);
                assertThat(output.locator("img[src^='data:']")).hasCount(stored.split("<img", -1).length - 1);
            }
        }
    }

    @Test
    void aLessonRunsAndAnEditedCellRunsAgain() throws Exception {
        String name = "00-start-here.ipynb";
        try (NotebookPage page = NotebookPage.open(browser, lab, name)) {
            page.runAll();
            assertEquals(texts(Notebook.lesson(name)), texts(page.contents().assertClean()));

            int exercise = indexes(name, cell -> cell.hasTag("exercise")).get(0);
            page.editAndRun(exercise, "Check.wrap((position, step, n) -> position + step)");
            assertThat(page.output(exercise)).containsText("✗ Not right yet");
            page.editAndRun(exercise, "Check.wrap((position, step, n) -> Math.floorMod(position + step, n))");
            assertThat(page.output(exercise)).containsText("✓ Right");

            page.assertOffline(lab);
        }
    }

    private static List<String> texts(Notebook notebook) {
        return notebook.codeCells().stream().map(NotebookCell::text).toList();
    }

    private static List<Integer> players(String lesson) throws Exception {
        return indexes(lesson, cell -> cell.isCode() && cell.html().contains("gw-player"));
    }

    private static List<Integer> indexes(String lesson, Predicate<NotebookCell> wanted) throws Exception {
        List<NotebookCell> cells = Notebook.lesson(lesson).cells();
        List<Integer> found = IntStream.range(0, cells.size())
                .filter(i -> wanted.test(cells.get(i)))
                .boxed()
                .toList();
        assertFalse(found.isEmpty(), "no such cell in " + lesson);
        return found;
    }
}

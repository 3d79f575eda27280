package gridwalk.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import gridwalk.Lesson;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.system.CellResult;
import gridwalk.system.Lab;
import gridwalk.system.NotebookPage;
import gridwalk.system.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Lessons in JupyterLab: opened, run and edited. */
@Tag("browser")
class BrowserIT {
    private static final String SHIPPED = "01-square-construction.ipynb";
    private static final String CHANGED = "changed.ipynb";

    @Test
    void aShippedLessonOpensWithLivePlayers() throws Exception {
        try (NotebookPage page = NotebookPage.openEmpty()) {
            page.showWithoutKernel(SHIPPED);
            for (int index : players(SHIPPED)) {
                assertThat(page.output(index).locator(".gw-live")).isVisible();
                assertThat(page.output(index).locator(".gw-still")).isHidden();
            }
        }
    }

    @Test
    void aChangedLessonOpensWithCompleteStillPictures() throws Exception {
        String original = "03-trapped-knight.ipynb";
        Files.writeString(
                Lab.shared().notebook(CHANGED),
                Files.readString(Lesson.SHIPPED.resolve(original)).replaceFirst("\"# ", "\"# Changed: "));
        try (NotebookPage page = NotebookPage.openEmpty()) {
            page.showWithoutKernel(CHANGED);
            for (int index : players(original)) {
                Locator output = page.output(index);
                String stored = CellResult.storedIn(
                                Lesson.named(original).notebook().cells().get(index))
                        .html();
                assertThat(output).containsText("This is a still picture");
                assertThat(output.locator("script, button")).hasCount(0);
                output.locator("summary").all().forEach(Locator::click);
                assertThat(output.locator("table, img, pre").first()).isVisible();
                assertThat(output.locator("td")).hasCount(stored.split("<td", -1).length - 1);
                assertThat(output.locator("img[src^='data:']")).hasCount(stored.split("<img", -1).length - 1);
            }
        }
    }

    @Test
    void aLessonRunsAndAnEditedCellRunsAgain() throws Exception {
        String name = "00-start-here.ipynb";
        try (NotebookPage page =
                NotebookPage.openNew("edited.ipynb", Lesson.named(name).notebook())) {
            page.runAll();
            assertEquals(
                    texts(CellResult.allIn(Lesson.named(name).notebook())),
                    texts(CellResult.assertClean(page.results())));

            int exercise = indexes(name, Lesson::isExercise).get(0);
            page.editAndRun(exercise, "Check.wrap((position, step, n) -> position + step)");
            assertThat(page.output(exercise)).containsText("✗ Not right yet");
            page.editAndRun(exercise, "Check.wrap((position, step, n) -> Math.floorMod(position + step, n))");
            assertThat(page.output(exercise)).containsText("✓ Right");

            page.assertOffline(Lab.shared());
        }
    }

    @Test
    void aNewNotebookInASubfolderIsJavaAndIsSetUp() throws Exception {
        Files.createDirectory(Lab.shared().notebook("week 1"));
        try (NotebookPage notebook = NotebookPage.openEmpty()) {
            Page page = notebook.page();
            page.evaluate("jupyterapp.commands.execute('launcher:create', { cwd: 'week 1' }).then(() => {})");
            Locator cards = page.locator(".jp-LauncherCard[data-category='Notebook']:visible");
            assertThat(cards).hasText(Pattern.compile("^\\W*J?Java$"));
            cards.click();
            assertThat(notebook.page().locator(".jp-Notebook .cm-content").first())
                    .hasText("%load ../../lib/setup.jsh");
            notebook.awaitKernel();
            notebook.editAndRun(0, "%load ../lib/setup.jsh"); // The path that a lesson has works here too.
            notebook.editAndRun(1, "Magic.constant(3)");
            assertThat(notebook.output(1)).containsText("15");

            notebook.cell(2).locator(".cm-content").click();
            page.keyboard().insertText("Magic.square(");
            page.keyboard().press("Shift+Tab");
            assertThat(page.locator(".jp-Tooltip")).containsText("square(int n) Returns a magic square of order n");

            assertEquals(Lab.shared().notebook("").toRealPath(), pathInANewTerminal(page, "$PWD"));
            assertTrue(pathInANewTerminal(page, "$(command -v javac)").startsWith(Project.environment()));
        }
    }

    private static Path pathInANewTerminal(Page page, String words) {
        return Path.of((String) page.evaluate("""
        async (words) => {
          const terminal = await jupyterapp.serviceManager.terminals.startNew();
          terminal.send({ type: "stdin", content: ["echo \\"<" + words + ">\\"\\r"] });
          let screen = "";
          const folder = await new Promise((resolve) => terminal.messageReceived.connect((_, message) => {
            screen += message.content;
            const found = screen.match(/<(\\/.*)>/);
            if (found) resolve(found[1]);
          }));
          await terminal.shutdown();
          return folder;
        }""", words));
    }

    private static List<String> texts(List<CellResult> results) {
        return results.stream().map(CellResult::text).toList();
    }

    private static List<Integer> players(String lesson) throws Exception {
        return indexes(lesson, cell -> CellResult.storedIn(cell).html().contains("gw-player"));
    }

    private static List<Integer> indexes(String lesson, Predicate<NotebookCell> wanted) throws Exception {
        List<NotebookCell> cells = Lesson.named(lesson).notebook().cells();
        List<Integer> found = IntStream.range(0, cells.size())
                .filter(i -> wanted.test(cells.get(i)))
                .boxed()
                .toList();
        assertFalse(found.isEmpty(), "no such cell in " + lesson);
        return found;
    }
}

package gridwalk.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static gridwalk.Fixtures.filesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import gridwalk.Lesson;
import gridwalk.Notebooks;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.system.Lab;
import gridwalk.system.NotebookPage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What Gridwalk adds to JupyterLab, at a projector's 1280×720: slides, shuffled solutions, and the reference. */
@Tag("browser")
class SlidesIT {
    private static final String SHOWN = ".gw-slides .jp-Cell:visible";

    private static final String ON_THE_SLIDE =
            "[...document.querySelectorAll('.gw-slides .jp-Cell')].filter((cell) => cell.offsetHeight)";

    private static final String OPEN_SOLUTION = ON_THE_SLIDE + """
            .flatMap((cell) => [...cell.querySelectorAll("summary")])
            .filter((summary) => summary.textContent === "Solution").map((summary) => summary.click()).length > 0""";

    /** Holds when no cell reaches past the window or under the bar, and none needs scrolling sideways. */
    private static final String IS_WHOLE = """
            () => {
              const floor = document.querySelector(".gw-slide-bar").getBoundingClientRect().top;
              const cells = [...document.querySelectorAll(".gw-slides .jp-Cell")].filter((cell) => cell.offsetHeight);
              return cells.length > 0 && cells.every((cell) => {
                const box = cell.getBoundingClientRect();
                const parts = [...cell.querySelectorAll(".cm-scroller, .jp-OutputArea-output, .jp-RenderedMarkdown")];
                return box.top >= 0 && box.bottom <= floor && box.left >= 0 && box.right <= 1280
                  && parts.every((part) => part.scrollWidth <= part.clientWidth + 1);
              });
            }""";

    private static final String WRONG_ANSWER = """
            int[][] mySpiral(int n) {
                int size = 2 * n + 1;
                int[][] board = new int[size][size];
                int number = 1;
                for (int row = 0; row < size; row++) {
                    for (int column = 0; column < size; column++) {
                        board[row][column] = number;
                        number++;
                    }
                }
                return board;
            }
            Check.spiral(n -> mySpiral(n))""";

    private final NotebookPage lessons = NotebookPage.openEmpty();

    @AfterEach
    void closeTheNotebook() {
        lessons.close();
    }

    @ParameterizedTest
    @MethodSource("gridwalk.Lesson#all")
    void everyCellOfALessonIsWholeOnOneSlide(Lesson lesson) {
        Page page = lessons.page();
        lessons.showWithoutKernel(lesson.name());
        List<Integer> seen = new ArrayList<>();
        int slides = present(page);
        for (int slide = 1; slide <= slides; slide++) {
            page.waitForFunction(
                    "place => document.querySelector('.gw-slide-bar output').value === place && (" + IS_WHOLE + ")()",
                    slide + " / " + slides);
            List<?> indexes = (List<?>) page.evaluate(ON_THE_SLIDE + ".map((cell) => cell.dataset.windowedListIndex)");
            indexes.forEach(index -> seen.add(Integer.valueOf(index.toString())));
            if (Boolean.TRUE.equals(page.evaluate(OPEN_SOLUTION))) {
                page.waitForFunction(IS_WHOLE);
            }
            page.keyboard().press("PageDown");
        }
        page.keyboard().press("Escape");
        int cells = lesson.notebook().cells().size();
        assertEquals(IntStream.range(0, cells).boxed().toList(), seen);
        lessons.assertOffline(Lab.shared());
    }

    @Test
    void cellsPlayersAndSlidersAreLiveAndATeachersBreaksHold() throws Exception {
        List<JsonObject> cells = List.of(
                marked("slide", Notebooks.SET_UP),
                marked("skip", "\"not for the class\""),
                marked("slide", "Show.play(TrappedKnight.initializeBoard(2))"),
                marked("slide", "Live.show(Live.slider(\"n\", 1, 9, 1), n -> TrappedKnight.initializeBoard(n))"),
                marked("slide", WRONG_ANSWER));

        try (NotebookPage notebook = NotebookPage.openNew("slides.ipynb", Notebook.of(cells))) {
            Page page = notebook.page();
            assertEquals(4, present(page));
            assertThat(page.locator(SHOWN)).hasCount(1);
            page.keyboard().press("Shift+Enter");
            assertThat(page.locator(SHOWN)).containsText("Gridwalk is ready.");

            page.keyboard().press("ArrowRight");
            page.locator(".gw-slide-bar").getByText("Run").click();
            page.locator(SHOWN).locator("button:text-is('Next')").click();
            page.keyboard().press("ArrowRight");
            assertThat(page.locator(SHOWN)).containsText("Number 3");
            assertThat(place(page)).hasText("2 / 4");

            page.keyboard().press("PageDown");
            page.keyboard().press("Shift+Enter");
            page.locator(".noUi-handle").hover();
            BoundingBox track = page.locator(".noUi-base").boundingBox();
            page.mouse().down();
            page.mouse().move(track.x + track.width / 2, track.y);
            page.mouse().up();
            assertThat(page.locator(SHOWN)).containsText("121");
            page.waitForFunction(IS_WHOLE);

            page.keyboard().press("PageDown");
            page.keyboard().press("Shift+Enter");
            Locator player = page.locator(SHOWN).locator(".gw-tracer");
            assertThat(page.locator(".gw-two-columns .gw-tracer")).isVisible();
            page.waitForFunction(IS_WHOLE);
            BoundingBox box = player.boundingBox();
            assertTrue(box.x > 600 && box.height > 400, () -> "at " + box.x + ", and " + box.height + " high");

            player.focus();
            for (int press = 0; press < 12; press++) {
                page.keyboard().press("Shift+Tab");
                assertThat(page.locator("#main :focus:not(.gw-slides, .gw-slides *)"))
                        .hasCount(0);
            }
            player.press("Escape");
            assertThat(page.locator(".gw-slides, [inert]")).hasCount(0);

            present(page);
            page.locator(".gw-slide-bar").getByText("Leave").click();
            assertThat(page.locator(".jp-Notebook .jp-Cell:visible")).hasCount(cells.size());
        }
    }

    @Test
    void aSolutionsLinesAreOrderedByKeyboardOnASlideAndOutlastARender() throws Exception {
        JsonObject cell = new JsonObject();
        cell.addProperty("cell_type", "markdown");
        cell.add("metadata", new JsonObject());
        cell.addProperty("source", Puzzles.CELL);
        Notebooks.write(Notebook.of(List.of(cell)), Lab.shared().notebook("puzzle.ipynb"));
        Page page = lessons.page();
        lessons.showWithoutKernel("puzzle.ipynb");
        present(page);
        page.locator(".gw-puzzle summary").press("Enter");
        Puzzles.solve(page, (from, to) -> {
            Puzzles.rows(page).nth(from).press("Enter");
            IntStream.range(to, from).forEach(step -> page.keyboard().press("ArrowUp"));
            page.keyboard().press("Space");
        });
        page.waitForFunction(IS_WHOLE);
        page.keyboard().press("Escape");

        page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel.source += '\\n\\nEdited'");
        assertThat(page.locator(".jp-RenderedMarkdown")).containsText("Edited");
        Puzzles.rows(page).first().dblclick();
        assertThat(page.locator(".gw-puzzle")).hasCount(1);
        assertThat(page.locator(".gw-puzzle-solved")).isVisible();
    }

    @Test
    void theReferenceOpensFromTheHelpMenuAndItsLinksLeadOn() throws Exception {
        List<Path> before = filesIn(Lab.shared().folder().resolve("docs"));
        try (NotebookPage notebook = NotebookPage.openEmpty()) {
            notebook.showWithoutKernel("00-start-here.ipynb");
            Page page = notebook.page();
            page.locator(".lm-MenuBar-itemLabel:text-is('Help')").click();
            page.locator(".lm-Menu").getByText("Gridwalk Reference").click();
            page.locator(".jp-MarkdownViewer a:text-is('Limits')").first().click();
            assertThat(page.locator(".jp-MarkdownViewer:visible h1")).containsText("Limits");
            assertThat(page.locator(".jp-Dialog")).hasCount(0);
            page.locator(".lm-TabBar-tabLabel:text-is('00-start-here.ipynb')").click();
        }
        assertEquals(before, filesIn(Lab.shared().folder().resolve("docs")));
    }

    private static JsonObject marked(String type, String source) {
        JsonObject cell = Notebooks.codeCell(source);
        cell.add("metadata", JsonParser.parseString("{slideshow: {slide_type: " + type + "}}"));
        return cell;
    }

    /** Starts the show, and returns how many slides it has. */
    private static int present(Page page) {
        page.locator(".jp-NotebookPanel-toolbar").getByText("Slides").click();
        return Integer.parseInt(place(page).innerText().replaceFirst(".* / ", ""));
    }

    private static Locator place(Page page) {
        return page.locator(".gw-slide-bar output");
    }
}

package gridwalk.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import gridwalk.LongSearch;
import gridwalk.Notebooks;
import gridwalk.system.CellResult;
import gridwalk.system.Lab;
import gridwalk.system.NotebookPage;
import gridwalk.system.Project;
import gridwalk.system.WebBrowser;
import gridwalk.view.Animation;
import gridwalk.view.Show;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
    private static final int SEQUENCE = 4;
    private static final int CHART = 5;
    private static final int QUEENS = 7;
    private static final int QUEENS_CHECK = 9;

    private static final LocatorAssertions.IsInViewportOptions WHOLE =
            new LocatorAssertions.IsInViewportOptions().setRatio(0.999);

    private static final List<String> QUIZZES = List.of(
            "Show.quiz(TrappedKnight.simulateWalk(TrappedKnight.initializeBoard(2)))",
            """
            Show.quiz(new Animation("Mine").frame(new int[][] {{0, 7}}, "Seven", Mark.chosen(0, 1))
                    .frame(new int[][] {{8, 7}}, "Eight", Mark.chosen(0, 0)))""",
            "Show.quiz(Trace.of(() -> {\n int[] a = {3, 4};\n a[1] = a[0] * 2;\n}))",
            "Ask.number(\"How <b>many?\", 2016).revealing(Magic.square(3))",
            "Ask.choice(\"Which?\", \"<b>\", \"10\", \"9\")");

    private static NotebookPage notebook;
    private static int firstQuiz;

    private Locator player;

    @BeforeAll
    static void start() throws Exception {

        List<String> cells = new ArrayList<>(List.of(
                Notebooks.SET_UP,
                "Show.play(UniformStep.of(5, 1, 1, 1, 0).fill())",
                "Show.play(Walker.knight().walk())",
                "Show.play(MagicSearch.after(2, 1, 4, 3, 6, 5, 8, 7, 9))",
                "Walker.knight().walk().sequence()",
                "Show.plot(Walker.knight().walk())"));
        cells.addAll(teachersPage());
        cells.add("Show.save(film, \"queens.html\");");
        firstQuiz = cells.size();
        cells.addAll(QUIZZES);
        notebook = NotebookPage.openNew("players.ipynb", Notebooks.of(cells));
        notebook.runAll();
    }

    private static List<String> teachersPage() throws IOException {
        return Pattern.compile("(?s)```java\n(.*?)\n```")
                .matcher(Files.readString(Project.ORIGINAL.resolve("docs/your-own.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @AfterAll
    static void stop() {
        notebook.close();
    }

    @Test
    void aQuizGivesEachWrongCellItsReasonAndCanBeUndone() {
        Locator quiz = notebook.output(firstQuiz).locator(".gw-live");
        Locator feedback = quiz.locator(".gw-feedback");
        assertThat(quiz.locator(".gw-board")).not().containsText(Pattern.compile("[✓○✗]"));
        clickOn(quiz, "10");
        assertThat(quiz.locator(".gw-sentence")).hasText("The knight is on 10. Where does it jump?");
        Map.of(
                        "1",
                        "1 has been visited.",
                        "2",
                        "That is not a jump from 10.",
                        "23",
                        "23 is free, but it is not the lowest.")
                .forEach((number, reason) -> {
                    clickOn(quiz, number);
                    assertThat(feedback).hasText("✗ " + reason);
                });
        quiz.getByText("Show me").click();
        assertThat(quiz.locator(".gw-sentence")).containsText("The lowest is 3");
        quiz.getByText("Undo", new Locator.GetByTextOptions().setExact(true)).dblclick();
        assertThat(quiz.locator(".gw-sentence")).containsText("The knight is on 1.");
        quiz.getByLabel("Speed").selectOption("100");
        quiz.getByText("Run on", new Locator.GetByTextOptions().setExact(true)).click();
        assertThat(quiz.locator(".gw-sentence")).containsText("The edge stops the walk");
    }

    private static void clickOn(Locator quiz, String number) {
        BoundingBox box =
                quiz.locator(".gw-board text:text-is('" + number + "')").boundingBox();
        notebook.page().mouse().click(box.x + box.width / 2, box.y + box.height / 2);
    }

    @Test
    void aTeachersAnimationIsAQuizByKeyboardAndHidesWhatItWrites() {
        Locator quiz = notebook.output(firstQuiz + 1).locator(".gw-live");
        assertThat(quiz).not().containsText(Pattern.compile("7|Seven"));
        List.of("ArrowRight", "Enter").forEach(quiz::press);
        assertThat(quiz.locator(".gw-feedback")).hasText("✗ That is not the move.");
        List.of("ArrowRight", "Enter").forEach(quiz::press);
        assertThat(quiz.locator(".gw-feedback")).hasText("✓ Right. Seven");
        assertThat(quiz.locator(".gw-board")).containsText("7");
        assertThat(quiz.locator(".gw-board")).not().containsText("8");
    }

    @Test
    void aTracesQuizAsksForTheCellAndThenTheValue() {
        Locator quiz = notebook.output(firstQuiz + 2).locator(".gw-live");
        assertThat(quiz.locator("td.gw-cell")).hasCount(2);
        assertThat(quiz.locator("td.gw-write, td.gw-read")).hasCount(0);
        quiz.locator("td").first().click();
        assertThat(quiz.locator(".gw-feedback")).containsText("reads that cell");
        quiz.locator("td").last().click();
        notebook.page().keyboard().type("8\n");
        assertThat(quiz.locator(".gw-feedback")).hasText("✗ It does not write 8.");
        quiz.getByLabel("The value").fill("6");
        notebook.page().keyboard().press("Enter");
        assertThat(quiz.locator(".gw-feedback")).hasText("✓ Right. The line wrote 6 at index 1.");
    }

    @Test
    void aQuestionKeepsItsAnswerUntilThereIsAGuess() throws Exception {
        Locator number = notebook.output(firstQuiz + 3).locator(".gw-ask");
        assertEquals("How <b>many?", notebook.results().get(firstQuiz + 3).text());
        number.getByLabel("Your guess").press("Enter");
        assertThat(number.locator("table")).isHidden();
        number.getByLabel("Your guess").fill("2 016");
        number.getByLabel("Your guess").press("Enter");
        assertThat(number).containsText(Pattern.compile("You guessed 2 016 ✓.*The answer is 2,016"));
        assertThat(number.locator("table")).isVisible();

        Locator choice = notebook.output(firstQuiz + 4).locator(".gw-ask");
        assertThat(choice.locator("button")).hasText(new String[] {"9", "10", "<b>"});
        choice.locator("button").first().click();
        assertEquals("Which?\nYou guessed 9\nThe answer is <b>", choice.innerText());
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
        notebook.requests().removeIf(url -> url.matches(Lab.shared().origin() + "(/lab)?/api/.*"));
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

    @Test
    void aTeachersPageAnimatesAndChecksTheQueensInUnderFortyLines() throws Exception {
        String code = String.join("\n", teachersPage());
        assertTrue(code.lines().count() < 40 && !code.contains("internal"), code);
        CellResult.assertClean(notebook.results());
        assertThat(notebook.output(QUEENS_CHECK + 1)).containsText("Saved queens.html");

        use(QUEENS);
        button("Next event").click();
        assertThat(player.locator(".gw-heading")).containsText("back up");
        player.getByLabel("Kind of event").selectOption("solved");
        click("Next event", 981);
        assertThat(player.locator(".gw-board text:text-is('Q')")).hasCount(8);
        player.getByLabel("Kind of event").selectOption("back up");
        player.locator(".gw-board").click();
        notebook.page().keyboard().press("p");
        assertThat(player.locator(".gw-sentence")).containsText("take it back");

        Locator verdict = notebook.output(QUEENS_CHECK);
        assertThat(verdict).containsText("Not attempted");
        String answer = "queens.check(in -> { var b = new char[in.number(0)][in.number(0)]; %s; return b; })";
        notebook.editAndRun(QUEENS_CHECK, answer.formatted("for (var row : b) row[0] = 'Q'"));
        assertThat(verdict).containsText("The queen in row 0 is attacked.");
        assertThat(verdict.locator("table").first().locator("td:text-is('Q')")).hasCount(4);
        notebook.editAndRun(QUEENS_CHECK, answer.formatted("solve(b, 0, new Animation(\"\"))"));
        assertThat(verdict).containsText("✓ Right");
    }

    /** A window of 853×480 is what a page sees of 1280×720 at 150%. */
    @Test
    void onAZoomedProjectorEachPictureIsInViewWhole() {
        notebook.page().setViewportSize(853, 480);
        try {
            for (int cell : List.of(SQUARE, KNIGHT, MAGIC, QUEENS)) {
                use(cell);
                for (String frame : List.of("1", "5", "25")) {
                    scrub().fill(frame);
                    assertFitsTheView(player);
                    assertEquals(
                            true, player.locator(".gw-words").evaluate("e => e.scrollHeight <= e.clientHeight + 1"));
                    assertTrue(player.locator(".gw-board").boundingBox().height > 200);
                }
            }
            assertFitsTheView(notebook.output(CHART).locator("img"));
            Locator strip = notebook.output(SEQUENCE).locator("table");
            assertFitsTheView(strip);
            assertThat(strip.locator("td").last()).hasText("2084");
            assertThat(strip.locator("td").last()).isInViewport(WHOLE);
        } finally {
            notebook.page().setViewportSize(1280, 720);
        }
    }

    private static void assertFitsTheView(Locator picture) {
        picture.evaluate("e => e.scrollIntoView({block: 'center'})");
        assertThat(picture).isInViewport(WHOLE);
    }

    @Test
    void fullScreenEnlargesTheBoardAndTheKeysGoOnWorking() {
        use(SQUARE);
        double before = player.locator(".gw-board").boundingBox().height;
        button("Full screen").click();
        notebook.page().waitForFunction("document.fullscreenElement");
        try {
            press("ArrowRight", 1);
            assertTrue(player.locator(".gw-board").boundingBox().height > 1.3 * before);
        } finally {
            notebook.page().keyboard().press("f");
            notebook.page().waitForFunction("!document.fullscreenElement");
        }
    }

    @Test
    void aSavedPlayerNeedsNoOtherFileAndShowsAnyOfAHundredThousandFrames(@TempDir Path folder) {
        Path file = folder.resolve("tour.html");
        Animation whole = LongSearch.record(100_000);
        Show.save(whole, file.toString());
        try (Page page = WebBrowser.chromium().newPage()) {
            List<String> requests = new ArrayList<>();
            page.onRequest(request -> requests.add(request.url()));
            page.navigate(file.toUri().toString());
            player = page.locator(".gw-live");
            for (int frames : List.of(100_000, 40, 20_001)) {
                scrub().fill(String.valueOf(frames - 1));
                // The still of a search that stopped here is drawn from the frame itself, not from the changes.
                try (Page still = WebBrowser.chromium().newPage()) {
                    Animation start = frames == whole.length() ? whole : LongSearch.record(frames);
                    still.setContent(Show.play(start).html().replaceAll("(?s)<script>.*", ""));
                    assertEquals(
                            still.locator("td").allTextContents().stream()
                                    .map(text -> text.replaceAll("\\D", ""))
                                    .toList(),
                            player.locator(".gw-board g:nth-of-type(3) text").allTextContents());
                    assertThat(still.locator(".gw-still"))
                            .containsText(player.locator(".gw-sentence").innerText());
                }
            }
            requests.removeIf(url -> url.startsWith("blob:"));
            assertEquals(List.of(file.toUri().toString()), requests);
        }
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

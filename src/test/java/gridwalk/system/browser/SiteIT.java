package gridwalk.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonPrimitive;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import gridwalk.Lesson;
import gridwalk.system.CellResult;
import gridwalk.system.Command;
import gridwalk.system.Project;
import gridwalk.system.WebBrowser;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The static site, opened from file:// after a move. Every test fails on a request that leaves its folder. */
@Tag("browser")
class SiteIT {
    private static final String OWN_LESSON = "99-a teacher's own.ipynb";
    private static final String OWN_CELLS = """
            {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [
             {"cell_type": "markdown", "metadata": {}, "source": [
              "# When a < b & `</title>`\\n\\n",
              "So $n^2$, and $$\\\\cancel{x} \\\\frac{n}{2}$$\\n\\n",
              "[Back](00-start-here.ipynb#Edit-a-cell), [notes](../docs/notes.md)\\n\\n",
              "![near](dot.svg) ![far](../../missing.png)\\n\\n", %s]},
             {"cell_type": "code", "metadata": {}, "execution_count": 1, "source": "f(\\"<b>$1 $2\\")", "outputs": [
              {"output_type": "stream", "name": "stdout", "text": "<b>printed $1 $2"},
              {"output_type": "execute_result", "execution_count": 1, "metadata": {},
               "data": {"text/plain": "<b>returned"}},
              {"output_type": "error", "ename": "", "evalue": "", "traceback": ["<b>thrown"]},
              {"output_type": "display_data", "metadata": {}, "data": {"text/plain": "live widget",
               "application/vnd.jupyter.widget-view+json": {"model_id": "1", "version_major": 2}}}]}]}
            """.formatted(new JsonPrimitive(Puzzles.CELL));

    private static Project project;
    private static Path site;

    private final List<String> problems = new ArrayList<>();
    private Page page;

    @BeforeAll
    static void writeSite(@TempDir Path scratch) throws Exception {
        project = Project.copyTo(scratch.resolve("my project"));
        Files.writeString(project.resolve("notebooks/" + OWN_LESSON), OWN_CELLS);
        Files.writeString(
                project.resolve("notebooks/dot.svg"),
                "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>");
        project.launcher("ship", "99", "dot.svg").run().succeeded();
        Files.writeString(project.resolve("notebooks/" + OWN_LESSON), OWN_CELLS.replace("When", "Typed in class"));
        Files.writeString(project.resolve("notebooks/98-stray.ipynb"), OWN_CELLS);
        String warnings = project.launcher("site", "out").run().succeeded().err();
        assertTrue(warnings.contains("left out ../../missing.png"), warnings);
        site = Files.move(project.resolve("out"), scratch.resolve("USB stick"));
    }

    @BeforeEach
    void watchRequests() {
        page = WebBrowser.chromium().newPage();
        page.route(address -> !isInSite(address), route -> {
            problems.add("left the folder for " + route.request().url());
            route.abort();
        });
        page.onRequestFailed(request -> problems.add("could not load " + request.url()));
        page.onPageError(problems::add);
    }

    @AfterEach
    void nothingWentWrong() {
        page.close();
        assertEquals(List.of(), problems);
    }

    @Test
    void theIndexListsEveryLessonAndLinksLeadOnAndBack() throws Exception {
        page.navigate(site.resolve("index.html").toUri().toString());
        assertThat(page.locator("dt a")).hasCount(Lesson.all().size() + 1);
        page.locator("dt a").nth(Lesson.all().size() - 1).click();
        page.locator("[rel=next]").first().click();
        page.getByText("Back").click();
        assertThat(page.locator(":target")).containsText("Edit a cell");
        page.getByText("All lessons").first().click();
        assertThat(page).hasTitle("Gridwalk");
    }

    @ParameterizedTest
    @MethodSource("gridwalk.Lesson#all")
    void aLessonLeadsToTheNextAndIsWholeOnPaperAndOnAPhone(Lesson lesson) throws Exception {
        page.setViewportSize(680, 1000); // A4 less its margins
        open(lesson.name());
        int next = Integer.parseInt(lesson.name().substring(0, 2)) + 1;
        String number = next < Lesson.all().size() ? "%02d".formatted(next) : "99";
        assertThat(page.locator("[rel=next]").first()).hasAttribute("href", Pattern.compile("^" + number + "-"));
        assertPrintsWithStillsAndNothingCutOff();
        assertIsWholeOnAPhone(lesson);
    }

    private void assertIsWholeOnAPhone(Lesson lesson) {
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
        page.setViewportSize(360, 740);
        List<CellResult> cells = CellResult.allIn(lesson.notebook());
        assertThat(page.locator(".cell")).hasCount(cells.size());
        assertThat(page.locator(".gw-live")).hasCount(countOutputs(cells, "class=\"gw-player\""));
        assertThat(page.locator(".gw-slider-still:visible")).hasCount(countOutputs(cells, "class=\"gw-slider-still\""));
        for (Locator player : page.locator(".gw-live:visible").all()) {
            player.locator("button:text-is('First')").click();
            String first = player.locator(".gw-controls + div").innerHTML();
            // A quiz has no Last.
            player.locator("button:text-matches('^(Next|Show me|Last)$'):visible")
                    .last()
                    .click();
            assertNotEquals(first, player.locator(".gw-controls + div").innerHTML());
        }
        assertThat(page.locator("details:not([open]):has(summary:text-is('Solution')):has(pre)"))
                .hasCount(lesson.tasks().size());
        assertPicturesShow();
        for (Locator link :
                page.locator("a[href]:not([href^=http]):not([href^='#'])").all()) {
            assertTrue(isInSite((String) link.evaluate("link => link.href.split('#')[0]")), link.innerText());
        }
        assertEquals(360, page.evaluate("document.documentElement.scrollWidth"));
    }

    private void assertPrintsWithStillsAndNothingCutOff() {
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(page.locator("nav:visible, button:visible, .prose summary:visible"))
                .hasCount(0);
        assertThat(page.locator(".gw-still:visible"))
                .hasCount(page.locator(".gw-player:visible").count());
        assertEquals(List.of(), page.locator("main :is(div, pre)").evaluateAll("""
                boxes => boxes.filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.innerText)"""));
    }

    @Test
    void formulasAndLocalPicturesShow() {
        open(OWN_LESSON);
        assertThat(page.locator("mjx-container > svg")).hasCount(2);
        assertThat(page.locator("[data-mml-node=merror]")).hasCount(0);
        assertThat(page.locator("img")).hasCount(1);
        assertPicturesShow();
        assertThat(page.locator(".prose")).containsText("[Picture: far]");
        assertThat(page.locator("a[href*=notes]")).hasCount(0);
    }

    @Test
    void textStaysTextAndWidgetsAreDropped() {
        open(OWN_LESSON);
        assertThat(page).hasTitle("When a < b & </title> · Gridwalk");
        assertThat(page.locator(".cell .highlight")).hasText("f(\"<b>$1 $2\")");
        assertThat(page.locator(".output")).hasText(new String[] {"<b>printed $1 $2", "<b>returned", "<b>thrown"});
    }

    @Test
    void aSolutionsLinesAreOrderedByClickingAndCopied() {
        page.addInitScript("navigator.clipboard.writeText = () => Promise.reject()");
        open(OWN_LESSON);
        page.getByText("Put the lines in order").click();
        Puzzles.solve(page, (from, to) -> {
            Puzzles.rows(page).nth(from).click();
            Puzzles.rows(page).nth(to).click();
        });
        page.locator("button:text-is('Copy')").click();
        assertThat(page.locator("textarea:focus")).hasValue(Puzzles.SOLUTION);
    }

    @Test
    void aFolderThatHoldsFilesIsRefused() throws Exception {
        String message = project.launcher("site", "notebooks").run().exited(2).err();
        assertTrue(message.contains("OUT = notebooks, but it must be a new or empty folder"), message);
        assertFalse(Files.exists(project.resolve("notebooks/index.html")));
    }

    @Test
    void anInterruptedSiteIsWrittenAgainAndThenUpdated(@TempDir Path scratch) throws Exception {
        Project own = Project.copyTo(scratch);
        Path lessons = own.resolve("notebooks/.shipped");
        Files.write(lessons, Files.readAllLines(lessons).subList(0, 1));
        try (Command.Running first = own.launcher("site", "out").startAsJob()) {
            while (first.process().children().noneMatch(SiteIT::isTheWriter)) {
                assertTrue(first.process().isAlive());
                Thread.sleep(20);
            }
            assertFalse(first.interrupt().exited(130).err().contains("Traceback"));
        }
        Path shipped = Files.createDirectory(own.resolve("notebooks/.own"));
        Files.writeString(shipped.resolve(OWN_LESSON), OWN_CELLS);
        own.launcher("site", "out").run().succeeded();

        Files.writeString(own.resolve("out/98-notes.html"), "mine");
        Files.move(shipped.resolve(OWN_LESSON), shipped.resolve("97-moved.ipynb"));
        own.launcher("site", "out").run().succeeded();
        assertTrue(Files.readString(own.resolve("out/index.html")).contains("97-moved.html"));
        assertFalse(Files.exists(own.resolve("out/" + OWN_LESSON.replace(".ipynb", ".html"))));
        assertEquals("mine", Files.readString(own.resolve("out/98-notes.html")));
    }

    private static boolean isTheWriter(ProcessHandle process) {
        return process.info().commandLine().orElse("").contains("write_site.py");
    }

    @Test
    void aBrokenLessonIsNamedAndNothingIsWritten(@TempDir Path scratch) throws Exception {
        Project broken = Project.copyTo(scratch);
        Path shipped = Files.createDirectory(broken.resolve("notebooks/.own"));
        Files.writeString(shipped.resolve("00-broken.ipynb"), "not JSON");
        String message = broken.launcher("site", "out").run().exited(1).err();
        assertTrue(message.contains("00-broken.ipynb is named like a lesson, but is not a notebook"), message);
        assertFalse(Files.exists(broken.resolve("out")));
    }

    private void open(String lesson) {
        page.navigate(site.resolve(lesson.replace(".ipynb", ".html")).toUri().toString());
    }

    private void assertPicturesShow() {
        assertEquals(true, page.evaluate("[...document.images].every(image => image.naturalWidth > 0)"));
    }

    private static int countOutputs(List<CellResult> cells, String html) {
        return (int) cells.stream().filter(cell -> cell.html().contains(html)).count();
    }

    private static boolean isInSite(String address) {
        if (!address.startsWith("file:")) {
            return false;
        }
        Path file = Path.of(URI.create(address));
        return file.startsWith(site) && Files.exists(file);
    }
}

package gridwalk.classroom.marking;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Maps;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.classroom.marking.MarkingBook.Script;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.master.Markup;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.master.Question;
import gridwalk.classroom.master.WrittenAnswer;
import gridwalk.classroom.shared.OutputFolder;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The page of one question that is worth 4 points, from one grading to the next. */
class MarkingBookTest {
    private static final String PAGE = "marking/work/Part-1.ipynb";
    private static final HandMark THREE = new HandMark(3, "");

    @TempDir
    Path out;

    private final List<String> reports = new ArrayList<>();
    private Assignment assignment;

    @BeforeEach
    void setHomework() throws Refusal {
        assignment = asking("Why?");
    }

    @Test
    void aPageHasTheQuestionTheModelAndEveryAnswer() throws Exception {
        assertEquals(Map.of(), grade(script("a", "$x^2$"), script("b", "*So.*")));
        List<String> cells = sources();
        assertEquals(0, cells.get(0).indexOf("## Part 1\nWhy?"));
        assertContains("Because.", cells.get(0));
        assertEquals(List.of("## a\n\n$x^2$", MarkBox.EMPTY, "## b\n\n*So.*", MarkBox.EMPTY), cells.subList(1, 5));
        assertContains("work: 2 answers to mark by hand", said());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2.5 | 2.5
            2,5 | 2.5
            2½ | 2.5
            2 1/2 | 2.5
            2.5 points | 2.5
            .5 | 0.5
            ½ | 0.5
            0 | 0
            4. | 4
            3/4 | 3
            3 of 4 | 3
            3 out of 4 | 3
            """)
    void pointsAreReadAsTeachersTypeThem(String typed, double points) throws Exception {
        grade(script("a", "One."));
        type(0, "Points: " + typed + "\nComment: Close.\nSee line 2. ");
        assertEquals(Map.of("a.ipynb", new HandMark(points, "Close.\nSee line 2.")), grade(script("a", "One.")));
        assertEquals("", said());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1/2", "5", "4½", "-1", "good", "2 3", "2+1", "3?", "NaN", ""})
    void unclearPointsAreNoMark(String typed) throws Exception {
        grade(script("a", "One."));
        type(0, "Points: " + typed + "\nComment: Close.");
        assertEquals(Map.of(), grade(script("a", "One.")));
        assertContains("WARNING: a is unmarked in " + out.resolve(PAGE), said());
    }

    @Test
    void aBlankAnswerGetsNothingUnlessItIsMarked() throws Exception {
        assertEquals(Map.of("a.ipynb", new HandMark(0, "")), grade(script("a", "")));
        type(0, "3");
        assertEquals(Map.of("a.ipynb", THREE), grade(script("a", "")));
    }

    @Test
    void aProofInTheQuestionsCellWaitsForAMark() throws Exception {
        assertEquals(Map.of(), grade(misplaced("", "My proof.")));
        assertContains("My proof.", sources().get(1));
        type(0, "3");
        assertEquals(Map.of("a.ipynb", THREE), grade(misplaced("", "My proof.")));
    }

    @Test
    void anAnswerKeepsItsMarkWhenTheQuestionsCellDiffersFromTheMasters() throws Exception {
        gradeAndMark();
        assertEquals(Map.of("a.ipynb", THREE), grade(misplaced("One.", "The old wording.")));
    }

    @Test
    void aPastedBoxCountsAndANoteDoesNot() throws Exception {
        Script[] both = {script("a", "One."), script("b", "Two.")};
        grade(both);
        type(0, "Points: 3");
        edit(cells -> cells.add(cells.get(2).deepCopy()));
        edit(cells -> cells.add(new Gson().toJsonTree(text("note", "1 is the most for this argument."))));
        assertEquals(Map.of("a.ipynb", THREE, "b.ipynb", THREE), grade(both));

        type(1, "Points: 2");
        assertEquals(Map.of("a.ipynb", THREE), grade(both));
        assertContains("the boxes under the answer differ", said());
    }

    @Test
    void aPageWithNothingNewIsNotWritten() throws Exception {
        gradeAndMark();
        String saved = Files.readString(out.resolve(PAGE));
        assertEquals(Map.of("a.ipynb", THREE), grade(script("a", "One.")));
        assertEquals(saved, Files.readString(out.resolve(PAGE)));
        assertFalse(Files.exists(out.resolve("replaced")));
    }

    @Test
    void aLateAnswerIsAddedLastAndAPageSavedOverItLosesNothing() throws Exception {
        gradeAndMark();
        String open = Files.readString(out.resolve(PAGE));
        for (int run = 1; run <= 2; run++) {
            Files.writeString(out.resolve(PAGE), open);
            assertEquals(Map.of("a.ipynb", THREE), grade(script("late", "Two."), script("a", "One.")));
            assertEquals(
                    List.of("Points: 3", "## late\n\nTwo.", MarkBox.EMPTY),
                    sources().subList(2, 5));
            assertEquals(open, Files.readString(out.resolve("replaced/" + run).resolve(PAGE)));
        }
    }

    @Test
    void aMissingSubmissionsMarkCountsWhenItIsBack() throws Exception {
        gradeAndMark();
        assertEquals(Map.of(), grade(script("b", "One.")));
        assertEquals(Map.of("a.ipynb", THREE), grade(script("a", "One.")));
    }

    @Test
    void aChangedAnswerIsMarkedAfresh() throws Exception {
        gradeAndMark();
        assertEquals(Map.of(), grade(script("a", "Better.")));
        assertContains("you marked another answer under this name", said());
        assertEquals("## a (another answer)\n\nBetter.", sources().get(3));
        type(1, "Points: 4");
        assertEquals(Map.of("a.ipynb", new HandMark(4, "")), grade(script("a", "Better.")));
        assertEquals(Map.of("a.ipynb", THREE), grade(script("a", "One.")));
    }

    @Test
    void aMarkedAnswerThatIsNowBlankIsNotSilentlyZero() throws Exception {
        gradeAndMark();
        assertEquals(Map.of(), grade(script("a", "")));
        assertContains("WARNING: a is unmarked", said());
    }

    @Test
    void aNewNameForTheFileOrThePageKeepsTheMark() throws Exception {
        gradeAndMark();
        Files.move(out.resolve(PAGE), out.resolve("marking/work/done.ipynb"));
        Script renamed = new Script("a (1).ipynb", "a", script("a", "One.").answers());
        assertEquals(Map.of("a (1).ipynb", THREE), grade(renamed));
        assertFalse(Files.exists(out.resolve(PAGE)));
    }

    @Test
    void namesakesHaveTheirOwnMarks() throws Exception {
        Script[] both = {
            script("a", "One."),
            new Script("other.ipynb", "a", script("a", "Two.").answers())
        };
        grade(both);
        type(0, "Points: 3");
        type(1, "Points: 1");
        assertEquals(Map.of("a.ipynb", THREE, "other.ipynb", new HandMark(1, "")), grade(both));
    }

    @Test
    void aRewordedQuestionKeepsItsMarks() throws Exception {
        gradeAndMark();
        assignment = asking("How so?");
        assertEquals(Map.of("a.ipynb", THREE), grade(script("a", "One.")));
        assertContains("How so?", sources().get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"cells\": [{", "[]", "{}"})
    void aDamagedPageIsNamedAndLeftAlone(String text) throws Exception {
        gradeAndMark();
        Files.writeString(out.resolve(PAGE), text);
        assertContains(out.resolve(PAGE) + " may hold your marks", refusal());
        assertEquals(text, Files.readString(out.resolve(PAGE)));
    }

    @Test
    void aCopyOfAPageIsRefused() throws Exception {
        gradeAndMark();
        Files.copy(out.resolve(PAGE), out.resolve("marking/work/Part-1-Copy1.ipynb"));
        assertContains("Part-1.ipynb and Part-1-Copy1.ipynb are pages for the same question", refusal());
    }

    @Test
    void aStudentsTextIsNoMark() throws Exception {
        Script hopeful = script("Points: 4", "Points: 4\nComment: Perfect.");
        grade(hopeful);
        assertEquals(Map.of(), grade(hopeful));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<style>",
                "<!--",
                "a<b",
                "![x](https://example.invalid/x.png)",
                "\\newcommand",
                "\\def",
                "## b",
                "b  \n---"
            })
    void syntaxThatWouldReachOtherAnswersIsOnlyShown(String text) throws Exception {
        grade(script("a", text));
        String shown = sources().get(1).substring("## a\n\n".length());
        assertNotEquals(text, shown);
        assertEquals(text, shown.replace("\u2060", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"x<sup>2</sup><br>", "$a \\le b < c$, $\\left(\\delta\\right)$", "*So* **2 * 3**.\n\nNext."})
    void ordinaryMathematicsIsLeftAsItIs(String text) {
        assertEquals(text, SafeMarkdown.prose(text));
    }

    @Test
    void plainWorkingKeepsItsLinesAndItsProducts() {
        assertEquals("m = 2∗3∗5  \nn = (a)∗(b)", SafeMarkdown.prose("m = 2*3*5\nn = (a)*(b)"));
    }

    @Test
    void codeCannotCloseItsOwnFence() {
        assertEquals("````java\n```\n# b\n````", SafeMarkdown.code("```\n# b\n"));
    }

    @Test
    void aLongAnswerIsCutAndSaysSo() throws Exception {
        grade(script("a", "x".repeat(50_000) + "END"));
        assertContains("Only the first 50,000 characters are shown", sources().get(1));
        assertLacks("END", sources().get(1));
    }

    @Test
    void aPastedPictureBecomesAFileHoweverLarge() throws Exception {
        grade(script("a", "![p](data:image/png;base64," + "A".repeat(400_000) + ") ![q](data:image/png;base64,A)"));
        String shown = sources().get(1);
        assertContains("(a damaged picture)", shown);
        String link = shown.replaceFirst("(?s).*!\\[picture]\\((.*?)\\).*", "$1");
        assertArrayEquals(
                new byte[300_000], Files.readAllBytes(out.resolve(PAGE).resolveSibling(link)));
    }

    private static Assignment asking(String question) throws Refusal {
        List<Object> cells =
                List.of(text("q", "## Part 1\n" + question), text("p", "Written answer: 4 points\nBecause."));
        Notebook master = Markup.toMaster(Notebook.parse(new Gson().toJson(Map.of("cells", cells))), "work");
        return new Assignment(
                "work", Path.of("work.ipynb"), master, master.withSource("p", "YOUR ANSWER HERE"), Needs.NONE);
    }

    private static Object text(String id, String source) {
        return Map.of("cell_type", "markdown", "id", id, "source", source);
    }

    private Script script(String student, String answer) {
        Question question = assignment.questions().get(0);
        return new Script(student + ".ipynb", student, List.of(new WrittenAnswer(question, answer)));
    }

    private Script misplaced(String answer, String inQuestion) {
        Question question = assignment.questions().get(0);
        return new Script("a.ipynb", "a", List.of(new WrittenAnswer(question, answer, inQuestion)));
    }

    /** Returns the marks by file. */
    private Map<String, HandMark> grade(Script... scripts) throws IOException, Refusal {
        reports.clear();
        return Maps.transformValues(
                MarkingBook.update(
                        out, new OutputFolder(out, reports::add), assignment, List.of(scripts), reports::add),
                marks -> marks.get("p"));
    }

    private void gradeAndMark() throws IOException, Refusal {
        grade(script("a", "One."));
        type(0, "Points: 3");
    }

    private String refusal() {
        return assertThrows(Refusal.class, () -> grade(script("a", "One."))).reason();
    }

    private String said() {
        return String.join("\n", reports);
    }

    private List<String> sources() throws Refusal {
        return Notebook.read(out.resolve(PAGE)).cells().stream()
                .map(NotebookCell::source)
                .toList();
    }

    /** Fills in the box under an answer, counting from 0. */
    private void type(int answer, String text) throws IOException {
        edit(cells -> cells.get(2 + 2 * answer).getAsJsonObject().addProperty("source", text));
    }

    private void edit(Consumer<List<JsonElement>> change) throws IOException {
        JsonObject page =
                JsonParser.parseString(Files.readString(out.resolve(PAGE))).getAsJsonObject();
        change.accept(page.getAsJsonArray("cells").asList());
        Files.writeString(out.resolve(PAGE), page.toString());
    }
}

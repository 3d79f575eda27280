package gridwalk.classroom.master;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import com.google.gson.Gson;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.classroom.shared.Refusal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Masters that are marked in plain words, and the written answers that they ask for. */
class MarkupTest {
    private static final String QUESTION = "## Part 2: a proof (3 points)\nWhy?";
    private static final String STUB = "YOUR ANSWER HERE";
    private static final Object WITH_METADATA = Map.of(
            "cell_type",
            "code",
            "source",
            "int a;",
            "metadata",
            Map.of("nbgrader", Map.of("grade_id", "mine", "solution", true)));

    @Test
    void theTemplatesCellsGetTheirRolesPointsAndHeadings() throws Refusal {
        Notebook master = Markup.toMaster(Notebook.read(Path.of("src/homework/template/master.ipynb")), "mine");
        List<CodeCell> cells = master.codeCells();
        assertEquals(List.of(Role.GIVEN, Role.ANSWER, Role.CHECK, Role.CHECK), Lists.transform(cells, CodeCell::role));
        assertEquals(List.of(0.0, 0.0, 1.0, 2.0), Lists.transform(cells, CodeCell::points));
        assertEquals(List.of(false, false, false, true), Lists.transform(cells, CodeCell::isHidden));
        assertEquals("Part 1: the sum", cells.get(3).part());
        assertEquals("Part 1", cells.get(3).label());
        assertEquals(master.toJson(), Markup.toMaster(master, "mine").toJson());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            // Visible check: 1 point | 1
            //hidden check (2,5 points) | 2.5
            // Hidden check of myNext: 0.5 points. It runs later. | 0.5
            // HIDDEN TEST: 3 marks | 3
            """)
    void pointsAreReadAsTeachersTypeThem(String line, double points) throws Refusal {
        assertEquals(
                points,
                master(code("a", "\n" + line + "\ntrue")).codeCells().get(0).points());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            // Hidden check | does not say what it is worth
            // BEGIN SOLUTION | needs one END SOLUTION
            // BEGIN HIDDEN TESTS~// END HIDDEN TESTS | belongs only in a check
            // Hiden check: 2 points~true | must be the first line
            // Hidden chek (2 points)~true | must be the first line
            // Check: 2 points~true | must be the first line
            int b;~// Hidden check of myNext: 2 points~true | "// Hidden check of myNext: 2 points"
            // Visible check: 1 point~true;~// Hidden check: 2 points~true | of its own cell
            Written answer: 2 points~Because. | in a Markdown cell
            """)
    void aFaultNamesItsCell(String source, String rule) {
        Refusal refusal =
                assertThrows(Refusal.class, () -> master(code("a", "int a;"), code("b", source.replace('~', '\n'))));
        assertContains("cell 2 (\"" + source.split("~", -1)[0] + "\")", refusal.reason());
        assertContains(rule, refusal.reason());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Why?\n\n**Written answer: 2 points**\nBecause.",
                "Writen answer: 2 points\nBecause.",
                "// Hidden check: 2 points\ntrue"
            })
    void textThatWouldHandOutASecretIsRefused(String source) {
        assertContains(
                "must be the first line",
                assertThrows(Refusal.class, () -> master(text("a", source))).reason());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Written answer - 2 points",
                "Written answer — 2 pts",
                "Written answer 2 points",
                "Written answer, worth two marks",
                "Written answer [2]",
                "Written answer",
                "Written\u00a0answer: 2 points",
                "Written-answer: 2 points",
                "Wirtten anser; 2.5p",
                "Written: 2 points",
                "Answer - 2 points",
                "Solution (2 points)",
                "Model answer:",
                "Hidden: 2 points",
                "Marked by hand - 2 points",
                "2 points, written answer",
                "Part 2b, written answer, 2 points",
                "<b>Written answer: 2 points</b>",
                "> Written answer: 2 points",
                "- Written answer: 2 points",
                "### Written answer - 2 points",
                "Why?\n\nWritten answer - 2 points",
                "Why?\n\n**Model answer.** It is even.",
                "Why?\n\nbegin solution"
            })
    void aNearMissInTextIsRefusedWithOrWithoutMetadataElsewhere(String line) {
        for (Object other : List.of(code("a", "int a;"), WITH_METADATA)) {
            assertContains(
                    "cell 2 (",
                    assertThrows(Refusal.class, () -> master(other, text("b", line + "\nBecause.")))
                            .reason());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// Hidden: 2 points",
                "// Hidden - 2 points",
                "// Hidden",
                "// Hidden: 2",
                "// Hiden check",
                "// Hidden checks, 2 points",
                "// Hidden tset = 2 points",
                "// HiddenCheck 2pts",
                "// Secret test - two points",
                "// Check - 2 points",
                "// 2 points (hidden)",
                "// This is a hidden test worth 2 points",
                "/* Hidden check */",
                "/// Hidden check 2 points",
                "# Hidden check: 2 points",
                "Hidden: 2 points",
                "int b; // Hidden check: 2 points",
                "// Visible check: 1 point\ntrue;\n// Hidden - 2 points",
                "// begin solution\nint b;\n// end solution",
                "// BEGIN SOLUTON\nint b;\n// END SOLUTION",
                "// SOLUTION START\nint b;\n// SOLUTION END",
                "// Visible check: 1 point\n// BEGIN HIDDEN TEST\ntrue;\n// END HIDDEN TEST"
            })
    void aNearMissInCodeIsRefusedWithOrWithoutMetadataElsewhere(String line) {
        for (Object other : List.of(code("a", "int a;"), WITH_METADATA)) {
            assertContains(
                    "cell 2 (",
                    assertThrows(Refusal.class, () -> master(other, code("b", line + "\ntrue")))
                            .reason());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// Plot 100 points",
                "// Hidden squares are drawn in grey.",
                "int hidden = 2 * points;",
                "check(2, points)",
                "test(2 * points)",
                "String s = \"// Hidden: 2 points\";",
                "// Visible check: 1 point\n// Hidden checks try more inputs.\ntrue",
                "// Hidden check: 2 points\n// Hidden - 1 point for each half\ntrue"
            })
    void ordinaryCodeIsNoNearMiss(String source) throws Refusal {
        master(code("a", source));
    }

    @Test
    void aQuestionMaySpeakOfItsAnswerAndTheModelOfAnything() throws Refusal {
        master(
                text("q", "Give a written answer (2 points).\n### Written answer"),
                text("a", "Written answer: 2 points\nModel answer: it is even.\nSolution - 2 points"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Magic test (2 points)",
                "Explain your answer (2 points).",
                "* Hidden check: 2 points",
                "## Hidden squares (2 points)",
                "## Written answers",
                "Check your answer (2 points).",
                "The hidden checks are worth 4 points.",
                "Points:\n- Tests: 2 points\n- Written answer: 2 points"
            })
    void otherTalkOfPointsIsText(String source) throws Refusal {
        assertEquals("", master(text("a", source)).cells().get(0).gradeId());
    }

    @Test
    void remarksInAMasterWithMetadataStayRemarks() throws Refusal {
        Notebook master = master(
                WITH_METADATA,
                code("b", "// Visible test of your method\na"),
                text("c", "Written answer: hand it in on paper.\nHidden check: 2 points"));
        assertEquals(List.of("mine", "", ""), Lists.transform(master.cells(), NotebookCell::gradeId));
    }

    @Test
    void aWrittenAnswerIsFoundWhereverAStudentPutsIt() throws Refusal {
        Notebook master =
                master(text("q", QUESTION), text("a", "**Written answer: 3 points**\nBecause."), text("end", "## End"));
        Notebook release = master.withSource("a", STUB);
        Questions questions = new Questions(master.cells(), release.cells());
        Question question = questions.all().get(0);
        assertEquals(
                List.of("Part 2: a proof", 3.0, QUESTION),
                List.of(question.part(), question.points(), question.text()));

        assertEquals("", questions.answersIn(release).get(0).text());
        assertEquals(
                "Mine.",
                questions.answersIn(release.withSource("a", "Mine.")).get(0).text());
        Notebook runOn = notebook(
                text("q", QUESTION), text("a", "One."), text("x", "Two."), text("end", "## End"), text("y", "Bye."));
        assertEquals("One.\n\nTwo.", questions.answersIn(runOn).get(0).text());
        Notebook replaced = notebook(text("other", QUESTION), text("x", "Mine."), text("end", "## End"));
        assertEquals("Mine.", questions.answersIn(replaced).get(0).text());
    }

    @Test
    void aProofTypedIntoTheTeachersCellsIsFound() throws Refusal {
        String asked = "Show that $$\nn^2 + n\n$$\nis always an even number.";
        Notebook master = master(
                text("q", QUESTION),
                text("r", asked),
                text("a", "Written answer: 3 points\nBecause."),
                text("end", "Bye."));
        Questions questions =
                new Questions(master.cells(), master.withSource("a", STUB).cells());
        Object stub = text("a", STUB);
        Map<Notebook, String> cases = Map.of(
                notebook(text("q", QUESTION), text("r", asked + "\n"), stub, text("end", "Bye.")), "",
                notebook(text("q", QUESTION + "\n\nMine."), text("r", asked), stub), "Mine.",
                notebook(text("q", QUESTION), text("r", asked + " Mine."), stub), "Mine.",
                notebook(text("q", QUESTION), text("r", asked + "\n$$\nx\n$$"), stub), "$$\nx\n$$",
                notebook(text("q", QUESTION), text("x", "Mine."), text("r", asked), stub), "Mine.",
                notebook(text("new", QUESTION + "\nMine."), text("newer", asked)), "Mine.",
                notebook(text("q", QUESTION), text("r", asked), stub, text("end", "Mine.\nBye.")), "Mine.");
        cases.forEach((submission, typed) -> {
            WrittenAnswer answer = questions.answersIn(submission).get(0);
            assertEquals(new WrittenAnswer(answer.question(), "", typed), answer, submission::toJson);
        });
    }

    @Test
    void codeThatIsMarkedByHandIsTheAnswerAbove() throws Refusal {
        Notebook master =
                master(code("a", "// BEGIN SOLUTION\nint a;\n// END SOLUTION"), text("t", "Marked by hand: 2 points"));
        Notebook release = master.withSource("a", "stub");
        WrittenAnswer answer = new Questions(master.cells(), release.cells())
                .answersIn(release.withSource("a", "int b;"))
                .get(0);
        assertEquals(new WrittenAnswer(answer.question(), "int b;"), answer);
        assertTrue(answer.question().isCode());
        assertEquals(2, answer.question().points());
    }

    private static Notebook master(Object... cells) throws Refusal {
        return Markup.toMaster(notebook(cells), "work");
    }

    private static Notebook notebook(Object... cells) throws Refusal {
        return Notebook.parse(new Gson().toJson(Map.of("cells", cells)));
    }

    private static Object code(String id, String source) {
        return Map.of("cell_type", "code", "id", id, "source", source);
    }

    private static Object text(String id, String source) {
        return Map.of("cell_type", "markdown", "id", id, "source", source);
    }
}

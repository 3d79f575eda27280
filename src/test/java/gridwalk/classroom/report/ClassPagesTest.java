package gridwalk.classroom.report;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import gridwalk.classroom.grading.Grade;
import gridwalk.classroom.grading.Outcome;
import gridwalk.classroom.grading.Outcome.Value;
import gridwalk.classroom.grading.Submission;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.marking.HandMark;
import gridwalk.classroom.master.Question;
import gridwalk.classroom.master.WrittenAnswer;
import gridwalk.exercise.internal.Cause;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The teacher's summary and the students' pages, made from grades that are given. */
class ClassPagesTest {
    private static final String PART = "Part 1: <b>sums</b>";
    private static final CodeCell VISIBLE = new CodeCell(Role.CHECK, "sum-visible", 1, "secret()", PART);
    private static final CodeCell HIDDEN = new CodeCell(Role.CHECK, "sum-hidden", 2, "// BEGIN HIDDEN TESTS", PART);
    private static final Question PROOF = new Question(
            "proof", "Part 2", 4, "Why? MARK SCHEME", "## Part 2 (4 points)\nWhy?", "The model answer.", false);

    @Test
    void theSummaryCountsEachStudentOnceAndPutsTheCommonestMistakeFirst() {
        Grade overflows = gradeOf(wrong(VISIBLE, "An int overflows."), wrong(HIDDEN, "An int overflows."));
        String text = summaryOf(
                gradeOf(right(VISIBLE), wrong(HIDDEN, "")),
                overflows,
                overflows,
                gradeOf(right(VISIBLE), right(HIDDEN)),
                overflows.withoutScore("a fault"));
        assertContains("not graded: 1 file.", text);
        assertContains("4 submissions. The mean is 1 of 3, and the median 0.5.", text);
        assertContains("Submissions 3 1 2 0 1 1 0 2 Parts", text);
        assertContains("Part 1: &lt;b&gt;sums&lt;/b&gt; 33% 1 of 4", text);
        assertContains(
                "Mistake 2 Part 1: &lt;b&gt;sums&lt;/b&gt; An int overflows."
                        + " 1 Part 1: &lt;b&gt;sums&lt;/b&gt; passes the visible check, but not the hidden one",
                text);
    }

    @Test
    void aFailedCheckOfNoPointsIsNotSaidToHavePassed() {
        CodeCell example = new CodeCell(Role.CHECK, "example", 0, "", PART);
        assertLacks("passes", summaryOf(gradeOf(wrong(example, ""), wrong(HIDDEN, ""))));
    }

    @Test
    void aTotalSaysWhatIsUnmarkedUntilItIsMarked() {
        List<WrittenAnswer> answers = List.of(new WrittenAnswer(PROOF, "Since <i>."));
        Grade open = gradeOf(7, answers, right(VISIBLE), right(HIDDEN));
        assertContains("3 of 7 so far, with 4 still to be marked by hand", FeedbackPage.of(open));
        assertContains("NOT FINAL (1 part still", GradeSheet.of(List.of(open)));
        assertContains("Not final", summaryOf(open));

        Grade marked = open.with(open.submission(), Map.of("proof", new HandMark(2.5, "Why is a < b?")));
        String page = textOf(FeedbackPage.of(marked));
        assertContains("5.5 of 7 points", page);
        assertContains("Part 2: 2.5 of 4 Why? Since &lt;\u2060i&gt;. Why is a &lt; b?", page);
        assertLacks("The model answer.", page);
        assertLacks("MARK SCHEME", page);
        assertLacks("Not final", summaryOf(marked));
    }

    @Test
    void aStudentSeesTheHomeworksHeadingsAndNoFlagIdOrCheck() {
        Grade grade = gradeOf(right(VISIBLE), wrong(HIDDEN, "")).withFlag("FLAG: copied");
        String page = FeedbackPage.of(grade);
        assertContains("Part 1: &lt;b&gt;sums&lt;/b&gt;: 1 of 3", page);
        List.of("FLAG", "sum-visible", "secret()").forEach(secret -> assertLacks(secret, page));
        assertContains("FLAG: copied", GradeSheet.of(List.of(grade)));
    }

    @Test
    void aProofIsDrawnWithItsFormulasTablesAndPictures() throws Exception {
        String page = pageOn("""
                YOUR ANSWER HERE
                So $a_1 < b_1$, and 2*3*5 costs \\$3 or `$x$`; x<sup>2</sup>.
                $$
                \\sum_{k=1}^n k \\in \\mathbb{N}
                $$

                | n | size |
                |---|---|
                | 1 | $|x|$ |

                ![p](data:image/png;base64,AAAA)""");
        assertContains(
                "So <span class=\"tex\">a_1 &lt; b_1</span>, and 2∗3∗5 costs $3 or <code>$x$</code>; x<sup>2</sup>",
                page);
        assertContains("<span class=\"tex displayed\">\n\\sum_{k=1}^n k", page);
        assertContains("<td><span class=\"tex\">|x|</span></td>", page);
        assertContains("src=\"data:image/png;base64,AAAA\"", page);
        assertLacks("YOUR ANSWER HERE", page);
        assertLacks("url(fonts/", page);
        String script = page.substring(page.indexOf("<script>") + "<script>".length(), page.indexOf("</script>"));
        byte[] hash = Hashing.sha256().hashString(script, UTF_8).asBytes();
        assertContains("script-src 'sha256-" + Base64.getEncoder().encodeToString(hash) + "'\"", page);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\\\(a_1\\\\)", "\\\\[a_1\\\\]", "\\begin{align*}a_1\\\\b\\end{align*}"})
    void otherFormsOfFormulaAreDrawnToo(String formula) {
        assertContains("<p><span class=\"tex", pageOn(formula));
    }

    @Test
    void aProofCanNeitherRunNorFetchAnything() {
        String page = pageOn("<script>x</script> ![a](https://example.invalid/a.png) [b](javascript:x) \uE0009\uE000");
        List.of("<script", "<img", "javascript:", "script-src").forEach(part -> assertLacks(part, page));
        assertLacks("title=\"<", pageOn("[a](b \"$x$\") [c](d \"<br>\")"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "> ", "*a **b ", "`", "[", "\\begin{align}", "\\\\(", "&#xE000;1"})
    void aLongProofStillGetsAPage(String piece) {
        assertContains("Part 2", pageOn("$" + piece.repeat(5_000) + "\n\n" + piece.repeat(5_000)));
    }

    @Test
    void aProgramIsShownAsItsFile() {
        CodeCell cell = new CodeCell(Role.ANSWER, "program", 0, "%%program Sum.java\nclass Sum {}", "");
        String page = textOf(FeedbackPage.of(gradeOf(right(cell))));
        assertContains("Your code Sum.java class Sum {}", page);
    }

    private static String pageOn(String proof) {
        return FeedbackPage.of(gradeOf(4, List.of(new WrittenAnswer(PROOF, proof))));
    }

    private static String summaryOf(Grade... grades) {
        ClassSummary summary = new ClassSummary();
        List.of(grades).forEach(summary::add);
        return textOf(summary.html());
    }

    private static String textOf(String html) {
        return html.replaceAll("(<[^>]*>|\\s)+", " ");
    }

    private static Grade gradeOf(Outcome... outcomes) {
        return gradeOf(3, List.of(), outcomes);
    }

    private static Grade gradeOf(double max, List<WrittenAnswer> answers, Outcome... outcomes) {
        Submission submission = new Submission("doe", "", false, Path.of("x"), "x");
        return new Grade(submission, "work", max, true, List.of(outcomes), answers, Map.of(), List.of(), List.of());
    }

    private static Outcome right(CodeCell check) {
        return new Outcome(check, check.points(), "", "", "", Value.RIGHT, Cause.NONE, "");
    }

    private static Outcome wrong(CodeCell check, String advice) {
        return new Outcome(check, 0, "", "", "", Value.WRONG, Cause.NONE, advice);
    }
}

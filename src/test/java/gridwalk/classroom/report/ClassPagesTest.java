package gridwalk.classroom.report;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;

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
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The teacher's summary and the students' pages, made from grades that are given. */
class ClassPagesTest {
    private static final String PART = "Part 1: <b>sums</b>";
    private static final CodeCell VISIBLE = new CodeCell(Role.CHECK, "sum-visible", 1, "secret()", PART);
    private static final CodeCell HIDDEN = new CodeCell(Role.CHECK, "sum-hidden", 2, "// BEGIN HIDDEN TESTS", PART);
    private static final Question PROOF = new Question("proof", "Part 2", 4, "Why?", "The model answer.", false);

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
        assertContains("Part 2: 2.5 of 4 Since &lt;i&gt;. Why is a &lt; b?", page);
        assertLacks("The model answer.", page);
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

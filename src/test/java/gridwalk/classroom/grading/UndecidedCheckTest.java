package gridwalk.classroom.grading;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.Gson;
import gridwalk.GradeRow;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Assignment;
import gridwalk.classroom.master.Markup;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.report.Results;
import gridwalk.classroom.shared.OutputFolder;
import gridwalk.exercise.internal.Cause;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Output that a check cannot read goes to the teacher, who marks it like a written answer. */
class UndecidedCheckTest {
    private static final String DOUBT = "It is not certain which number is the count.";

    @TempDir
    Path out;

    @Test
    void itIsNotFinalUntilTheTeacherHasMarkedIt() throws Exception {
        Map<String, GradeRow> rows = grade();
        assertContains("NOT FINAL", rows.get("unclear").note());
        assertContains("could not read for certain (count)", rows.get("unclear").note());
        assertEquals(new GradeRow("work", "0/4", ""), rows.get("printer"));

        Path page = out.resolve("marking/work/count-hidden-check.ipynb");
        String marking = Files.readString(page);
        assertContains("7 <of> 8", marking);
        assertFalse(marking.contains("printer"));
        Files.writeString(page, marking.replace("Points: \\n", "Points: 3\\n"));

        GradeRow marked = grade().get("unclear");
        assertEquals("3/4", marked.score());
        assertLacks("NOT FINAL", marked.note());
        String feedback = Files.readString(out.resolve("feedback/unclear-work.html"));
        assertContains("count (hidden check): 3 of 4", feedback);
        assertContains("7 &lt;of&gt; 8", feedback);
        assertLacks("Not right", feedback);
    }

    /** One student's program only prints the sentence. */
    private Map<String, GradeRow> grade() throws Exception {
        Object cell = Map.of("cell_type", "code", "id", "count", "source", "// Hidden check: 4 points\ntrue");
        Notebook master = Markup.toMaster(Notebook.parse(new Gson().toJson(Map.of("cells", List.of(cell)))), "work");
        Work work = new Work(new Assignment("work", Path.of("work.ipynb"), master, master, Needs.NONE), master);
        new Results(out, new OutputFolder(out, line -> {}), line -> {})
                .write(
                        List.of(work.assignment()),
                        List.of(() -> gradeOf("unclear", work, DOUBT), () -> gradeOf("printer", work, "")),
                        Optional.empty());
        return GradeRow.readAll(out);
    }

    private static Grade gradeOf(String student, Work work, String advice) {
        CodeCell check = work.notebook().codeCells().get(0);
        String text = "Not right yet.\n" + DOUBT + "\nYours\n7 <of> 8";
        Cause cause = advice.isEmpty() ? Cause.NONE : Cause.UNDECIDED;
        Outcome outcome = new Outcome(check, 0, "", text, "", Outcome.Value.WRONG, cause, advice);
        return Grade.of(
                new Submission(student, "", false, Path.of("x"), student),
                work,
                List.of(outcome),
                List.of(),
                List.of());
    }
}

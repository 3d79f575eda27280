package gridwalk.classroom.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.classroom.grading.Grade;
import gridwalk.classroom.grading.Submission;
import gridwalk.classroom.shared.OutputFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files that grading writes. */
class ResultsTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@A1", "\t=1"})
    void aFormulaStaysText(String name) {
        assertTrue(GradeSheet.of(List.of(gradeOf(name))).contains("\r\n\"'" + name + "\","));
    }

    @Test
    void theSheetDeclaresItsEncodingAndQuotesText() {
        assertEquals(
                "\uFEFFstudent,assignment,score,max_score,note,id,late,unmarked\r\n\"É, \"\"B\"\"\",\"work\",0,2.5,\"one; two\",\"7\",late,0\r\n",
                GradeSheet.of(List.of(gradeOf("É, \"B\""))));
    }

    @Test
    void aFileInTheWayIsKeptAndAnEqualOneIsLeft(@TempDir Path out) throws Exception {
        List<String> reports = new ArrayList<>();
        for (String text : List.of("first", "second", "second", "third")) {
            new OutputFolder(out, reports::add).write("a/b.txt", text);
        }
        assertEquals("first", Files.readString(out.resolve("replaced/1/a/b.txt")));
        assertEquals("second", Files.readString(out.resolve("replaced/2/a/b.txt")));
        assertEquals("third", Files.readString(out.resolve("a/b.txt")));
        assertEquals(2, reports.size());
    }

    private static Grade gradeOf(String student) {
        Submission submission = new Submission(student, "7", true, Path.of("x"), "x");
        return new Grade(submission, "work", 2.5, true, List.of(), List.of(), Map.of(), List.of("two"), List.of("one"));
    }
}

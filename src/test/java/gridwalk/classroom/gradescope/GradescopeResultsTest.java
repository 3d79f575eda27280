package gridwalk.classroom.gradescope;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gridwalk.classroom.grading.Grade;
import gridwalk.classroom.grading.Submission;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What Gradescope would make of the results. */
class GradescopeResultsTest {
    private static final Submission WORK = new Submission("doe", "", false, Path.of("x"), "<b>.ipynb");
    private static final Grade FLAGGED =
            new Grade(WORK, "work", 1, true, List.of(), List.of(), Map.of(), List.of("a note"), List.of("FLAG"));

    @Test
    void theOutputIsDeclaredToBeText() {
        for (GradescopeResults results :
                List.of(GradescopeResults.of(FLAGGED), GradescopeResults.ofNothingToGrade("List<int>"))) {
            assertEquals("text", jsonOf(results).get("output_format").getAsString());
        }
    }

    @Test
    void aFlagIsKeptFromTheStudentWithoutHidingTheTotal() {
        JsonObject results = jsonOf(GradescopeResults.of(FLAGGED));
        assertLacks("\"hidden\"", results.get("tests").toString());
        assertContains("FLAG", results.remove("extra_data").toString());
        assertLacks("FLAG", results.toString());
    }

    private static JsonObject jsonOf(GradescopeResults results) {
        return JsonParser.parseString(results.toJson()).getAsJsonObject();
    }
}

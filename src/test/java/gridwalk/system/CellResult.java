package gridwalk.system;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import gridwalk.Lesson;
import gridwalk.classroom.ipynb.Json;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import java.util.List;
import java.util.function.Function;

/** What a cell showed, in a kernel or in a saved notebook. The outputs are in the notebook format. */
public record CellResult(String source, List<JsonElement> outputs) {
    public static CellResult storedIn(NotebookCell cell) {
        return new CellResult(
                cell.source(), Json.items(Json.at(cell.json(), "outputs")).toList());
    }

    /** Returns the stored result of each code cell. */
    public static List<CellResult> allIn(Notebook notebook) {
        return notebook.cells().stream()
                .filter(NotebookCell::isCode)
                .map(CellResult::storedIn)
                .toList();
    }

    /** Fails if a cell threw, did not compile or wrote to stderr. */
    public static List<CellResult> assertClean(List<CellResult> results) {
        results.forEach(CellResult::assertClean);
        return results;
    }

    public void assertClean() {
        assertEquals("", problems(), source);
    }

    /** Asserts that a cell of a solved lesson ran cleanly, that a check said "Right", and that a picture was drawn. */
    public void assertWorkedIn(Lesson lesson) {
        assertClean();
        String text = text();
        if (lesson.tasks().stream().map(Lesson.Task::solved).anyMatch(source::equals)) {
            assertTrue(text.startsWith("✓ Right"), source + "\n" + text);
        } else if (source.contains("Check.draw")) {
            assertFalse(text.startsWith("○") || text.startsWith("✗"), source + "\n" + text);
            assertNotEquals("", html(), source);
        }
    }

    /** Returns stdout and the plain text of each value, in order. An output without text leaves no trace. */
    public String text() {
        return joined(output -> {
                    String plain = Json.text(output, "data", "text/plain");
                    return plain.isEmpty() ? printed(output, "stdout") : plain + "\n";
                })
                .stripTrailing();
    }

    public String html() {
        return joined(output -> Json.text(output, "data", "text/html"));
    }

    /** Returns the errors and stderr; empty if all went well. */
    public String problems() {
        return joined(output -> Json.text(output, "output_type").equals("error")
                ? "error: " + Json.text(output, "evalue") + "\n" + Json.text(output, "traceback")
                : printed(output, "stderr"));
    }

    /** Returns the lines of the error as the page shows them, without their colours and the rule above them. */
    public List<String> traceback() {
        return outputs.stream()
                .flatMap(output -> Json.items(Json.at(output, "traceback")))
                .map(line ->
                        Json.text(line).replaceAll("\\e\\[[0-9;]*m|-{10,}", "").strip())
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static String printed(JsonElement output, String stream) {
        return Json.text(output, "name").equals(stream) ? Json.text(output, "text") : "";
    }

    private String joined(Function<JsonElement, String> text) {
        return outputs.stream().map(text).collect(joining());
    }
}

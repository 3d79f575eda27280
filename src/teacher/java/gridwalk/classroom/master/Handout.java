package gridwalk.classroom.master;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import gridwalk.classroom.ipynb.Json;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.classroom.shared.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Makes the students' copy of a master, in the form that nbgrader would give it. */
public final class Handout {
    private static final String CODE_STUB = "return Check.todo();";
    private static final String TEXT_STUB = "YOUR ANSWER HERE";

    /** All other metadata is left out, since an editor may keep anything there, such as the state of a widget. */
    private static final Set<String> KEPT_OF_THE_NOTEBOOK =
            Set.of("kernelspec", "language_info", "gridwalk_assignment");

    private Handout() {}

    /** Returns the master without its solutions, its hidden checks, its mark schemes and its outputs. */
    public static Notebook of(Notebook master) throws Refusal {
        Notebook copy = new Notebook(master.json().deepCopy());
        Json.child(copy.json(), "metadata").keySet().retainAll(KEPT_OF_THE_NOTEBOOK);
        for (NotebookCell cell : copy.cells()) {
            if (cell.json() instanceof JsonObject json) {
                requireSound(cell);
                blank(cell, json);
                lock(cell, json);
            }
        }
        return copy;
    }

    private static void requireSound(NotebookCell cell) throws Refusal {
        boolean isMarked = cell.is("grade") || cell.isAnswer() || cell.is("locked");
        if (isMarked && cell.gradeId().isEmpty()) {
            throw new Refusal(cell + " is marked for nbgrader, so it must have an id");
        }
        if (cell.is("grade")
                && Json.text(cell.json(), "metadata", "nbgrader", "points").isEmpty()) {
            throw new Refusal(cell + " is graded, so it must have points");
        }
        if (!cell.isCode() && !cell.is("task") && cell.is("grade") != cell.isAnswer()) {
            throw new Refusal(cell + " is text, so it must be both an answer and graded, or neither");
        }
    }

    /** An answer with no marked region is all solution. */
    private static void blank(NotebookCell cell, JsonObject json) throws Refusal {
        String stub = cell.isCode() ? CODE_STUB : TEXT_STUB;
        String source = cell.isAnswer() && !cell.source().contains("BEGIN SOLUTION") ? stub : cell.source();
        source = without("SOLUTION", List.of(stub), source, cell);
        source = without("HIDDEN TESTS", List.of(), source, cell);
        String shown = without("MARK SCHEME", List.of(), source, cell);
        json.addProperty("source", shown);
        if (json.get("attachments") instanceof JsonObject pictures) {
            pictures.keySet().removeIf(name -> !shown.contains("attachment:" + name));
        }
        if (cell.isCode()) {
            json.add("outputs", new JsonArray());
            json.add("execution_count", JsonNull.INSTANCE);
            Json.child(json, "metadata").keySet().removeAll(Set.of("collapsed", "scrolled"));
        }
    }

    private static String without(String region, List<String> stub, String source, NotebookCell cell) throws Refusal {
        List<String> kept = new ArrayList<>();
        boolean isInside = false;
        for (String line : source.split("\n", -1)) {
            if (line.contains("BEGIN " + region)) {
                String indent =
                        line.substring(0, line.length() - line.stripLeading().length());
                stub.forEach(text -> kept.add(indent + text));
                isInside = true;
            } else if (line.contains("END " + region)) {
                isInside = false;
            } else if (!isInside) {
                kept.add(line);
            }
        }
        if (isInside) {
            throw new Refusal(cell + " needs one END " + region + " after each BEGIN " + region);
        }
        return String.join("\n", kept);
    }

    /** nbgrader's own validation compares the checksum, which is an MD5 of these values as Python prints them. */
    @SuppressWarnings("deprecation") // The format names the hash.
    private static void lock(NotebookCell cell, JsonObject json) {
        boolean isLocked = !cell.isAnswer() && (cell.is("grade") || cell.is("locked"));
        if (!isLocked && !cell.isAnswer()) {
            return;
        }
        JsonObject metadata = Json.child(json, "metadata");
        metadata.addProperty("deletable", false);
        if (isLocked) {
            metadata.addProperty("editable", false);
        }
        String type = Json.text(json, "cell_type");
        String values = cell.source()
                + type
                + python(cell.is("grade"))
                + python(cell.isAnswer())
                + python(isLocked)
                + cell.gradeId()
                + (cell.is("grade") ? cell.points() : "");
        Json.child(metadata, "nbgrader").addProperty("cell_type", type);
        Json.child(metadata, "nbgrader")
                .addProperty("checksum", Hashing.md5().hashString(values, UTF_8).toString());
    }

    private static String python(boolean value) {
        return value ? "True" : "False";
    }
}

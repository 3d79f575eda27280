package gridwalk.classroom.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import gridwalk.classroom.ipynb.Json;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Question;
import gridwalk.classroom.master.WrittenAnswer;
import gridwalk.classroom.shared.OutputFolder;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * A notebook with every answer to one question. A box counts for the nearest answer above it, as it seems to on the
 * screen. An answer's cell is known by its metadata, and its text is never read back.
 */
final class MarkingPage {
    private static final String OURS = "gridwalk_marking";

    /** Identifies an answer by its submission, its student and a hash of its text. */
    record Entry(String key, String student, String digest) {
        static Entry of(MarkingBook.Script script, WrittenAnswer answer) {
            // A reworded question looks like misplaced text, and must not part an answer from its mark.
            String text = answer.text().isEmpty() ? answer.misplaced() : answer.text();
            return new Entry(
                    script.key(),
                    script.student(),
                    Hashing.sha256().hashString(text, UTF_8).toString());
        }

        /** From one batch to the next, either the file or the student may get another name. */
        boolean hasAuthorOf(Entry other) {
            return key.equals(other.key) || student.equals(other.student);
        }
    }

    private final String fileName;
    private final Notebook notebook;
    private boolean isChanged;

    private MarkingPage(String fileName, Notebook notebook) {
        this.fileName = fileName;
        this.notebook = notebook;
    }

    static MarkingPage blank(String fileName, Question question) {
        Notebook notebook = Notebook.of(List.of());
        Json.child(Json.child(notebook.json(), "metadata"), OURS).addProperty("question", question.id());
        MarkingPage page = new MarkingPage(fileName, notebook);
        page.append("markdown", "question", "");
        return page;
    }

    static MarkingPage read(Path file) throws IOException, Refusal {
        String text = new String(Files.readAllBytes(file), UTF_8);
        try {
            return new MarkingPage(String.valueOf(file.getFileName()), Notebook.parse(text));
        } catch (Refusal damaged) {
            throw new Refusal(file + " may hold your marks, but it is damaged. Put back its copy from"
                    + " .ipynb_checkpoints beside it, or move it away to mark that question afresh");
        }
    }

    String fileName() {
        return fileName;
    }

    /** Returns an empty text for a notebook that is no marking page. */
    String questionId() {
        return Json.text(notebook.json(), "metadata", OURS, "question");
    }

    /** Returns every answer on the page, with the boxes under it that have something in them. */
    Map<Entry, List<MarkBox>> boxes() {
        Map<Entry, List<MarkBox>> boxes = new LinkedHashMap<>();
        List<MarkBox> current = new ArrayList<>();
        for (JsonElement cell : cells()) {
            String source = Json.text(cell, "source");
            if (setting(cell, "role").equals("answer")) {
                Entry entry = new Entry(setting(cell, "key"), setting(cell, "student"), setting(cell, "digest"));
                current = boxes.computeIfAbsent(entry, unused -> new ArrayList<>());
            } else if (setting(cell, "role").equals("box") || MarkBox.isLabelled(source)) {
                current.add(MarkBox.of(source));
            }
        }
        boxes.values().forEach(under -> under.removeIf(MarkBox::isEmpty));
        return boxes;
    }

    /** Sets the text at the top, which follows the master. */
    void showQuestion(String markdown) {
        for (JsonElement cell : cells()) {
            if (setting(cell, "role").equals("question")
                    && !Json.text(cell, "source").equals(markdown)) {
                cell.getAsJsonObject().addProperty("source", markdown);
                isChanged = true;
            }
        }
    }

    void add(Entry entry, String markdown) {
        JsonObject settings = append("markdown", "answer", markdown);
        settings.addProperty("key", entry.key());
        settings.addProperty("student", entry.student());
        settings.addProperty("digest", entry.digest());
        append("raw", "box", MarkBox.EMPTY);
    }

    /** Returns the new cell's own part of the metadata. */
    private JsonObject append(String type, String role, String source) {
        JsonObject cell = new JsonObject();
        cell.addProperty("cell_type", type);
        cell.addProperty("id", UUID.randomUUID().toString());
        cell.addProperty("source", source);
        JsonObject metadata = Json.child(cell, "metadata");
        metadata.addProperty("deletable", false);
        metadata.addProperty("editable", role.equals("box"));
        JsonObject settings = Json.child(metadata, OURS);
        settings.addProperty("role", role);
        cells().add(cell);
        isChanged = true;
        return settings;
    }

    private JsonArray cells() {
        return notebook.json().getAsJsonArray("cells");
    }

    private static String setting(JsonElement cell, String name) {
        return Json.text(cell, "metadata", OURS, name);
    }

    /** Leaves the file alone if nothing is new, since the teacher may have it open. */
    void saveIn(OutputFolder folder, String place) throws IOException {
        if (isChanged) {
            folder.write(place + "/" + fileName, notebook.toJson());
        }
    }
}

package gridwalk.classroom.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A notebook: a master, a handout or a submission. */
final class Notebook {
    private static final int MAX_MEGABYTES = 50;
    private static final String STAMP = "gridwalk_assignment";
    private static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .serializeNulls()
            .disableHtmlEscaping()
            .create();

    private static final Pattern HEADING = Pattern.compile("(?m)^#{2,6}[ \\t]+(.{1,200})");

    private final JsonObject json;

    private Notebook(JsonObject json) {
        this.json = json;
    }

    static Notebook read(Path file) throws Refusal {
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw new Refusal("larger than " + MAX_MEGABYTES + " MB");
            }
            return parse(new String(Files.readAllBytes(file), UTF_8));
        } catch (IOException e) {
            throw new Refusal("cannot be read");
        }
    }

    static Notebook parse(String text) throws Refusal {
        try {
            if (GSON.fromJson(text, JsonElement.class) instanceof JsonObject json
                    && json.get("cells") instanceof JsonArray) {
                return new Notebook(json);
            }
            throw new Refusal("not a notebook");
        } catch (JsonParseException | StackOverflowError e) {
            throw new Refusal("not a notebook, or a damaged one");
        }
    }

    /**
     * Returns this master in nbgrader's form, with the name of its assignment inside, where renaming the file cannot
     * touch it.
     */
    Notebook asMasterOf(String assignment) throws Refusal {
        Notebook copy = new Notebook(json.deepCopy());
        Json.child(copy.json, "metadata").addProperty(STAMP, assignment);
        Markup.translate(copy.cells());
        return copy;
    }

    /** Returns this notebook with another source in the cell that has this id of nbgrader's. */
    Notebook withSource(String gradeId, String source) {
        Notebook copy = new Notebook(json.deepCopy());
        copy.cells().stream()
                .filter(cell -> cell.gradeId().equals(gradeId))
                .forEach(cell -> cell.json().getAsJsonObject().addProperty("source", source));
        return copy;
    }

    String stamp() {
        return Json.text(json, "metadata", STAMP);
    }

    String kernel() {
        return Json.text(json, "metadata", "kernelspec", "name");
    }

    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        String part = "";
        for (JsonElement item : json.getAsJsonArray("cells")) {
            Cell cell = new Cell(item, cells.size() + 1, part);
            Matcher heading = HEADING.matcher(cell.isCode() || cell.isMarkedByHand() ? "" : cell.source());
            while (heading.find()) {
                part = heading.group(1)
                        .replaceFirst("\\([^()]* (points?|marks?)\\b[^()]*\\)", "")
                        .strip();
            }
            cells.add(new Cell(item, cell.number(), part));
        }
        return cells;
    }

    List<CodeCell> codeCells() {
        return cells().stream().filter(Cell::isCode).map(Cell::asCode).toList();
    }

    String toJson() {
        return GSON.toJson(json) + "\n";
    }
}

package gridwalk.classroom.ipynb;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A notebook: a master, a handout or a submission. */
public record Notebook(JsonObject json) {
    private static final int MAX_MEGABYTES = 50;
    private static final String STAMP = "gridwalk_assignment";
    private static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .serializeNulls()
            .disableHtmlEscaping()
            .create();

    private static final Pattern HEADING = Pattern.compile("(?m)^#{2,6}[ \\t]+(.{1,200})");

    /** JupyterLab asks which kernel to start unless a notebook names one. */
    private static final String BLANK = """
            {"cells": [], "nbformat": 4, "nbformat_minor": 5,
             "metadata": {"kernelspec": {"name": "java", "display_name": "Java", "language": "java"}}}""";

    /** Returns a Java notebook of these cells. */
    public static Notebook of(List<JsonObject> cells) {
        JsonObject json = JsonParser.parseString(BLANK).getAsJsonObject();
        cells.forEach(json.getAsJsonArray("cells")::add);
        return new Notebook(json);
    }

    public static Notebook read(Path file) throws Refusal {
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw new Refusal("larger than " + MAX_MEGABYTES + " MB");
            }
            return parse(new String(Files.readAllBytes(file), UTF_8));
        } catch (IOException e) {
            throw new Refusal("cannot be read");
        }
    }

    public static Notebook parse(String text) throws Refusal {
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

    /** Returns a copy with the name of its assignment inside, where renaming the file cannot touch it. */
    public Notebook stamped(String assignment) {
        Notebook copy = new Notebook(json.deepCopy());
        Json.child(copy.json, "metadata").addProperty(STAMP, assignment);
        return copy;
    }

    /** Returns a copy with another source in the cell that has this {@code grade_id}. */
    public Notebook withSource(String gradeId, String source) {
        Notebook copy = new Notebook(json.deepCopy());
        copy.cells().stream()
                .filter(cell -> cell.gradeId().equals(gradeId))
                .forEach(cell -> cell.json().getAsJsonObject().addProperty("source", source));
        return copy;
    }

    public String stamp() {
        return Json.text(json, "metadata", STAMP);
    }

    public String kernel() {
        return Json.text(json, "metadata", "kernelspec", "name");
    }

    public List<NotebookCell> cells() {
        List<NotebookCell> cells = new ArrayList<>();
        String part = "";
        for (JsonElement item : json.getAsJsonArray("cells")) {
            NotebookCell cell = new NotebookCell(item, cells.size() + 1, part);
            Matcher heading = HEADING.matcher(cell.isCode() || cell.isMarkedByHand() ? "" : cell.source());
            while (heading.find()) {
                part = heading.group(1)
                        .replaceFirst("\\([^()]* (points?|marks?)\\b[^()]*\\)", "")
                        .strip();
            }
            cells.add(new NotebookCell(item, cell.number(), part));
        }
        return cells;
    }

    public List<CodeCell> codeCells() {
        return cells().stream()
                .filter(NotebookCell::isCode)
                .map(NotebookCell::asCode)
                .toList();
    }

    public String toJson() {
        return GSON.toJson(json) + "\n";
    }
}

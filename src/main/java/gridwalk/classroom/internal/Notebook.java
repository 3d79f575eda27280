package gridwalk.classroom.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import gridwalk.classroom.internal.CodeCell.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A notebook, read leniently: whatever is missing or of the wrong type counts as empty. */
final class Notebook {
    private static final int MAX_MEGABYTES = 50;
    private static final String STAMP = "gridwalk_assignment";
    private static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .serializeNulls()
            .disableHtmlEscaping()
            .create();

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

    /** Returns this notebook with the name of its assignment inside, where renaming the file cannot touch it. */
    Notebook stamped(String assignment) {
        JsonObject copy = json.deepCopy();
        JsonObject metadata = copy.get("metadata") instanceof JsonObject present ? present : new JsonObject();
        metadata.addProperty(STAMP, assignment);
        copy.add("metadata", metadata);
        return new Notebook(copy);
    }

    String stamp() {
        return text(json, "metadata", STAMP);
    }

    String kernel() {
        return text(json, "metadata", "kernelspec", "name");
    }

    List<CodeCell> codeCells() {
        return items(json.get("cells"))
                .filter(cell -> text(cell, "cell_type").equals("code"))
                .map(cell -> new CodeCell(role(cell), setting(cell, "grade_id"), points(cell), text(cell, "source")))
                .toList();
    }

    /** Returns whether a cell has points that only a person could award. */
    boolean needsMarkingByHand() {
        return items(json.get("cells"))
                .anyMatch(cell -> is(cell, "task") || (is(cell, "grade") && is(cell, "solution")));
    }

    String toJson() {
        return GSON.toJson(json) + "\n";
    }

    private static Role role(JsonElement cell) {
        if (is(cell, "grade")) {
            return Role.CHECK;
        }
        if (is(cell, "solution")) {
            return Role.ANSWER;
        }
        return is(cell, "locked") ? Role.GIVEN : Role.ADDED;
    }

    private static double points(JsonElement cell) {
        String points = setting(cell, "points");
        return points.matches("\\d+(\\.\\d+)?") ? Double.parseDouble(points) : 0;
    }

    private static boolean is(JsonElement cell, String flag) {
        return setting(cell, flag).equals("true");
    }

    private static String setting(JsonElement cell, String name) {
        return text(cell, "metadata", "nbgrader", name);
    }

    /** The format stores text either whole or as a list of lines. */
    private static String text(JsonElement root, String... path) {
        JsonElement value = root;
        for (String name : path) {
            value = value instanceof JsonObject object && object.has(name) ? object.get(name) : JsonNull.INSTANCE;
        }
        return items(value)
                .filter(JsonElement::isJsonPrimitive)
                .map(JsonElement::getAsString)
                .collect(joining());
    }

    private static Stream<JsonElement> items(JsonElement value) {
        return value instanceof JsonArray array ? StreamSupport.stream(array.spliterator(), false) : Stream.of(value);
    }
}

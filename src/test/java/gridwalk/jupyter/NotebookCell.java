package gridwalk.jupyter;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.stream.Stream;

/** One cell of a notebook, with any outputs. */
record NotebookCell(JsonObject json) {
    static NotebookCell code(String source) {
        JsonObject json = JsonParser.parseString("""
                {"cell_type": "code", "metadata": {}, "execution_count": null, "outputs": []}
                """).getAsJsonObject();
        json.addProperty("source", source);
        return new NotebookCell(json);
    }

    boolean isCode() {
        return field(json, "cell_type").equals("code");
    }

    boolean hasTag(String tag) {
        JsonArray tags = json.getAsJsonObject("metadata").getAsJsonArray("tags");
        return tags != null && tags.contains(new JsonPrimitive(tag));
    }

    String source() {
        return field(json, "source");
    }

    /** Returns stdout and the plain text of each value, in order. An output without text leaves no trace. */
    String text() {
        return outputs()
                .map(output -> {
                    if (field(output, "name").equals("stdout")) {
                        return field(output, "text");
                    }
                    String plain = field(output.getAsJsonObject("data"), "text/plain");
                    return plain.isEmpty() ? "" : plain + "\n";
                })
                .collect(joining())
                .stripTrailing();
    }

    String html() {
        return outputs()
                .map(output -> field(output.getAsJsonObject("data"), "text/html"))
                .collect(joining());
    }

    /** Returns the errors and stderr; empty if all went well. */
    String problems() {
        return outputs()
                .map(output -> {
                    if (field(output, "output_type").equals("error")) {
                        return "error: " + field(output, "evalue") + "\n" + field(output, "traceback");
                    }
                    return field(output, "name").equals("stderr") ? "stderr: " + field(output, "text") : "";
                })
                .collect(joining());
    }

    /** Returns the lines of the error as the page shows them, without their colours and the rule above them. */
    List<String> traceback() {
        return outputs()
                .filter(output -> output.has("traceback"))
                .flatMap(output -> output.getAsJsonArray("traceback").asList().stream())
                .map(line -> line.getAsString()
                        .replaceAll("\\e\\[[0-9;]*m|-{10,}", "")
                        .strip())
                .filter(line -> !line.isEmpty())
                .toList();
    }

    void assertClean() {
        assertEquals("", problems(), source());
    }

    private Stream<JsonObject> outputs() {
        return json.getAsJsonArray("outputs").asList().stream().map(JsonElement::getAsJsonObject);
    }

    /** The format stores text either whole or as a list of lines. */
    private static String field(JsonObject object, String name) {
        JsonElement value = object == null ? null : object.get(name);
        if (value == null) {
            return "";
        }
        return value.isJsonArray()
                ? value.getAsJsonArray().asList().stream()
                        .map(JsonElement::getAsString)
                        .collect(joining())
                : value.getAsString();
    }
}

package gridwalk.classroom.ipynb;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Reads a notebook's JSON leniently: whatever is missing or of the wrong type counts as empty. */
public final class Json {
    private Json() {}

    public static JsonElement at(JsonElement root, String... path) {
        JsonElement value = root;
        for (String name : path) {
            value = value instanceof JsonObject object && object.has(name) ? object.get(name) : JsonNull.INSTANCE;
        }
        return value;
    }

    /** The format stores text either whole or as a list of lines. */
    public static String text(JsonElement root, String... path) {
        return items(at(root, path))
                .filter(JsonElement::isJsonPrimitive)
                .map(JsonElement::getAsString)
                .collect(Collectors.joining());
    }

    public static Stream<JsonElement> items(JsonElement value) {
        return value instanceof JsonArray array ? StreamSupport.stream(array.spliterator(), false) : Stream.of(value);
    }

    /** Returns the object under this name, which it first makes if there is none. */
    public static JsonObject child(JsonObject parent, String name) {
        if (!(parent.get(name) instanceof JsonObject)) {
            parent.add(name, new JsonObject());
        }
        return parent.getAsJsonObject(name);
    }
}

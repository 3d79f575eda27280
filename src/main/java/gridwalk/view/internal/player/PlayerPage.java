package gridwalk.view.internal.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.stream.JsonWriter;
import gridwalk.internal.Words;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Face;
import gridwalk.view.internal.paint.Highlight;
import gridwalk.view.internal.paint.Html;
import gridwalk.view.internal.paint.Palette;
import gridwalk.view.internal.paint.Shading;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds a player's HTML: the reel as JSON, the scripts, and a still picture for where they do not run. */
final class PlayerPage {
    private static final Gson GSON = new Gson();
    private static final PlayerShell SHELL = new PlayerShell(
            PlayerPage.class, List.of("player.css"), List.of("reel.js", "stage.js", "moves.js", "player.js"));
    private static final int TRAIL_COLOURS = 17;

    private PlayerPage() {}

    /** With questions, even none, it is a quiz. */
    static Drawing draw(
            String title,
            String note,
            long length,
            Reel reel,
            Shading shading,
            Drawing still,
            @Nullable Map<Integer, ?> questions) {
        Map<String, Object> film = tables(reel, shading);
        film.put("title", title);
        film.put("note", note);
        film.put("length", length);
        film.put("questions", questions == null ? Map.of() : questions);
        Drawing titled = note.isEmpty()
                ? Drawing.stack(Drawing.of(title), still)
                : Drawing.stack(Drawing.of(title), still, Drawing.of(note));
        Map<String, byte[]> data = Map.of("film", json(film, reel.framesAsJson()));
        if (questions != null) {
            return SHELL.quiz(data, titled);
        }
        String html = SHELL.html(data, titled.html());
        return new Drawing(html, "Player with " + Words.count(length, "frame") + ". " + titled.text(), titled.figure());
    }

    private static Map<String, Object> tables(Reel reel, Shading shading) {
        Map<String, Object> tables = new LinkedHashMap<>();
        tables.put("rows", reel.rows());
        tables.put("columns", reel.columns());
        tables.put("scrolls", reel.scrolls());
        tables.put("longestTrail", reel.longestTrail());
        tables.put("wordings", List.copyOf(reel.wordings()));
        tables.put("events", List.copyOf(reel.events()));
        tables.put(
                "faces",
                reel.values().stream().map(shading::face).map(PlayerPage::look).toList());
        tables.put(
                "highlights",
                Arrays.stream(Highlight.values())
                        .map(highlight -> List.of(Html.colour(highlight.colour()), highlight.badge()))
                        .toList());
        tables.put(
                "trailColours",
                IntStream.range(0, TRAIL_COLOURS)
                        .mapToObj(step -> Html.colour(Palette.line(step / (TRAIL_COLOURS - 1.0))))
                        .toList());
        return tables;
    }

    private static List<String> look(Face face) {
        return face.isLabel()
                ? List.of(face.text())
                : List.of(face.text(), Html.colour(face.fill()), Html.colour(Palette.inkOn(face.fill())));
    }

    private static byte[] json(Map<String, Object> film, List<String> frames) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonWriter json = new JsonWriter(new BufferedWriter(new OutputStreamWriter(bytes, UTF_8)))) {
            json.beginObject();
            for (Map.Entry<String, Object> entry : film.entrySet()) {
                json.name(entry.getKey()).jsonValue(GSON.toJson(entry.getValue()));
            }
            json.name("frames").beginArray();
            for (String frame : frames) {
                json.jsonValue(frame);
            }
            json.endArray().endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}

package gridwalk.trace.internal.page;

import com.google.gson.Gson;
import gridwalk.internal.Words;
import gridwalk.trace.internal.record.CodeIndex;
import gridwalk.trace.internal.record.Constant;
import gridwalk.trace.internal.record.Event;
import gridwalk.trace.internal.record.Recording;
import gridwalk.trace.internal.record.Shape;
import gridwalk.trace.internal.record.Tape;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Html;
import gridwalk.view.internal.paint.Palette;
import gridwalk.view.internal.player.PlayerShell;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Packs a recording for the trace's script. Only the cells, lines and variables that the run reached go in. */
public final class TracePage {
    /** The names of the parts of a player's data. */
    public static final List<String> PARTS = List.of("trace", "tapes");

    private static final int MAX_PART_BYTES = 16 << 20;
    private static final PlayerShell SHELL = new PlayerShell(
            TracePage.class,
            List.of("trace.css", "memory.css"),
            List.of(
                    "words.js",
                    "places.js",
                    "tape.js",
                    "census.js",
                    "cards.js",
                    "arrows.js",
                    "memory.js",
                    "calls.js",
                    "writes.js",
                    "trace.js"));
    private static final int SHADES = 16;

    private TracePage() {}

    /**
     * Returns the player, with a still picture that stands in wherever scripts do not run.
     *
     * @param step the step that it opens on
     * @param sentence what it says there
     */
    public static Drawing draw(Recording<?> recording, int step, String sentence, Drawing still) {
        return still.withHtml(SHELL.html(data(recording, step, sentence), still.html()));
    }

    /** Returns the player as a quiz. */
    public static Drawing quiz(Recording<?> recording, Drawing still) {
        return SHELL.quiz(data(recording, 0, ""), still);
    }

    /** Returns the packed data of the trace in some HTML of ours, by part. It is empty if there is no trace. */
    public static Map<String, String> dataIn(String html) {
        Map<String, String> data = new LinkedHashMap<>();
        PARTS.forEach(part -> PlayerShell.packedPart(html, part).ifPresent(packed -> data.put(part, packed)));
        return data;
    }

    /** Returns a player for such data. Only the data is taken on trust: the script is this jar's own. */
    public static String replaying(UnaryOperator<String> packedPart) {
        Map<String, byte[]> data = new LinkedHashMap<>();
        PARTS.forEach(part -> data.put(part, PlayerShell.unpacked(packedPart.apply(part), MAX_PART_BYTES)));
        return SHELL.html(data, "");
    }

    private static Map<String, byte[]> data(Recording<?> recording, int step, String sentence) {
        Map<String, Object> trace = code(recording);
        trace.put("tapes", recording.tapes().stream().map(TracePage::describe).toList());
        trace.put("events", List.of(Event.values()));
        trace.put("shapes", List.of(Shape.values()));
        trace.put("length", recording.length());
        trace.put("opening", List.of(step, sentence));
        trace.put("ending", recording.ending());
        trace.put("note", droppedNote(recording));
        trace.put(
                "shades",
                IntStream.rangeClosed(0, SHADES)
                        .map(shade -> Palette.heat((double) shade / SHADES))
                        .mapToObj(fill -> List.of(Html.colour(fill), Html.colour(Palette.inkOn(fill))))
                        .toList());
        Map<String, byte[]> data = new LinkedHashMap<>();
        data.put("trace", new Gson().toJson(trace).getBytes(StandardCharsets.UTF_8));
        data.put("tapes", joined(recording.tapes()));
        return data;
    }

    /** Returns a sentence about the steps that were not kept, if there are any. */
    public static String droppedNote(Recording<?> recording) {
        int first = recording.tapes().get(0).steps();
        return recording.dropped() == 0
                ? ""
                : "It keeps the first " + Words.count(first, "step") + " and the last "
                        + Words.count(recording.length() - recording.dropped() - first) + ", and drops the "
                        + Words.count(recording.dropped()) + " between.";
    }

    private static byte[] joined(List<Tape> tapes) {
        ByteBuffer all = ByteBuffer.allocate(
                tapes.stream().mapToInt(tape -> tape.events().remaining()).sum());
        tapes.forEach(tape -> all.put(tape.events()));
        return all.array();
    }

    private static IntStream numbersIn(Recording<?> recording, Function<Tape, IntStream> kind) {
        return recording.tapes().stream().flatMapToInt(kind).sorted().distinct();
    }

    private static Map<String, Object> describe(Tape tape) {
        Map<String, Object> description = new LinkedHashMap<>();
        description.put("firstStep", tape.firstStep());
        description.put("bytes", tape.events().remaining());
        description.put(
                "constants", tape.constants().stream().map(Constant::text).toList());
        return description;
    }

    private static Map<String, Object> code(Recording<?> recording) {
        CodeIndex codeIndex = recording.codeIndex();

        List<String> cells = new ArrayList<>();
        Map<Integer, Object> methods = new TreeMap<>();
        numbersIn(recording, Tape::methods).forEach(id -> {
            CodeIndex.Method method = codeIndex.method(id);
            if (!cells.contains(method.cell())) {
                cells.add(method.cell());
            }
            methods.put(
                    id, List.of(method.name(), cells.indexOf(method.cell()), method.parameters(), method.isNamed()));
        });
        Map<Integer, Object> sites = new TreeMap<>();
        numbersIn(recording, Tape::sites)
                .forEach(id -> sites.put(
                        id,
                        List.of(codeIndex.site(id).line(), codeIndex.site(id).variables())));
        Map<Integer, Object> variables = new TreeMap<>();
        numbersIn(recording, Tape::variables)
                .forEach(id -> variables.put(
                        id,
                        List.of(
                                codeIndex.variable(id).name(),
                                codeIndex.variable(id).isGlobal())));
        return new LinkedHashMap<>(
                new TreeMap<>(Map.of("cells", cells, "methods", methods, "sites", sites, "variables", variables)));
    }
}

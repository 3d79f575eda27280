package gridwalk.classroom.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import gridwalk.classroom.ipynb.Json;
import gridwalk.internal.room.JoinCode;
import gridwalk.internal.room.RoomRules;
import gridwalk.trace.internal.page.TracePage;
import gridwalk.view.internal.paint.Html;
import gridwalk.view.internal.paint.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;

/** Serves the teacher's page, and does what it asks. Every request needs the token. */
final class TeacherDoor extends Door {
    private static final String POLICY = "Content-Security-Policy";

    /** The frame has no origin and no network, whatever a trace's data may hold. */
    private static final String PLAYER_POLICY = "sandbox allow-scripts; default-src 'none';"
            + " script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

    private final HourFolder folder;
    private final JoinCode code;
    private final String token;
    private final Vetting vetting;

    TeacherDoor(HourFolder folder, JoinCode code, String token, Vetting vetting) {
        this.folder = folder;
        this.code = code;
        this.token = token;
        this.vetting = vetting;
    }

    @Override
    int admit(Request request) {
        if (!MessageDigest.isEqual(parameter(request, "token").getBytes(UTF_8), token.getBytes(UTF_8))) {
            throw new Denial(403, "This page needs the token in the address that ./run room printed.");
        }
        return Request.getPathInContext(request).equals("/handout") ? RoomRules.MAX_FILE : RoomRules.MAX_MESSAGE;
    }

    private static String parameter(Request request, String name) {
        return Objects.requireNonNullElse(
                Request.extractQueryParameters(request).getValue(name), "");
    }

    @Override
    Served answer(Request request, Response response, byte[] body) throws IOException {
        String path = Request.getPathInContext(request);
        long now = System.currentTimeMillis();
        if (request.getMethod().equals("POST")) {
            if (path.equals("/handout")) {
                handOut(parameter(request, "name"), body, now);
            } else {
                folder.record(new RoomEvent(path.substring(1), now, "", parse(body)));
            }
            return Served.json(Map.of());
        }
        return switch (path) {
            case "/" -> page(response);
            case "/hand" -> player(parameter(request, "id"), response);
            default -> read(path, now);
        };
    }

    private Served read(String path, long now) {
        synchronized (folder.hour) {
            return switch (path) {
                case "/state" ->
                    Served.json(Map.of(
                            "now", now,
                            "code", code.toString(),
                            "isLoopback", code.isLoopback(),
                            "hour", HourView.of(folder.hour, now)));
                case "/room.csv" -> Served.text("text/csv", HourSheet.ofWork(folder.hour, now));
                case "/answers.csv" -> Served.text("text/csv", HourSheet.ofAnswers(folder.hour));
                default -> throw new Denial(404, "There is no such page.");
            };
        }
    }

    private void handOut(String name, byte[] content, long now) throws IOException {
        byte[] fit = vetting.apply(RoomRules.fileName(name), content);
        JsonObject data = new JsonObject();
        data.addProperty("name", name);
        folder.record(new RoomEvent("handout", now, "", data), fit);
    }

    private static Served page(Response response) {
        String nonce = UUID.randomUUID().toString();
        response.getHeaders()
                .put(
                        POLICY,
                        "default-src 'none'; connect-src 'self'; frame-src 'self'; frame-ancestors 'none';"
                                + " style-src 'unsafe-inline'; script-src 'nonce-" + nonce + "'");
        return Served.text(
                "text/html",
                resource("room.html") + "<style>" + resource("room.css") + "</style><script type=\"module\" nonce=\""
                        + nonce + "\">" + resource("projector.js") + resource("room.js") + "</script>");
    }

    private static String resource(String name) {
        return Resources.text(TeacherDoor.class, name);
    }

    /** Plays a raised hand's trace, or shows its code if it has none that can be played. */
    private Served player(String id, Response response) throws IOException {
        JsonObject hand = parse(Files.readAllBytes(folder.file(id)));
        String shown;
        try {
            shown = TracePage.replaying(part -> Json.text(hand, part));
        } catch (IllegalArgumentException noTrace) {
            shown = Html.preformatted(Json.text(hand, "code"));
        }
        response.getHeaders().put(POLICY, PLAYER_POLICY);
        return Served.text("text/html", Html.page("A raised hand", shown));
    }
}

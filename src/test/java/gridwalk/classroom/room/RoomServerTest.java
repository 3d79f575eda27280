package gridwalk.classroom.room;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static gridwalk.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import gridwalk.classroom.ipynb.Json;
import gridwalk.classroom.shared.Refusal;
import gridwalk.exercise.internal.Checked;
import gridwalk.internal.room.JoinCode;
import gridwalk.internal.room.RoomRules;
import gridwalk.notebook.internal.room.Attendance;
import gridwalk.notebook.internal.room.RoomClient;
import gridwalk.notebook.internal.room.Seat;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A room in this JVM, and the students' own client, over TLS on loopback. */
@Timeout(120)
class RoomServerTest {
    @TempDir
    Path scratch;

    private final HttpClient browser = HttpClient.newHttpClient();
    private final List<Attendance> kernels = new ArrayList<>();
    private RoomServer room;

    @BeforeEach
    void open() throws Exception {
        room = openAt(0);
    }

    private RoomServer openAt(int port) throws IOException, Refusal {
        return RoomServer.open(
                scratch.resolve("rooms"), InetAddress.getLoopbackAddress(), port, false, (name, content) -> content);
    }

    @AfterEach
    void close() throws IOException {
        kernels.forEach(Attendance::close);
        room.close();
    }

    private Attendance kernelOn(String laptop) throws IOException {
        Path folder = Files.createDirectories(scratch.resolve(laptop));
        kernels.add(new Attendance(folder.resolve("seats"), folder, news -> {}));
        return kernels.get(kernels.size() - 1);
    }

    private static void check(Attendance kernel, String exercise) {
        kernel.onChecked(() -> new Checked("WRONG", exercise, "adds", "failed", "", ""));
    }

    private HttpRequest.Builder teachers(String path) {
        return HttpRequest.newBuilder(room.page()
                .resolve(path + (path.contains("?") ? "&" : "?") + room.page().getQuery()));
    }

    private HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return browser.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private HttpResponse<String> handOut(String name, String content) throws Exception {
        return send(teachers("/handout?name=" + name).POST(HttpRequest.BodyPublishers.ofString(content)));
    }

    private String sheet() throws Exception {
        return send(teachers("/room.csv")).body();
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(20);
        }
    }

    @Test
    void aStudentIsHeardFromJoiningToLeavingInEveryNotebookAndAcrossARestart() throws Exception {
        Attendance first = kernelOn("laptop");
        Attendance second = kernelOn("laptop");
        JoinCode code = room.code();
        check(first, "Early");
        String typed =
                code.toString().toLowerCase(Locale.ROOT).replace('0', 'o').replace('-', ' ');
        assertContains("Your code is sent only if", first.join(typed, " Zoë  A "));
        assertRefused("not in use", () -> kernelOn("other").join(typed, "zoë\u200B a"));

        room.close();
        check(second, "WhileClosed");
        assertContains("cannot be reached", kernelOn("other").join(typed, "B"));
        room = openAt(code.port());
        assertEquals(code, room.code());
        await(() -> sheet().contains("Zoë A,WhileClosed,WRONG,1"));
        assertContains(
                "open already",
                assertThrows(Refusal.class, () -> openAt(code.port())).reason());

        first.leave();
        check(second, "Late");
        assertContains("not in a room", second.raiseHand());
        second.join(typed, "Zoë A");
        check(second, "Back");
        await(() -> sheet().contains("Back"));
        assertLacks("Early", sheet());
        assertLacks("Late", sheet());
    }

    @Test
    void aHandoutArrivesOnceAndReplacesNothing() throws Exception {
        assertContains("must be", handOut("..%2Fup.csv", "").body());
        assertContains("must be", handOut("sitecustomize.py", "").body());
        assertEquals(200, handOut("data.csv", "theirs").statusCode());
        Attendance first = kernelOn("laptop");
        Attendance second = kernelOn("laptop");
        Path own = Files.writeString(scratch.resolve("laptop/data.csv"), "mine");
        first.join(room.code().toString(), "A");
        Path copy = own.resolveSibling("data-2.csv");
        await(() -> Files.exists(copy) && Files.readString(copy).equals("theirs"));
        handOut("last.txt", "");
        check(second, "Wakes");
        await(() -> Files.exists(own.resolveSibling("last.txt")));
        assertEquals("mine", Files.readString(own));
        assertFalse(Files.exists(own.resolveSibling("data-3.csv")));
    }

    @Test
    void eachDoorKeepsItsRules() throws Exception {
        JoinCode code = room.code();
        String otherRoom = new JoinCode(code.address(), code.port(), code.fingerprint() + 1, code.pass()).toString();
        assertContains("not the room of this code", kernelOn("laptop").join(otherRoom, "A"));
        JoinCode guessed = new JoinCode(code.address(), code.port(), code.fingerprint(), code.pass() + 1);
        assertContains("not this room's code", kernelOn("laptop").join(guessed.toString(), "A"));
        assertRefused(
                "mistyped",
                () -> JoinCode.parse(
                        "G" + new JoinCode(0x7F000001, 1, 2, 3).toString().substring(1)));
        assertRefused("seven groups", () -> JoinCode.parse("ABCD"));
        assertEquals(200, send(teachers("/")).statusCode());
        for (String path : List.of("/", "/state", "/room.csv?token=", "/hand?token=wrong", "/student/join")) {
            URI address = room.page().resolve(path);
            assertEquals(403, send(HttpRequest.newBuilder(address)).statusCode(), path);
        }

        RoomClient student = new RoomClient(new Seat(code, "A", "key"));
        assertEquals(403, student.send("news", Map.of()).status());
        assertTrue(student.send("join", Map.of()).isAccepted());
        assertEquals(
                404,
                student.send("../state?" + room.page().getQuery(), Map.of()).status());
        assertEquals(404, student.send("ask", Map.of("question", "Q")).status());
        assertEquals(
                403,
                new RoomClient(new Seat(code, "A", "guess"))
                        .send("leave", Map.of())
                        .status());

        String markup = "\"><script>alert(1)</script>";
        student.send("hand", Map.of("code", markup, "trace", markup, "tapes", markup));
        var hands = Json.at(JsonParser.parseString(send(teachers("/state")).body()), "hour", "hands");
        HttpResponse<String> frame =
                send(teachers("/hand?id=" + Json.text(hands.getAsJsonArray().get(0), "hand", "id")));
        assertContains("&lt;script&gt;alert", frame.body());
        assertContains(
                "sandbox", frame.headers().firstValue("Content-Security-Policy").orElseThrow());

        assertEquals(
                413,
                student.send("verdict", Map.of("call", "x".repeat(RoomRules.MAX_MESSAGE)))
                        .status());
        await(() -> student.send("hand", Map.of()).status() == 429);
    }
}

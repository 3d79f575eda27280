package gridwalk.notebook.internal.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import gridwalk.exercise.internal.Checked;
import gridwalk.internal.Jars;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.internal.room.JoinCode;
import gridwalk.internal.room.RoomRules;
import gridwalk.notebook.internal.room.RoomClient.Reply;
import gridwalk.trace.internal.page.TracePage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One kernel's part in a room. What a student calls returns the sentences to tell them. */
public final class Attendance implements AutoCloseable {
    private static final int MAX_CODE = 20_000;
    private static final String NOT_JOINED = "You are not in a room. Join one with Room.join(code, name).";
    private static final String WHAT_IS_SENT = """
            Your teacher now sees your name, what each check finds (the input that failed and what came of it), and your guesses.
            Your code is sent only if you call Room.raiseHand(). Files that are handed out arrive beside your notebook.
            This holds for all your notebooks today, until you call Room.leave().""";

    private final SeatFolder folder;
    private final Courier courier;

    /** What a raised hand would send. */
    private volatile Map<String, String> lastFailure = Map.of();

    /**
     * @param seats where the student's kernels share their seat
     * @param notebooks where handouts are saved
     * @param page is given the teacher's question and notices, for JupyterLab
     */
    public Attendance(Path seats, Path notebooks, Consumer<JsonObject> page) {
        folder = new SeatFolder(seats);
        courier = new Courier(folder, notebooks, page);
    }

    /** The launcher gives each student's Gridwalk folder a data folder of its own. */
    public static Attendance ofThisKernel(Consumer<JsonObject> page) {
        String data = System.getenv("JUPYTER_DATA_DIR");
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        Path seats = data == null ? Path.of(home, ".gridwalk", "room") : Path.of(data, "gridwalk-room");
        return new Attendance(seats, Path.of(""), page);
    }

    public String join(String code, String name) {
        JoinCode room = JoinCode.parse(code);
        String plainName = RoomRules.studentName(name);
        try {
            RoomClient client = new RoomClient(folder.newSeat(room, plainName));
            Reply reply;
            try {
                reply = client.send("join", Map.of());
            } catch (IOException e) {
                return "You have not joined. " + whyUnreachable(room, e);
            }
            if (!isAccepted(reply)) {
                return "You have not joined. " + reply.text();
            }
            courier.use(client);
        } catch (IOException e) {
            throw new UncheckedIOException("could not save your seat in " + folder.folder(), e);
        }
        return "You are in the room as " + plainName + ".\n" + WHAT_IS_SENT;
    }

    private static boolean isAccepted(Reply reply) {
        if (reply.status() == 400) {
            throw new IllegalArgumentException(reply.text());
        }
        return reply.isAccepted();
    }

    private static String whyUnreachable(JoinCode room, IOException failure) {
        String place = room.uri().getAuthority();
        if (RoomClient.isImpostor(failure)) {
            return "What answers at " + place + " is not the room of this code, so nothing was sent to it."
                    + " Ask your teacher for today's code.";
        }
        String advice = room.isLoopback()
                ? "This code works only on the computer where the room runs, while it is open. For laptops, your"
                        + " teacher starts it with ./run room --address."
                : "Is it open, and are you on your teacher's network, with no VPN? Many campus networks keep laptops"
                        + " apart. Then ask your teacher for a hotspot or a class server.";
        return "The room at " + place + " cannot be reached. " + advice + "\nYour notebooks work as well without it.";
    }

    /** Joins the room that was opened in the Gridwalk folder of this jar. On a class server, that is the teacher's. */
    public String joinHere(String name) {
        RoomRules.studentName(name);
        try {
            Path jar = Jars.of(getClass()).toRealPath();
            return join(Files.readString(jar.resolveSibling("../" + RoomRules.CODE_FILE)), name);
        } catch (IOException none) {
            return "You have not joined. No room is open on this computer. If your teacher shows a code, use"
                    + " Room.join(code, name).";
        }
    }

    /** Returns a reminder for a notebook that finds itself in a room, or "". */
    public String reminder() {
        return folder.seat()
                .map(seat -> " You are in the room as " + seat.name() + ", until you call Room.leave().")
                .orElse("");
    }

    /** Queues the finding of the check that is running on this thread. */
    public void onChecked(Supplier<Checked> finding) {
        if (folder.seat().isEmpty()) {
            return;
        }
        Checked checked = finding.get();
        CheckSite site = CheckSite.ofCaller();
        boolean isOfTests = !checked.testClass().isEmpty();
        String exercise = isOfTests ? checked.testClass() : site.exercise();
        String call = isOfTests || checked.input().isEmpty() ? checked.input() : exercise + "(" + checked.input() + ")";
        Map<String, String> verdict = Map.of(
                "id", UUID.randomUUID().toString(),
                "exercise", cut(exercise),
                "status", checked.status(),
                "call", cut(call),
                "result", cut(checked.result()),
                "advice", cut(checked.advice()));
        courier.post("verdict", verdict);

        Map<String, String> failure = new HashMap<>(verdict);
        failure.put("code", Words.shortened(site.cell(), MAX_CODE));
        failure.putAll(TracePage.dataIn(checked.html()));
        lastFailure = checked.status().equals("WRONG") ? failure : Map.of();
    }

    private static String cut(String text) {
        return Words.shortened(text, RoomRules.MAX_TEXT);
    }

    /** Queues a guess or a vote that was made in the page. */
    public void onPageMessage(JsonObject message) {
        for (String kind : new String[] {"guess", "vote"}) {
            if (message.get(kind) instanceof JsonObject content) {
                Map<String, Object> fields = new HashMap<>();
                content.entrySet().forEach(field -> fields.put(field.getKey(), field.getValue()));
                courier.post(kind, fields);
            }
        }
    }

    public String raiseHand() {
        Map<String, String> hand = new HashMap<>(lastFailure);
        if (new Gson().toJson(hand).getBytes(UTF_8).length > RoomRules.MAX_HAND) {
            hand.keySet().removeAll(TracePage.PARTS);
        }
        String sent = hand.isEmpty()
                ? "No code was sent: to send some, run the check that fails and raise your hand again."
                : "Your teacher has the cell of " + hand.get("exercise")
                        + (hand.containsKey("trace") ? " and its trace, with the cells that it ran" : "")
                        + ", and may show that to the class without your name.";
        return sendNow("hand", hand, "Your hand is up. " + sent);
    }

    public String answer(String answer) {
        return sendNow("vote", Map.of("answer", cut(Require.present("answer", answer))), "Your answer is counted.");
    }

    private String sendNow(String kind, Map<String, ?> message, String success) {
        Optional<RoomClient> room = courier.client();
        if (room.isEmpty()) {
            return NOT_JOINED;
        }
        try {
            Reply reply = room.get().send(kind, message);
            return isAccepted(reply) ? success : reply.text();
        } catch (IOException e) {
            return "The room did not answer. Try again in a moment.";
        }
    }

    /** The seat is given up first, so that leaving does not depend on the room. */
    public String leave() {
        Optional<RoomClient> room = courier.client();
        if (room.isEmpty()) {
            return NOT_JOINED;
        }
        try {
            folder.forget();
        } catch (IOException e) {
            throw new UncheckedIOException("could not remove your seat from " + folder.folder(), e);
        }
        lastFailure = Map.of();
        try {
            room.get().send("leave", Map.of());
        } catch (IOException e) {
            // The teacher's page says that there is no contact, which is as good.
        }
        return "You have left the room. Nothing more is sent, from any of your notebooks.";
    }

    @Override
    public void close() {
        courier.close();
    }
}

package gridwalk.notebook.internal.room;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import gridwalk.notebook.internal.room.RoomClient.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Talks to the room on a thread of its own, so that no cell waits for it. Each round sends what is queued, in order, and
 * then asks for the teacher's question and files. What could not be sent waits for a later round.
 */
final class Courier implements AutoCloseable {
    private static final int MAX_QUEUED = 200;
    private static final int SECONDS_BETWEEN_ROUNDS = 2;
    private static final int UNKNOWN_STUDENT = 403;
    private static final int TOO_FAST = 429;

    private record Parcel(Seat seat, String kind, Map<String, ?> message, long millis) {}

    private final BlockingDeque<Parcel> queue = new LinkedBlockingDeque<>(MAX_QUEUED);
    private final SeatFolder folder;
    private final Path notebooks;
    private final Consumer<JsonObject> page;
    private final Thread thread = new Thread(this::work, "gridwalk-room");
    private volatile boolean isClosed;
    private @Nullable RoomClient client;
    private boolean isAsking;

    Courier(SeatFolder folder, Path notebooks, Consumer<JsonObject> page) {
        this.folder = folder;
        this.notebooks = notebooks;
        this.page = page;
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns the way to the room, if the student is in one. A kernel that has a name in that room keeps it. */
    synchronized Optional<RoomClient> client() {
        Optional<Seat> seat = folder.seat();
        if (seat.isEmpty()) {
            client = null;
        } else if (client == null || !client.seat().code().equals(seat.get().code())) {
            client = new RoomClient(seat.get());
        }
        return Optional.ofNullable(client);
    }

    synchronized void use(RoomClient joined) throws IOException {
        folder.remember(joined.seat());
        client = joined;
        LockSupport.unpark(thread);
    }

    /** Queues a message, if the student is in a room. A full queue loses its oldest. */
    void post(String kind, Map<String, ?> message) {
        client().ifPresent(room -> {
            Parcel parcel = new Parcel(room.seat(), kind, message, System.currentTimeMillis());
            while (!queue.offerLast(parcel)) {
                queue.pollFirst();
            }
            LockSupport.unpark(thread);
        });
    }

    private void work() {
        while (!isClosed) {
            try {
                sendQueued();
                Optional<RoomClient> room = client();
                if (room.isPresent()) {
                    fetchNews(room.get());
                } else if (isAsking) {
                    show(new JsonObject());
                }
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                // The room is out of reach, or a cell has filled the heap. The next round tries again.
            }
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(SECONDS_BETWEEN_ROUNDS));
        }
    }

    /** The seat is read again for each message, so that nothing is sent once the student has left. */
    private void sendQueued() throws IOException {
        for (Parcel next = queue.peekFirst(); next != null; next = queue.peekFirst()) {
            Optional<RoomClient> room = client();
            if (room.isPresent() && room.get().seat().equals(next.seat)) {
                Map<String, Object> message = new HashMap<>(next.message);
                message.put("age", System.currentTimeMillis() - next.millis);
                int status = room.get().send(next.kind, message).status();
                if (status == TOO_FAST || status >= 500) {
                    return;
                }
            }
            queue.remove(next);
        }
    }

    private void fetchNews(RoomClient room) throws IOException {
        Reply reply = room.send("news", Map.of());
        if (reply.status() == UNKNOWN_STUDENT) {
            giveUp(room.seat());
            notice(reply.text());
        } else if (reply.isAccepted()) {
            JsonObject news = new Gson().fromJson(reply.text(), JsonObject.class);
            if (news.has("question") || isAsking) {
                show(news);
            }
            for (Map.Entry<String, JsonElement> file :
                    news.getAsJsonObject("files").entrySet()) {
                fetchFile(room, file.getKey(), file.getValue().getAsString());
            }
        }
    }

    private synchronized void giveUp(Seat seat) throws IOException {
        client = null;
        if (folder.seat().equals(Optional.of(seat))) {
            folder.forget();
        }
    }

    /** An open question goes to the page in every round, since the page may have been reloaded. */
    private void show(JsonObject news) {
        isAsking = news.has("question");
        page.accept(news);
    }

    private void fetchFile(RoomClient room, String id, String name) throws IOException {
        if (!folder.hasReceived(room.seat(), id)) {
            Reply file = room.send("file", Map.of("id", id));
            if (file.isAccepted()) {
                folder.receive(room.seat(), id, name, file.body(), notebooks)
                        .ifPresent(saved -> notice("Your teacher has handed out " + saved + "."));
            }
        }
    }

    private void notice(String sentence) {
        JsonObject news = new JsonObject();
        news.addProperty("notice", sentence);
        page.accept(news);
    }

    @Override
    public void close() {
        isClosed = true;
        LockSupport.unpark(thread);
    }
}

package gridwalk.classroom.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.hash.Hashing;
import com.google.gson.JsonObject;
import gridwalk.internal.room.RoomRules;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.util.Map;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;

/** Takes students' messages. It is all that can be reached over TLS, and so all that the network can reach. */
final class StudentDoor extends Door {
    static final String PATH = "/student/";

    private static final int BURST = 100;
    private static final int MESSAGES_A_SECOND = 10;

    /** A hand, a file or a wrong code counts as this many messages. */
    private static final int COST_OF_A_LARGE_ONE = 20;

    /** A token bucket. Running a whole notebook is a burst, which it lets through. */
    private static final class Bucket {
        private double left = BURST;
        private long filled = System.nanoTime();

        /** Refuses unless it holds {@code needed}, and then takes {@code cost}. */
        synchronized void take(int needed, int cost) {
            long now = System.nanoTime();
            left = Math.min(BURST, left + (now - filled) / 1e9 * MESSAGES_A_SECOND);
            filled = now;
            if (left < needed) {
                throw new Denial(429, "That is too many messages at once. Try again in a moment.");
            }
            left -= cost;
        }
    }

    private final HourFolder folder;
    private final int pass;
    private final LoadingCache<String, Bucket> buckets =
            CacheBuilder.newBuilder().maximumSize(2000).build(CacheLoader.from(() -> new Bucket()));

    StudentDoor(HourFolder folder, int pass) {
        this.pass = pass;
        this.folder = folder;
    }

    @Override
    int admit(Request request) {
        if (!request.getMethod().equals("POST")
                || !Request.getPathInContext(request).startsWith(PATH)) {
            throw new Denial(404, "This is a Gridwalk room. Join it from a notebook, with Room.join.");
        }
        String kind = kindOf(request);
        if (kind.equals("join")) {
            requirePass(request);
        } else {
            sender(request);
        }
        int cost = kind.equals("hand") || kind.equals("file") ? COST_OF_A_LARGE_ONE : 1;
        buckets.getUnchecked(keyHashOf(request)).take(cost, cost);
        return kind.equals("hand") ? RoomRules.MAX_HAND : RoomRules.MAX_MESSAGE;
    }

    /** A computer that has been guessing must wait even with the right pass, or it could go on guessing. */
    private void requirePass(Request request) {
        boolean isRight = header(request, RoomRules.PASS_HEADER).equals(String.valueOf(pass));
        buckets.getUnchecked(Request.getRemoteAddr(request))
                .take(COST_OF_A_LARGE_ONE, isRight ? 0 : COST_OF_A_LARGE_ONE);
        if (!isRight) {
            throw new Denial(403, "That is not this room's code. Look at it again.");
        }
    }

    @Override
    Served answer(Request request, Response response, byte[] body) throws IOException {
        String kind = kindOf(request);
        RoomEvent event = new RoomEvent(kind, System.currentTimeMillis(), nameOf(request), parse(body));
        switch (kind) {
            case "news" -> {
                synchronized (folder.hour) {
                    Attendee student = sender(request);
                    student.lastHeard = event.millis();
                    return Served.json(folder.hour.newsFor(student));
                }
            }
            case "join" -> {
                event.data().addProperty("key", keyHashOf(request));
                folder.record(event);
            }
            case "hand" -> raiseHand(event, sender(request), body);
            case "file" -> {
                folder.record(event);
                return new Served("application/octet-stream", Content.Source.from(folder.file(event.text("id"))));
            }
            default -> folder.record(event);
        }
        return Served.json(Map.of());
    }

    /** The code and the trace go to a file, in place of that student's last, and the hour gets the rest. */
    private void raiseHand(RoomEvent event, Attendee student, byte[] body) throws IOException {
        JsonObject brief = new JsonObject();
        for (String field : new String[] {"exercise", "call", "result", "advice", "code"}) {
            brief.addProperty(field, event.text(field));
        }
        synchronized (folder.hour) {
            Attendee.Hand before = student.hand;
            folder.record(new RoomEvent(event.kind(), event.millis(), event.student(), brief), body);
            if (before != null) {
                Files.deleteIfExists(folder.file(before.id()));
            }
        }
    }

    private Attendee sender(Request request) {
        synchronized (folder.hour) {
            return folder.hour.holder(nameOf(request), keyHashOf(request));
        }
    }

    private static String kindOf(Request request) {
        return Request.getPathInContext(request).substring(PATH.length());
    }

    private static String nameOf(Request request) {
        return RoomRules.studentName(URLDecoder.decode(header(request, RoomRules.NAME_HEADER), UTF_8));
    }

    private static String keyHashOf(Request request) {
        return Hashing.sha256()
                .hashString(header(request, RoomRules.KEY_HEADER), UTF_8)
                .toString();
    }

    private static String header(Request request, String name) {
        String value = request.getHeaders().get(name);
        if (value == null || value.isEmpty()) {
            throw new Denial(403, "The request has no " + name + ".");
        }
        return value;
    }
}

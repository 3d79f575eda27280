package gridwalk.classroom.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import gridwalk.internal.Words;
import gridwalk.internal.room.RoomRules;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Promise;

/** What the two ways into the room share. A request is admitted on its headers, before any of its body is read. */
abstract class Door extends Handler.Abstract {
    /** A reply's media type and its content. */
    record Served(String type, Content.Source content) {
        static Served text(String type, String text) {
            return new Served(type + "; charset=utf-8", Content.Source.from(ByteBuffer.wrap(text.getBytes(UTF_8))));
        }

        static Served json(Object value) {
            return text("application/json", new Gson().toJson(value));
        }
    }

    /** Returns how many bytes the request may carry, or throws a {@link Denial}. */
    abstract int admit(Request request);

    abstract Served answer(Request request, Response response, byte[] body) throws IOException;

    @Override
    public boolean handle(Request request, Response response, Callback done) {
        response.getHeaders().put(HttpHeader.CACHE_CONTROL, "no-store");
        response.getHeaders().put("X-Content-Type-Options", "nosniff");
        response.getHeaders().put("Referrer-Policy", "no-referrer");
        try {
            int limit = admit(request);
            if (request.getLength() > limit || request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING)) {
                throw new Denial(413, "That is too large: the room takes at most " + Words.count(limit, "byte") + ".");
            }
        } catch (Denial | IllegalArgumentException e) {
            Runnable refuse = () -> Content.copy(refusal(e, response), response, done);
            if (request.getLength() > 0 && request.getLength() <= RoomRules.MAX_HAND) {
                // A client that is cut off while it sends may never read the reason.
                Content.Source.consumeAll(request, Callback.from(refuse, done::failed));
            } else {
                refuse.run();
            }
            return true;
        }
        // No thread waits for a slow laptop's body.
        Content.Source.asByteBuffer(
                request, Promise.from(body -> reply(request, response, BufferUtil.toArray(body), done), done::failed));
        return true;
    }

    private void reply(Request request, Response response, byte[] body, Callback done) {
        try {
            Served served = answer(request, response, body);
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, served.type);
            Content.copy(served.content, response, done);
        } catch (IOException | RuntimeException e) {
            Content.copy(refusal(e, response), response, done);
        }
    }

    private static Content.Source refusal(Exception fault, Response response) {
        boolean isSenders = fault instanceof IllegalArgumentException || fault instanceof JsonParseException;
        response.setStatus(fault instanceof Denial denial ? denial.status : isSenders ? 400 : 500);
        String reason = String.valueOf(fault.getMessage());
        if (response.getStatus() == 500) {
            System.err.println("Gridwalk: the room could not save or read something: " + fault);
            reason = "The room could not do that. The teacher's terminal says why.";
        }
        Served served = Served.text("text/plain", reason);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, served.type);
        return served.content;
    }

    static JsonObject parse(byte[] body) {
        if (JsonParser.parseString(new String(body, UTF_8)) instanceof JsonObject message) {
            return message;
        }
        throw new IllegalArgumentException("a message must be a JSON object");
    }
}

package gridwalk.notebook.internal.kernel;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.github.spencerpark.jupyter.channels.JupyterConnection;
import io.github.spencerpark.jupyter.channels.JupyterSocket;
import java.util.List;

/** CurveZMQ on a kernel's sockets. Without it, any account on the machine can subscribe to a kernel's output. */
public final class Encryption {
    private Encryption() {}

    /** Uses the key that Jupyter put in the connection file, if there is one. The sockets must not be bound yet. */
    public static void turnOnIfAsked(JupyterConnection connection, String connectionFile) {
        JsonElement key = new Gson().fromJson(connectionFile, JsonObject.class).get("curve_secretkey");
        if (key == null) {
            return;
        }
        for (String channel : List.of("shell", "control", "stdin", "iopub", "heartbeat")) {
            JupyterSocket socket = Ijava.read(connection, channel, JupyterSocket.class);
            socket.setCurveServer(true);
            socket.setCurveSecretKey(key.getAsString().getBytes(US_ASCII));
        }
    }
}

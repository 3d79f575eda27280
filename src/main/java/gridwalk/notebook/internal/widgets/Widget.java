package gridwalk.notebook.internal.widgets;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.spencerpark.jupyter.kernel.comm.Comm;
import io.github.spencerpark.jupyter.kernel.comm.CommManager;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.comm.CommCloseCommand;
import io.github.spencerpark.jupyter.messages.comm.CommMsgCommand;
import java.util.Map;
import java.util.function.Consumer;

/** One standard Jupyter widget: a state that the kernel and the page keep equal over a comm (protocol 2.1). */
final class Widget extends Comm {
    private static final Gson GSON = new Gson();

    private final JsonObject state;
    private volatile Consumer<JsonObject> listener = changes -> {};

    private Widget(CommManager manager, String id, String target, JsonObject state) {
        super(manager, id, target);
        this.state = state;
    }

    /** Opens a widget of a kind such as "IntSlider". */
    static Widget open(CommManager comms, String kind, Map<String, ?> properties) {
        JsonObject state = GSON.toJsonTree(properties).getAsJsonObject();
        boolean isOutput = kind.equals("Output");
        for (String part : new String[] {"model", "view"}) {
            state.addProperty("_" + part + "_name", kind + (part.equals("model") ? "Model" : "View"));
            state.addProperty(
                    "_" + part + "_module", isOutput ? "@jupyter-widgets/output" : "@jupyter-widgets/controls");
            state.addProperty("_" + part + "_module_version", isOutput ? "1.0.0" : "2.0.0");
        }
        return comms.openComm("jupyter.widget", (manager, id, target, message) -> {
            message.getContent().getData().add("state", state);
            message.getContent().getData().add("buffer_paths", new JsonArray());
            message.getNonNullMetadata().put("version", "2.1.0");
            return new Widget(manager, id, target, state);
        });
    }

    /** Returns a message of the widget protocol. */
    static JsonObject message(String method, String key, JsonObject content) {
        JsonObject message = new JsonObject();
        message.addProperty("method", method);
        message.add(key, content);
        message.add("buffer_paths", new JsonArray());
        return message;
    }

    /** Returns how another widget's state refers to this one. */
    String reference() {
        return "IPY_MODEL_" + getID();
    }

    void onChange(Consumer<JsonObject> changeListener) {
        listener = changeListener;
    }

    synchronized void set(String property, Object value) {
        JsonObject change = GSON.toJsonTree(Map.of(property, value)).getAsJsonObject();
        if (!isClosed() && !change.get(property).equals(state.get(property))) {
            merge(change);
            send(message("update", "state", change));
        }
    }

    /** Returns what a reloaded page needs to rebuild this widget. */
    synchronized JsonObject snapshot() {
        JsonObject snapshot = new JsonObject();
        for (String key : new String[] {"model_name", "model_module", "model_module_version"}) {
            snapshot.add(key, state.get("_" + key));
        }
        snapshot.add("state", state.deepCopy());
        return snapshot;
    }

    private synchronized void merge(JsonObject changes) {
        changes.entrySet().forEach(change -> state.add(change.getKey(), change.getValue()));
    }

    @Override
    protected void onMessage(Message<CommMsgCommand> message) {
        JsonObject data = message.getContent().getData();
        switch (data.get("method").getAsString()) {
            case "update" -> {
                merge(data.getAsJsonObject("state"));
                listener.accept(data.getAsJsonObject("state"));
            }
            case "request_state" -> send(message("update", "state", snapshot().getAsJsonObject("state")));
            default -> {} // these widgets have no custom messages
        }
    }

    @Override
    protected void onClose(Message<CommCloseCommand> message, boolean sending) {
        listener = changes -> {};
    }
}

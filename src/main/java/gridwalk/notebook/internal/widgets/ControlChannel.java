package gridwalk.notebook.internal.widgets;

import com.google.gson.JsonObject;
import io.github.spencerpark.jupyter.kernel.comm.Comm;
import io.github.spencerpark.jupyter.kernel.comm.CommManager;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.comm.CommCloseCommand;
import io.github.spencerpark.jupyter.messages.comm.CommMsgCommand;

/** The comm on which a reloaded page asks for every widget's state at once. That is all it ever asks. */
final class ControlChannel extends Comm {
    private final CommManager comms;

    private ControlChannel(CommManager comms, String id, String target) {
        super(comms, id, target);
        this.comms = comms;
    }

    static void register(CommManager comms) {
        comms.registerTarget(
                "jupyter.widget.control", (manager, id, target, opening) -> new ControlChannel(manager, id, target));
    }

    @Override
    protected void onMessage(Message<CommMsgCommand> request) {
        JsonObject states = new JsonObject();
        for (Comm comm : comms) {
            if (comm instanceof Widget widget) {
                states.add(widget.getID(), widget.snapshot());
            }
        }
        send(Widget.message("update_states", "states", states));
    }

    @Override
    protected void onClose(Message<CommCloseCommand> message, boolean sending) {}
}

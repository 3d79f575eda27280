package gridwalk.notebook.internal.room;

import com.google.gson.JsonObject;
import io.github.spencerpark.jupyter.kernel.comm.Comm;
import io.github.spencerpark.jupyter.kernel.comm.CommManager;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.comm.CommCloseCommand;
import io.github.spencerpark.jupyter.messages.comm.CommMsgCommand;

/**
 * Joins the kernel to {@code room.js} in JupyterLab. The page opens a comm for each guess. The kernel sends under a fixed
 * id, which needs no handshake after a reload, and which other front ends ignore.
 */
public final class PageChannel extends Comm {
    private static final String NAME = "gridwalk.room";

    private PageChannel(CommManager comms, String id) {
        super(comms, id, NAME);
    }

    /** Returns this kernel's part in any room, connected to its page. */
    public static Attendance connect(CommManager comms) {
        Attendance attendance = Attendance.ofThisKernel(news -> comms.messageComm(NAME, news));
        comms.registerTarget(NAME, (manager, id, target, opening) -> {
            JsonObject data = opening.getContent().getData();
            attendance.onPageMessage(data);
            return new PageChannel(manager, id);
        });
        return attendance;
    }

    @Override
    protected void onMessage(Message<CommMsgCommand> message) {}

    @Override
    protected void onClose(Message<CommCloseCommand> message, boolean sending) {}
}

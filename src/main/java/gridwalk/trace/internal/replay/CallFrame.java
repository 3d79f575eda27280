package gridwalk.trace.internal.replay;

import java.util.HashMap;
import java.util.Map;

/** A call in progress, as a replay has it so far. */
final class CallFrame {
    final int method;

    /** How many calls are in progress, this one included. */
    final int depth;

    /** Each variable's last value, whether it is still in scope or not. */
    final Map<Integer, Object> values = new HashMap<>();

    int site = Replay.NONE;

    /** Its latest step, which is the one that does whatever happens in this call. */
    int step = Replay.NONE;

    CallFrame(int method, int depth) {
        this.method = method;
        this.depth = depth;
    }
}

package gridwalk.trace.internal.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The stack frame of one call in progress, as far as the replay has read. */
final class CallFrame {
    final int method;

    /** How many calls are in progress, this one included. */
    final int depth;

    /** Each variable's last value, whether it is still in scope or not. */
    final Map<Integer, Object> values = new HashMap<>();

    final List<Object> arguments = new ArrayList<>();

    int site = Replay.NONE;

    /** Its latest step. Every event in this call is attributed to that step, until the next. */
    int step = Replay.NONE;

    CallFrame(int method, int depth) {
        this.method = method;
        this.depth = depth;
    }
}

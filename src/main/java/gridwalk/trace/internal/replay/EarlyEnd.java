package gridwalk.trace.internal.replay;

import com.google.common.collect.Lists;
import gridwalk.grid.Cell;
import gridwalk.internal.Words;
import gridwalk.trace.internal.record.CodeIndex.Span;
import gridwalk.trace.internal.record.Recording;
import gridwalk.view.internal.paint.Board;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Finds where a sequence that is too short was ended: in the loop that made its items, and not one that copied them. */
public final class EarlyEnd {
    private EarlyEnd() {}

    /** Takes the first cell that the answer lacks. A sequence is row 0. */
    public static Finding find(Recording<?> recording, Board answer, Cell missing) {
        OptionalInt writer = missing.column() == 0
                ? OptionalInt.empty()
                : WrongValue.stepThatWrote(recording, answer, new Cell(missing.row(), missing.column() - 1));
        Finding returning = Finding.ofReturn(recording);
        Replay replay = Replay.at(recording, writer.orElse(0));
        // If the last item was written before any loop, the loop that should have added more is the next one.
        int depth =
                writer.isPresent() ? replay.calls.size() : returning.at().calls.size();
        do {
            for (CallFrame call : Lists.reverse(replay.calls)) {
                Optional<Span> loop = call.depth <= depth ? outermostLoop(replay, call) : Optional.empty();
                if (loop.isPresent()) {
                    return endOf(loop.get(), call, replay, recording).orElse(returning);
                }
            }
        } while (replay.advance());
        return returning;
    }

    private static Optional<Span> outermostLoop(Replay at, CallFrame call) {
        return at.codeIndex.method(call.method).loops().stream()
                .filter(loop -> call.site != Replay.NONE
                        && loop.contains(at.codeIndex.site(call.site).line()))
                .max(Comparator.comparingInt(loop -> loop.last() - loop.first()));
    }

    private static Optional<Finding> endOf(Span loop, CallFrame call, Replay replay, Recording<?> recording) {
        int last = call.step;
        int beforeLast = Replay.NONE;
        while (replay.advance() && replay.calls.size() >= call.depth) {
            if (replay.calls.size() == call.depth) {
                if (replay.call().method != call.method || !loop.contains(replay.line())) {
                    break;
                }
                beforeLast = last;
                last = replay.step();
            }
        }
        if (last == Replay.NONE) {
            return Optional.empty();
        }
        Replay at = Replay.at(recording, last);
        Map<String, Object> gone = beforeLast == Replay.NONE
                ? new HashMap<>()
                : Replay.at(recording, beforeLast).values();
        gone.keySet().removeAll(at.values().keySet());
        List<String> lastRound = Replay.describe(gone);
        return Optional.of(new Finding(
                at,
                Finding.place(at) + " is where the loop ended."
                        + (lastRound.isEmpty() ? "" : " Its last round had " + Words.list(lastRound) + ".")));
    }
}

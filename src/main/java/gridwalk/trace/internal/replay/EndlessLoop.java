package gridwalk.trace.internal.replay;

import gridwalk.internal.Words;
import gridwalk.trace.internal.record.CodeIndex;
import gridwalk.trace.internal.record.Recording;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the loop that a stopped run was in: the outermost call that still took steps at the end, and its lines. */
final class EndlessLoop {
    private static final int LAST_STEPS = 40_000;

    private final IntSummaryStatistics lines = new IntSummaryStatistics();
    private final Map<String, Object> unchanged = new LinkedHashMap<>();
    private final Set<String> changed = new LinkedHashSet<>();
    private final int depth;
    private final CodeIndex.Method method;
    private int lastStep;

    private EndlessLoop(Replay at) {
        depth = at.calls.size();
        method = at.method();
    }

    static Finding find(Recording<?> recording) {
        Replay replay = Replay.at(recording, Math.max(recording.length() / 2, recording.length() - LAST_STEPS));
        int first = replay.step();
        EndlessLoop outermost = new EndlessLoop(replay);
        do {
            if (replay.calls.size() < outermost.depth) {
                outermost = new EndlessLoop(replay);
            }
            if (replay.calls.size() == outermost.depth) {
                outermost.include(replay);
            }
        } while (replay.advance());
        return outermost.describe(recording, recording.length() - first).orElseGet(() -> {
            Replay last = Replay.at(recording, recording.length() - 1);
            return new Finding(last, Finding.place(last) + " was running when it was stopped.");
        });
    }

    private void include(Replay at) {
        if (at.line() <= lines.getMin()) {
            lastStep = at.step();
        }
        lines.accept(at.line());
        at.values().forEach((name, value) -> {
            if (!(value instanceof Thing)
                    && !changed.contains(name)
                    && !unchanged.computeIfAbsent(name, key -> value).equals(value)) {
                unchanged.remove(name);
                changed.add(name);
            }
        });
    }

    private Optional<Finding> describe(Recording<?> recording, int steps) {
        List<String> stuck = Replay.describe(unchanged);
        return method.loops().stream()
                .filter(loop -> lines.getCount() > 2 && loop.contains(lines.getMin()) && loop.contains(lines.getMax()))
                .min(Comparator.comparingInt(loop -> loop.last() - loop.first()))
                .map(loop -> new Finding(
                        Replay.at(recording, lastStep),
                        "The loop that starts on line " + loop.first()
                                + (method.isNamed() ? ", in " + method.name() + "," : "")
                                + " was still going round."
                                + (stuck.isEmpty()
                                        ? ""
                                        : " For the last " + Words.count(steps, "step") + ", " + Words.list(stuck)
                                                + " did not change.")
                                + (changed.isEmpty()
                                        ? ""
                                        : " Still changing: " + Words.list(List.copyOf(changed)) + ".")));
    }
}

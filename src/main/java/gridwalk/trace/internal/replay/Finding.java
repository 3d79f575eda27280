package gridwalk.trace.internal.replay;

import gridwalk.internal.Words;
import gridwalk.trace.internal.record.CodeIndex;
import gridwalk.trace.internal.record.Recording;
import gridwalk.trace.internal.record.Shape;
import gridwalk.trace.internal.record.Tape.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The step that matters in a run. Each kind says only what the recording shows. The recording must have a step.
 *
 * @param at a replay that stands at the step
 * @param sentence why it matters
 */
public record Finding(Replay at, String sentence) {
    /** Finds why a run gave no result: the line that threw, or the loop that it was stopped in. */
    public static Finding ofFailure(Recording<?> recording) {
        if (recording.wasStopped()) {
            return EndlessLoop.find(recording);
        }
        Replay end = Replay.at(recording, Integer.MAX_VALUE);
        if (end.failedStep == Replay.NONE || recording.failure() instanceof OutOfMemoryError) {
            return new Finding(Replay.at(recording, recording.length() - 1), "This is the last line that ran.");
        }
        Replay at = Replay.at(recording, end.failedStep);
        String sentence = place(at) + " threw "
                + Objects.requireNonNull(recording.failure()).getClass().getSimpleName() + ".";
        if (recording.failure() instanceof StackOverflowError) {
            sentence = place(at) + " made one call too many, with " + Words.count(at.calls.size(), "call")
                    + " in progress.";
        }
        Replay.Overreach overreach = end.overreach;
        if (overreach != null
                && overreach.step() == end.failedStep
                && recording.failure() instanceof ArrayIndexOutOfBoundsException) {
            sentence += " " + describe(overreach, at, end.things.indexOf(overreach.array()));
        }
        return new Finding(at, sentence);
    }

    private static String describe(Replay.Overreach overreach, Replay at, int id) {
        String name =
                id >= 0 && id < at.things.size() ? nameOf(at.things.get(id), at).orElse("") : "";
        int size = overreach.array().size;
        return "It asked for " + (name.isEmpty() ? "index " + overreach.index() : name + "[" + overreach.index() + "]")
                + ", but " + (name.isEmpty() ? "that array" : name)
                + (size == 0 ? " is empty." : " has indexes 0 to " + (size - 1) + ".");
    }

    /** Returns the variable that holds an array, or that holds it as a row: "board[3]". */
    private static Optional<String> nameOf(Thing array, Replay at) {
        Map<String, Object> values = at.values();
        return values.entrySet().stream()
                .filter(variable -> array.equals(variable.getValue()))
                .map(Map.Entry::getKey)
                .findFirst()
                .or(() -> values.entrySet().stream()
                        .flatMap(variable -> variable.getValue() instanceof Thing rows
                                        && rows.shape == Shape.ARRAY
                                        && rows.items.contains(array)
                                ? Optional.of(variable.getKey() + "[" + rows.items.indexOf(array) + "]").stream()
                                : Optional.<String>empty().stream())
                        .findFirst());
    }

    /** Finds the line on which the result was returned, by the method that a lambda calls if that is all it does. */
    public static Finding ofReturn(Recording<?> recording) {
        Replay at = Replay.at(recording, returningStep(recording));
        return new Finding(at, place(at) + " is the last to run.");
    }

    private static int returningStep(Recording<?> recording) {
        List<Level> outer = levels(recording, 1);
        List<Level> inner = levels(recording, 2);
        CodeIndex code = recording.codeIndex();
        boolean onlyCalls = outer.stream().mapToInt(Level::steps).sum() <= 1
                && outer.stream()
                        .allMatch(
                                level -> code.method(code.site(level.lastSite()).method())
                                        .name()
                                        .equals("lambda"));
        List<Level> returning = onlyCalls && !inner.isEmpty() ? inner : outer;
        return returning.isEmpty() ? 0 : returning.get(returning.size() - 1).lastStep();
    }

    private static List<Level> levels(Recording<?> recording, int depth) {
        return recording.tapes().stream()
                .map(tape -> tape.level(depth))
                .filter(level -> level.steps() > 0)
                .toList();
    }

    /** Finds where a sequence that is too short was ended: the last step in a loop of the call that gave it. */
    public static Finding ofEarlyEnd(Recording<?> recording) {
        Finding returning = ofReturn(recording);
        int depth = returning.at.calls.size();
        Replay replay = new Replay(recording);
        int last = Replay.NONE;
        int beforeLast = Replay.NONE;
        while (replay.advance()) {
            int line = replay.line();
            if (replay.calls.size() == depth
                    && replay.method().loops().stream().anyMatch(loop -> loop.contains(line))) {
                beforeLast = last;
                last = replay.step();
            }
        }
        if (last == Replay.NONE) {
            return returning;
        }
        Replay at = Replay.at(recording, last);
        Map<String, Object> gone = beforeLast == Replay.NONE
                ? new HashMap<>()
                : Replay.at(recording, beforeLast).values();
        gone.keySet().removeAll(at.values().keySet());
        List<String> lastRound = Replay.describe(gone);
        return new Finding(
                at,
                place(at) + " is where the loop ended."
                        + (lastRound.isEmpty() ? "" : " Its last round had " + Words.list(lastRound) + "."));
    }

    /** Returns "Line 4, in myWalk,". */
    static String place(Replay at) {
        String method = at.method().name();
        return "Line " + at.line() + (method.equals("lambda") ? "" : ", in " + method + ",");
    }
}

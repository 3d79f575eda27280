package gridwalk.trace.internal.replay;

import com.google.common.collect.Maps;
import gridwalk.internal.Words;
import gridwalk.trace.internal.record.CodeIndex;
import gridwalk.trace.internal.record.Recording;
import gridwalk.trace.internal.record.Shape;
import gridwalk.trace.internal.record.Tape.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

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
            sentence += " " + describe(overreach, at, overreach.array().id);
        }
        return new Finding(at, sentence);
    }

    private static String describe(Replay.Overreach overreach, Replay at, int id) {
        String name = id < at.things.size()
                ? namesOf(at.things.get(id), at).stream().findFirst().orElse("")
                : "";
        int size = overreach.array().size;
        return "It asked for " + (name.isEmpty() ? "index " + overreach.index() : name + "[" + overreach.index() + "]")
                + ", but " + (name.isEmpty() ? "that array" : name)
                + (size == 0 ? " is empty." : " has indexes 0 to " + (size - 1) + ".");
    }

    /** Returns the variables that hold an array, and then those that hold it as a row: "board[3]". */
    static List<String> namesOf(Thing array, Replay at) {
        List<String> names =
                new ArrayList<>(Maps.filterValues(at.values(), array::equals).keySet());
        at.values().forEach((name, value) -> {
            if (value instanceof Thing rows && rows.shape == Shape.ARRAY && rows.items.contains(array)) {
                names.add(name + "[" + rows.items.indexOf(array) + "]");
            }
        });
        return names;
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
                        .noneMatch(
                                level -> code.method(code.site(level.lastSite()).method())
                                        .isNamed());
        List<Level> returning = onlyCalls && !inner.isEmpty() ? inner : outer;
        return returning.isEmpty() ? 0 : returning.get(returning.size() - 1).lastStep();
    }

    private static List<Level> levels(Recording<?> recording, int depth) {
        return recording.tapes().stream()
                .map(tape -> tape.level(depth))
                .filter(level -> level.steps() > 0)
                .toList();
    }

    /** Returns "Line 4, in myWalk,". */
    static String place(Replay at) {
        return "Line " + at.line()
                + (at.method().isNamed() ? ", in " + at.method().name() + "," : "");
    }
}

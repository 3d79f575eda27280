package gridwalk.trace.internal.replay;

import gridwalk.internal.Words;
import gridwalk.trace.internal.record.Recording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the first line that changes an array which the first named method was given, or a row of one. */
public final class ChangedInput {
    private ChangedInput() {}

    public static Finding find(Recording<?> recording) {
        Replay replay = new Replay(recording);
        boolean hasStep = replay.advance();
        while (hasStep && !replay.method().isNamed()) {
            hasStep = replay.advance();
        }
        Map<Thing, List<Object>> inputs = new HashMap<>();
        if (hasStep) {
            replay.call().arguments.forEach(argument -> addArrays(argument, inputs));
        }
        while (replay.hasNextEvent()) {
            replay.lastWritten = null;
            replay.nextEvent();
            Thing written = replay.lastWritten;
            if (written != null && !inputs.getOrDefault(written, written.items).equals(written.items)) {
                return describe(Replay.at(recording, replay.doer()), written.id);
            }
        }
        return Finding.ofReturn(recording);
    }

    private static void addArrays(Object value, Map<Thing, List<Object>> inputs) {
        if (value instanceof Thing array && array.isRow() && !inputs.containsKey(array)) {
            inputs.put(array, new ArrayList<>(array.items));
            array.items.forEach(item -> addArrays(item, inputs));
        }
    }

    private static Finding describe(Replay at, int id) {
        List<String> names = id < at.things.size() ? Finding.namesOf(at.things.get(id), at) : List.of();
        return new Finding(
                at,
                Finding.place(at) + " is the first to change the input."
                        + (names.size() < 2 ? "" : " " + Words.list(names) + " are one array."));
    }
}

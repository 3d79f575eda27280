package gridwalk.trace.internal.replay;

import static java.util.stream.Collectors.joining;

import gridwalk.trace.internal.record.Constant;
import gridwalk.trace.internal.record.Event;
import gridwalk.trace.internal.record.Recording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The calls of a recording that has dropped no steps, in the order they began. The lambda or the statement that a trace
 * starts from is not among them. A board may be an argument of each of a million calls, so none is copied until asked for.
 */
public final class CallLog {
    /** One call. */
    public final class Entry {
        public final String method;
        public final int depth;

        /** The call in a few words, such as "fact(3)". */
        public final String label;

        private final long entry;
        private final List<Object> arguments;
        private long exit;
        private @Nullable Object result;
        private String outcome = "did not end";

        private Entry(Replay at, int depth) {
            method = at.method().name();
            this.depth = depth;
            entry = at.events;
            arguments = at.call().arguments;
            label = arguments.stream().map(Replay::textOf).collect(joining(", ", method + "(", ")"));
        }

        /** Returns copies of the arguments as they were on entry. */
        public List<@Nullable Object> arguments() {
            synchronized (CallLog.this) {
                boolean arePlain = arguments.stream().noneMatch(Thing.class::isInstance);
                Copier copier = new Copier(Constant::value);
                List<@Nullable Object> copies = new ArrayList<>();
                (arePlain ? arguments : after(entry).call().arguments).forEach(each -> copies.add(copier.copy(each)));
                return Collections.unmodifiableList(copies);
            }
        }

        public boolean hasReturned() {
            return result != null;
        }

        /** Returns a copy of the result as it was then, or null if there is none. */
        public @Nullable Object result() {
            synchronized (CallLog.this) {
                return result == null || Constant.NOTHING.equals(result)
                        ? null
                        : new Copier(Constant::value).copy(result instanceof Thing ? after(exit).returned : result);
            }
        }

        /** Returns the result in a few words, "" if the method has none, or why it gave none. */
        public String outcome() {
            return outcome;
        }

        @Override
        public String toString() {
            return label + (outcome.isEmpty() ? "" : " → " + outcome);
        }
    }

    public final List<Entry> entries = new ArrayList<>();
    private final Recording<?> recording;
    private Replay cursor;

    public CallLog(Recording<?> recording) {
        this.recording = recording;
        cursor = new Replay(recording);
        Replay replay = new Replay(recording);
        Deque<Entry> open = new ArrayDeque<>();
        while (replay.hasNextEvent()) {
            Event event = replay.nextEvent();
            if (event == Event.ENTER
                    && (replay.calls.size() > 1 || replay.method().isNamed())) {
                open.push(new Entry(replay, open.size()));
                entries.add(open.element());
            } else if (event == Event.FAIL && !open.isEmpty()) {
                open.pop().outcome = "threw";
            } else if (event == Event.EXIT && !open.isEmpty()) {
                Entry call = open.pop();
                call.exit = replay.events;
                call.result = replay.returned;
                call.outcome = Replay.textOf(replay.returned);
            }
        }
    }

    private Replay after(long events) {
        if (cursor.events > events) {
            cursor = new Replay(recording);
        }
        while (cursor.events < events && cursor.hasNextEvent()) {
            cursor.nextEvent();
        }
        return cursor;
    }
}

package gridwalk.trace.internal.record;

import gridwalk.internal.Words;
import gridwalk.runtime.Capture;
import gridwalk.trace.internal.Sources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes what one thread's probes report onto tapes. The first tape is long. After it come short ones, of which only
 * the last few are kept, so a run of any length keeps its beginning and its end.
 */
final class Recorder {
    private static final int MAX_DEPTH = 20_000;
    private static final int FIRST_TAPE_BYTES = 24_000_000;
    private static final int LATER_TAPE_STEPS = 20_000;
    private static final int LATER_TAPE_BYTES = 4_000_000;
    private static final int LATER_TAPES = 3;
    private static final int MAX_MESSAGE = 300;

    /** Ends a run that has been stopped. It is thrown again at every line, whoever catches it. */
    static final class Stopped extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final class Call {
        final int method;
        final Map<Integer, @Nullable Object> values = new HashMap<>();
        int site = -1;

        Call(int method) {
            this.method = method;
        }
    }

    private final CodeIndex codeIndex;
    private final Recording.Limits limits;
    private final Capture printed;
    private final List<Tape> tapes = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();
    private final Map<Integer, @Nullable Object> globals = new LinkedHashMap<>();
    private Tape tape = new Tape(0);
    private Heap heap = new Heap(tape, this::showRoots);
    private int steps;
    private long openingBytes;
    private int printedBytes;
    private @Nullable Throwable lastFailure;
    private boolean isWriting;
    private volatile boolean isStopped;

    Recorder(CodeIndex codeIndex, Recording.Limits limits, Capture printed) {
        this.codeIndex = codeIndex;
        this.limits = limits;
        this.printed = printed;
        tapes.add(tape);
    }

    Heap heap() {
        return heap;
    }

    boolean isWriting() {
        return isWriting;
    }

    /** Has the run end at its next line. Any thread may call it. */
    void stop() {
        isStopped = true;
    }

    boolean isStopped() {
        return isStopped;
    }

    /** Returns the tapes so far. It waits for the event that is being written, so any thread may call it. */
    synchronized List<Tape> tapes() {
        return List.copyOf(tapes);
    }

    void enter(int method) {
        if (calls.size() == MAX_DEPTH) {
            throw new StackOverflowError();
        }
        record(() -> {
            calls.add(new Call(method));
            tape.enter(method);
        });
    }

    void line(int site, @Nullable Object[] values) {
        if (steps == limits.allSteps()) {
            stop();
        }
        if (isStopped) {
            throw new Stopped();
        }
        record(() -> {
            Call call = calls.get(calls.size() - 1);
            List<Integer> variables = codeIndex.site(site).variables();
            for (int index = 0; index < values.length; index++) {
                assign(call.values, variables.get(index), values[index]);
            }
            heap.settle();
            if (isTapeFull()) {
                startTape();
            }
            call.site = site;
            tape.step(site, calls.size());
            steps++;
        });
    }

    void exit(@Nullable Object value) {
        record(() -> {
            Object result = heap.forTape(value);
            heap.settle();
            tape.exit(result);
            calls.remove(calls.size() - 1);
        });
    }

    @SuppressWarnings("ReferenceEquality") // An exception unwinds many calls, and is described only in the first.
    void fail(Throwable failure) {
        record(() -> {
            tape.write(Event.FAIL, failure == lastFailure ? Constant.NOTHING : Constant.label(describe(failure)));
            lastFailure = failure;
            calls.remove(calls.size() - 1);
        });
    }

    static String describe(Throwable failure) {
        String message = failure.getMessage();
        return failure.getClass().getSimpleName()
                + (message == null ? "" : ": " + Words.shortened(message, MAX_MESSAGE));
    }

    void global(int variable, @Nullable Object value) {
        if (!Sources.isGrading() || codeIndex.shows(codeIndex.variable(variable).owner())) {
            record(() -> {
                assign(globals, variable, value);
                heap.settle();
            });
        }
    }

    /** Brings the tape up to date, and then adds to it. Once the run is stopped, the tape stays as it was. */
    private synchronized void record(Runnable writing) {
        if (isStopped) {
            return;
        }
        isWriting = true;
        try {
            heap.settle();
            if (printed.size() > printedBytes) {
                int from = printedBytes;
                printedBytes = printed.size();
                tape.write(Event.PRINT, Constant.label(printed.text(from, printedBytes)));
            }
            writing.run();
        } catch (OutOfMemoryError e) {
            isStopped = true; // The copies may no longer match the tape.
            throw e;
        } finally {
            isWriting = false;
        }
    }

    private void assign(Map<Integer, @Nullable Object> values, int variable, @Nullable Object value) {
        Object before = values.get(variable);
        if (!Followed.areSame(before, value) || (value == null && !values.containsKey(variable))) {
            values.put(variable, value);
            tape.variable(variable, heap.forTape(value));
        }
    }

    private void showRoots(Consumer<@Nullable Object> visitor) {
        globals.values().forEach(visitor);
        calls.forEach(call -> call.values.values().forEach(visitor));
    }

    private boolean isTapeFull() {
        return tapes.size() == 1
                ? tape.steps() == limits.firstSteps() || tape.size() > FIRST_TAPE_BYTES
                : tape.steps() == LATER_TAPE_STEPS || tape.size() > LATER_TAPE_BYTES + openingBytes;
    }

    private void startTape() {
        tape = new Tape(steps);
        heap = new Heap(tape, this::showRoots);
        globals.forEach((variable, value) -> tape.variable(variable, heap.forTape(value)));
        for (Call call : calls) {
            tape.enter(call.method);
            call.values.forEach((variable, value) -> tape.variable(variable, heap.forTape(value)));
            if (call.site >= 0) {
                tape.resume(call.site);
            }
        }
        heap.settle();
        openingBytes = tape.size();
        tapes.add(tape);
        if (tapes.size() > 1 + LATER_TAPES) {
            tapes.remove(1);
        }
    }
}

package gridwalk.trace.internal.record;

import gridwalk.internal.Words;
import gridwalk.runtime.Capture;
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

    /** Keeps a cell's code from running because the recorder has read a collection, which could change the result. */
    static final class Intrusion extends Error {
        private static final long serialVersionUID = 1;

        Intrusion() {
            super(null, null, false, false);
        }
    }

    private static final class Call {
        final int method;
        final @Nullable Object[] arguments;
        final Map<Integer, @Nullable Object> values = new HashMap<>();
        List<Integer> lastVariables = List.of();

        @Nullable
        Object[] lastValues = {};

        int site = -1;

        /** What the library calls of its current line may have changed. One of them may still be running. */
        Reach reach = Reach.NOTHING;

        /** Whether it has called a method of a cell's class, and no code of a cell has answered yet. */
        boolean awaitsCallee;

        Call(int method, @Nullable Object[] arguments) {
            this.method = method;
            this.arguments = arguments;
        }

        /** Most variables stand where they did on the line before, unchanged. Seeing that needs no lookup. */
        boolean had(int variable, int index, @Nullable Object value) {
            return index < lastValues.length
                    && lastVariables.get(index) == variable
                    && Followed.areSame(lastValues[index], value);
        }
    }

    private final CodeIndex codeIndex;
    private final Recording.Limits limits;
    private final Capture printed;
    private final List<Tape> tapes = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();
    private final Globals globals;
    private final Map<Integer, @Nullable Object> globalValues = new LinkedHashMap<>();
    private Tape tape = new Tape(0);
    private Heap heap = new Heap(tape, this::showRoots);
    private int steps;
    private long openingBytes;
    private int printedBytes;
    private int linesElsewhere = Probe.linesElsewhere;
    private @Nullable Throwable lastFailure;
    private boolean isWriting;
    private volatile boolean isStopped;

    Recorder(CodeIndex codeIndex, Recording.Limits limits, Capture printed) {
        this.codeIndex = codeIndex;
        this.limits = limits;
        this.printed = printed;
        globals = new Globals(codeIndex);
        tapes.add(tape);
    }

    Heap heap() {
        return heap;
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

    void enter(int method, @Nullable Object[] arguments) {
        enterUnseen(Reach.NOTHING);
        if (calls.size() == MAX_DEPTH) {
            throw new StackOverflowError();
        }
        record(() -> {
            Call call = new Call(method, arguments);
            writeEntry(call);
            calls.add(call);
            List<Integer> parameters = codeIndex.method(method).parameters();
            for (int index = 0; index < arguments.length; index++) {
                call.values.put(parameters.get(index), arguments[index]);
            }
        });
    }

    private void writeEntry(Call call) {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (Object argument : call.arguments) {
            arguments.add(heap.forTape(argument));
        }
        heap.settle();
        tape.enter(call.method, codeIndex.method(call.method).parameters(), arguments);
    }

    void enterUnseen(Reach reach) {
        if (isWriting) {
            throw new Intrusion();
        }
        if (!calls.isEmpty()) {
            innermost().awaitsCallee = false;
        }
        callLibrary(reach);
    }

    void callLibrary(Reach reach) {
        if (!calls.isEmpty()) {
            innermost().reach = innermost().reach.or(reach);
        }
    }

    void callCell() {
        if (!calls.isEmpty()) {
            callLibrary(innermost().awaitsCallee ? Reach.EVERYTHING : Reach.NOTHING);
            innermost().awaitsCallee = true;
        }
    }

    private Call innermost() {
        return calls.get(calls.size() - 1);
    }

    void line(int site, @Nullable Object[] values) {
        if (steps == limits.allSteps()) {
            stop();
        }
        if (isStopped) {
            throw new Stopped();
        }
        record(() -> {
            Call call = innermost();
            call.reach = Reach.NOTHING;
            call.awaitsCallee = false;
            List<Integer> variables = codeIndex.site(site).variables();
            for (int index = 0; index < values.length; index++) {
                if (!call.had(variables.get(index), index, values[index])) {
                    assign(call.values, variables.get(index), values[index]);
                }
            }
            call.lastVariables = variables;
            call.lastValues = values;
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

    void global(Class<?> owner, int variable, boolean isWritten) {
        if (globals.add(owner, variable) || isWritten) {
            record(() -> {
                readGlobals();
                heap.settle();
            });
        }
    }

    private void readGlobals() {
        globals.read((variable, value) -> assign(globalValues, variable, value));
    }

    /** Returns what may have changed unseen. Whatever calls the outermost method has no probes. */
    private Reach unseen() {
        boolean hasRunElsewhere = linesElsewhere != Probe.linesElsewhere;
        linesElsewhere = Probe.linesElsewhere;
        return hasRunElsewhere || calls.isEmpty() || innermost().awaitsCallee ? Reach.EVERYTHING : innermost().reach;
    }

    /** Brings the tape up to date, and then adds to it. Once the run is stopped, the tape stays as it was. */
    private synchronized void record(Runnable writing) {
        if (isStopped) {
            return;
        }
        isWriting = true;
        try {
            Reach unseen = unseen();
            heap.suspect(unseen);
            if (unseen == Reach.EVERYTHING) {
                readGlobals();
            }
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
        globalValues.values().forEach(visitor);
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
        globalValues.forEach((variable, value) -> tape.variable(variable, heap.forTape(value)));
        for (Call call : calls) {
            writeEntry(call);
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

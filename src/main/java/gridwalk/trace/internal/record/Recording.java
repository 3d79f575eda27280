package gridwalk.trace.internal.record;

import gridwalk.runtime.Capture;
import gridwalk.runtime.Stop;
import java.lang.instrument.Instrumentation;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A run of a cell's code, line by line.
 *
 * @param result what it returned
 * @param failure what it threw instead
 * @param wasStopped whether it reached a limit, and so did neither
 */
public record Recording<T>(
        CodeIndex codeIndex,
        List<Tape> tapes,
        @Nullable T result,
        @Nullable Throwable failure,
        boolean wasStopped) {
    /**
     * How far a run is followed.
     *
     * @param firstSteps how many steps of its beginning are kept
     * @param allSteps after how many steps it is stopped
     * @param patience after how long it is stopped, since library code has no steps
     */
    public record Limits(int firstSteps, int allSteps, Duration patience) {}

    /**
     * Runs the code on a thread of its own, and records it.
     *
     * @throws CancellationException if this thread is interrupted
     */
    public static <T> Recording<T> of(Callable<T> code, Limits limits, Instrumentation jvm) {
        Probing probing = Probing.begin(jvm);
        try (Capture printed = new Capture("gridwalk-trace")) {
            Recorder recorder = new Recorder(probing.codeIndex, limits, printed);
            FutureTask<T> task = new FutureTask<>(code);
            new TracedThread(printed.capturing(task), recorder).start();
            return await(task, recorder, probing.codeIndex, limits.patience());
        } finally {
            probing.end();
        }
    }

    /**
     * Runs the code, and returns how many steps a recording would have.
     *
     * @throws ExecutionException with whatever the code threw
     */
    public static long count(Callable<?> code, Instrumentation jvm) throws ExecutionException {
        Probing probing = Probing.begin(jvm);
        FutureTask<?> task = new FutureTask<>(code);
        try {
            TracedThread thread = new TracedThread(task, null);
            thread.start();
            task.get();
            return thread.steps;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            task.cancel(true);
            probing.end();
        }
    }

    private static <T> Recording<T> await(
            FutureTask<T> task, Recorder recorder, CodeIndex codeIndex, Duration patience) {
        try {
            T result = task.get(patience.toMillis(), TimeUnit.MILLISECONDS);
            return new Recording<>(codeIndex, recorder.tapes(), result, null, recorder.isStopped());
        } catch (ExecutionException e) {
            boolean wasStopped = e.getCause() instanceof Capture.Flood
                    || (recorder.isStopped() && !(e.getCause() instanceof OutOfMemoryError));
            return new Recording<>(codeIndex, recorder.tapes(), null, wasStopped ? null : e.getCause(), wasStopped);
        } catch (TimeoutException e) {
            recorder.stop();
            return new Recording<>(codeIndex, recorder.tapes(), null, null, true);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            recorder.stop();
            task.cancel(true);
        }
    }

    /** Has the trace that is running take steps in the statement that JShell has put in this class. */
    public static void includeStatement(Class<?> wrapper) {
        Probing.addStatement(wrapper);
    }

    /** Returns a recording with no steps, whose one call is given this value. */
    public static Recording<?> ofValue(@Nullable Object value) {
        CodeIndex code = new CodeIndex();
        List<Integer> parameter = List.of(code.add(new CodeIndex.Variable("value", "")));
        Tape tape = new Tape(0);
        Heap heap = new Heap(tape, visitor -> visitor.accept(value));
        List<@Nullable Object> argument = Collections.singletonList(heap.forTape(value));
        heap.settle();
        tape.enter(code.add(new CodeIndex.Method("", "", List.of(), parameter)), parameter, argument);
        return new Recording<>(code, List.of(tape), null, null, false);
    }

    /** Returns a sentence that says how the run ended. */
    public String ending() {
        if (failure instanceof Stop stop) {
            return "It " + stop.describe();
        }
        if (failure != null) {
            return "It threw " + Recorder.describe(failure) + ".";
        }
        return wasStopped ? "It was stopped before it ended." : "It ran to its end.";
    }

    /** Returns how many steps the run took, kept or not. */
    public int length() {
        Tape last = tapes.get(tapes.size() - 1);
        return last.firstStep() + last.steps();
    }

    /** Returns how many steps between the first tape and the second were not kept. */
    public int dropped() {
        return length() - tapes.stream().mapToInt(Tape::steps).sum();
    }
}

package gridwalk.notebook.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import gridwalk.cell.Origins;
import gridwalk.exercise.Verdict;
import gridwalk.exercise.internal.Cause;
import gridwalk.exercise.internal.Diagnosis;
import gridwalk.notebook.internal.kernel.KernelParts;
import gridwalk.notebook.internal.output.CellOutput;
import gridwalk.runtime.WorkClock;
import gridwalk.trace.internal.Sources;
import io.github.spencerpark.jupyter.channels.Loop;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import jdk.jshell.EvalException;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import org.jspecify.annotations.Nullable;

/**
 * The kernel's side of grading. The grader sends an {@link Order} in the metadata of each cell, and reads what came of
 * the cell from a file, a line of JSON for each fact. Nothing that a cell prints or returns can pass for a fact, and
 * the file outlasts a kernel that dies. In a notebook no order comes, and this does nothing.
 */
final class Grading {
    private static final Gson GSON = new Gson();

    /** What the grader says of a cell. The kernel's Gson is too old to fill a record. */
    private static final class Order {
        String role = "";
        String factsFile = "";
        int seconds;
        Set<String> askedNames = Set.of();
        List<String> askedImports = List.of();
    }

    private final BaseKernel kernel;
    private final Origins origins;
    private volatile @Nullable Order order;
    private volatile long start;
    private @Nullable CheckScope scope;
    private int reportedUpTo;

    Grading(BaseKernel kernel, Origins origins) {
        this.kernel = kernel;
        this.origins = origins;
    }

    /** Readies the kernel for the cell that is about to run. */
    void beginCell() {
        Object sent = KernelParts.runningRequest(kernel).getNonNullMetadata().get("gridwalk");
        if (sent == null) {
            return;
        }
        Order next = GSON.fromJson(GSON.toJsonTree(sent), Order.class);
        if (order == null) {
            WorkClock.countWork(this::endIfOverdue);
            KernelParts.shell(kernel).onSnippetEvent(this::report);
            endWithTheGrader();
        }
        start = WorkClock.nanos();
        order = next;
        if (!next.role.equals("GIVEN") && scope == null) {
            scope = new CheckScope(KernelParts.shell(kernel), next.askedNames);
        }
        if (next.role.equals("CHECK") && scope != null && !Sources.isGrading()) {
            Sources.startGrading();
            scope.enter(next.askedImports);
        }
        reportedUpTo = 0;
    }

    /** Halts when the parent process dies, since nothing else would end this kernel. */
    @SuppressWarnings("FutureReturnValueIgnored") // Halting never returns, so there is no result to read.
    private static void endWithTheGrader() {
        ProcessHandle.current().parent().map(ProcessHandle::onExit).ifPresent(exit -> exit.thenRun(Grading::halt));
    }

    private static void halt() {
        Runtime.getRuntime().halt(1);
    }

    /** Reports the value of a cell's last line, which alone is drawn on the kernel's own thread. */
    void reportValue(Object value) {
        if (order == null || !(Thread.currentThread() instanceof Loop)) {
            return;
        }
        if (value instanceof Verdict verdict) {
            Diagnosis diagnosis = Diagnosis.of(verdict);
            write(Map.of("value", verdict.status(), "cause", diagnosis.cause(), "advice", diagnosis.advice()));
        } else if (value instanceof Boolean isTrue) {
            write(Map.of("value", isTrue ? "TRUE" : "FALSE"));
        }
    }

    /** Reports the code that has run to its end, so that a fresh kernel can replay a cell up to its fault. */
    private void report(SnippetEvent event) {
        Snippet snippet = event.snippet();
        if (event.causeSnippet() != null) {
            return;
        }
        write(Map.of("seconds", (WorkClock.nanos() - start) / 1e9));
        if (event.exception() instanceof EvalException thrown) {
            write(Map.of("cause", Cause.ofThrown(thrown.getExceptionClassName())));
        } else if (event.exception() == null) {
            origins.placeOf(snippet)
                    .filter(place -> !place.script().isLoaded() && place.end() > reportedUpTo)
                    .ifPresent(place -> {
                        write(Map.of("ran", place.script().java().substring(reportedUpTo, place.end())));
                        reportedUpTo = place.end();
                    });
            if (snippet instanceof PersistentSnippet
                    && snippet.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND) {
                write(Map.of("declares", true));
            }
        }
    }

    /** Halts the JVM when a cell is out of time. An interrupt might not end a call inside the JDK. */
    private void endIfOverdue() {
        Order running = order;
        if (running != null
                && kernel.getIO().display instanceof CellOutput output
                && output.isAttached()
                && WorkClock.nanos() - start > TimeUnit.SECONDS.toNanos(running.seconds)) {
            write(Map.of("stopped", output.isCut() ? Cause.FLOOD : Cause.OUT_OF_TIME, "seconds", running.seconds));
            halt();
        }
    }

    private synchronized void write(Map<String, Object> facts) {
        Order running = order;
        if (running != null) {
            try (OutputStream file = new FileOutputStream(running.factsFile, true)) {
                file.write((GSON.toJson(facts, Map.class) + "\n").getBytes(UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}

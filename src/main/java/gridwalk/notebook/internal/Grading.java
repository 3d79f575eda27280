package gridwalk.notebook.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import gridwalk.cell.CellFailure;
import gridwalk.cell.Evaluator;
import gridwalk.cell.text.Fragment;
import gridwalk.exercise.Verdict;
import gridwalk.exercise.internal.Cause;
import gridwalk.exercise.internal.Diagnosis;
import gridwalk.notebook.internal.kernel.Attachment;
import gridwalk.notebook.internal.output.CellOutput;
import gridwalk.runtime.WorkClock;
import gridwalk.trace.internal.Sources;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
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

    private final CellOutput output;
    private volatile @Nullable Order order;
    private volatile long start;
    private @Nullable CheckScope scope;

    Grading(CellOutput output) {
        this.output = output;
    }

    /** Readies the evaluator for the cell whose request has this metadata. */
    void beginCell(Map<String, Object> metadata, Evaluator evaluator) {
        Object sent = metadata.get("gridwalk");
        if (sent == null) {
            return;
        }
        Order next = GSON.fromJson(GSON.toJsonTree(sent), Order.class);
        if (order == null) {
            WorkClock.countWork(this::endIfOverdue);
            Attachment.openJshell();
            evaluator.freeze();
        }
        start = WorkClock.nanos();
        order = next;
        if (!next.role.equals("GIVEN") && scope == null) {
            scope = new CheckScope(evaluator.shellFor(""), next.askedNames);
        }
        if (next.role.equals("CHECK") && scope != null && !Sources.isGrading()) {
            Sources.startGrading();
            scope.enter(next.askedImports);
        }
    }

    /** Reports the value of a cell's last line. */
    void reportValue(Object value) {
        write(Map.of("ended", true));
        if (value instanceof Verdict verdict) {
            Diagnosis diagnosis = Diagnosis.of(verdict);
            write(Map.of("value", verdict.status(), "cause", diagnosis.cause(), "advice", diagnosis.advice()));
        } else if (value instanceof Boolean isTrue) {
            write(Map.of("value", isTrue ? "TRUE" : "FALSE"));
        }
    }

    /** Reports the code that has run to its end, so that a fresh kernel can replay a cell up to its fault. */
    void reportFinished(Fragment fragment) {
        write(Map.of("ran", fragment.source() + "\n"));
        if (fragment.kind() == Fragment.Kind.IMPORT || !fragment.names().isEmpty()) {
            write(Map.of("declares", true));
        }
    }

    void reportFailure(CellFailure failure) {
        Throwable thrown = failure.getCause();
        Cause cause = thrown instanceof AssertionError ? Cause.FAILED_ASSERTION : Cause.of(thrown);
        write(Map.of("cause", failure.kind() == CellFailure.Kind.THROWN ? cause : Cause.COMPILE_ERROR));
    }

    void endCell() {
        if (order != null) {
            write(Map.of("seconds", (WorkClock.nanos() - start) / 1e9));
        }
    }

    /** Halts the JVM when a cell is out of time. An interrupt might not end a call inside the JDK. */
    private void endIfOverdue() {
        Order running = order;
        if (running != null
                && output.isAttached()
                && WorkClock.nanos() - start > TimeUnit.SECONDS.toNanos(running.seconds)) {
            write(Map.of("stopped", output.isCut() ? Cause.FLOOD : Cause.OUT_OF_TIME, "seconds", running.seconds));
            Runtime.getRuntime().halt(1);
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

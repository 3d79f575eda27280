package gridwalk.classroom.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CountingOutputStream;
import com.google.gson.Gson;
import gridwalk.cell.ThrownReport;
import gridwalk.cell.classes.Wrappers;
import gridwalk.classroom.grading.Outcome.Value;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.runner.RunPlan.Step;
import gridwalk.compiler.Bytecode;
import gridwalk.exercise.Verdict;
import gridwalk.exercise.internal.Cause;
import gridwalk.exercise.internal.Diagnosis;
import gridwalk.exercise.internal.program.CompiledProgram;
import gridwalk.exercise.internal.program.StandIns;
import gridwalk.internal.Words;
import gridwalk.runtime.Agent;
import gridwalk.runtime.Capture;
import gridwalk.runtime.Guard;
import gridwalk.runtime.Watch;
import gridwalk.runtime.WorkClock;
import gridwalk.trace.internal.Sources;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.bytebuddy.agent.Installer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The JVM that runs a submission. It reads a {@link RunPlan} from stdin, and writes a {@link StepReport} for each step to
 * stdout. No cell's code can reach either: its own streams lead nowhere.
 */
public final class ChildMain {
    private static final int MAX_TEXT = 10_000;
    private static final int FLOOD_BYTES = 500_000;

    private static final int MAX_FILE_MEGABYTES = 100;

    /** Even an empty file takes room on a disk. */
    private static final int BYTES_FOR_A_NAME = 4_096;

    /** These name the teacher's folders, and Java has no more need of them once it has started. */
    private static final List<String> PRIVATE_PROPERTIES =
            List.of("java.class.path", "java.library.path", "sun.boot.library.path");

    /** The teacher's given cells may take longer than a student's. */
    private static final int SECONDS_FOR_GIVEN = 120;

    private final PrintStream reports = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    private final CountingOutputStream printed = new CountingOutputStream(OutputStream.nullOutputStream());
    private final Gson gson = new Gson();
    private final RunPlan plan;
    private final int seconds;
    private final ClassLoader cells;
    private volatile @Nullable Running running;

    /** A step under way, the time when its cell began, and the bytes printed before it. */
    private record Running(Step step, long cellStart, long printedBefore) {}

    private ChildMain(RunPlan plan, int seconds) {
        this.plan = plan;
        this.seconds = seconds;
        cells = new Bytecode(plan.classes(), List.of()).loader(UnaryOperator.identity());
        cells.setDefaultAssertionStatus(true);
    }

    /** Takes the seconds of work that a cell may use. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        InputStream parent = new BufferedInputStream(System.in);
        RunPlan plan = (RunPlan) new ObjectInputStream(parent).readObject();
        endWith(parent);
        new ChildMain(plan, Integer.parseInt(arguments[0])).run();
        Runtime.getRuntime().halt(0); // A cell may have left a thread running.
    }

    /** The pipe closes when the parent ends, however that comes about. */
    private static void endWith(InputStream parent) {
        Runnable waiting = () -> {
            try {
                parent.transferTo(OutputStream.nullOutputStream());
            } catch (IOException broken) {
                // That is an end too.
            }
            Runtime.getRuntime().halt(1);
        };
        new Thread(waiting, "gridwalk-pipe").start();
    }

    private void run() throws IOException, ReflectiveOperationException {
        Agent.install(Installer.getInstrumentation());
        Watch.start(thread -> false);
        Sources.setFinder(plan.lines());
        Sources.startGrading();
        WorkClock.countWork(() -> {
            endIfOverdue();
            endIfFolderIsFull();
        });
        PRIVATE_PROPERTIES.forEach(name -> System.setProperty(name, ""));
        plan.programs().forEach((file, program) -> StandIns.put(file, new CompiledProgram(program)));
        int failedCell = -1;
        for (Step step : plan.steps()) {
            Running before = running;
            boolean beginsCell = before == null || before.step.cell() != step.cell();
            if (beginsCell) {
                resetSurroundings();
            }
            long now = WorkClock.nanos();
            running = new Running(step, before == null || beginsCell ? now : before.cellStart, printed.getCount());
            // A student's cell goes on after a fault, since what follows may be an answer that needs none of it.
            boolean isSkipped = step.cell() == failedCell && (step.role() == Role.CHECK || step.role() == Role.GIVEN);
            StepReport report = isSkipped ? StepReport.of(Cause.NONE, "", 0) : take(step, now);
            endIfFolderIsFull();
            failedCell = report.error().isEmpty() ? failedCell : step.cell();
            send(report);
        }
    }

    /** Whatever one cell has done to the streams or to a data file, the next finds them as they should be. */
    private void resetSurroundings() throws IOException {
        PrintStream nowhere = new PrintStream(printed, true, UTF_8);
        System.setOut(Capture.routing(() -> nowhere));
        System.setErr(Capture.routing(() -> nowhere));
        System.setIn(InputStream.nullInputStream());
        for (Map.Entry<String, byte[]> file : plan.data().entrySet()) {
            FileUtils.deleteQuietly(new File(file.getKey()));
            Files.write(Path.of(file.getKey()), file.getValue());
        }
    }

    private StepReport take(Step step, long start) throws ReflectiveOperationException {
        Thread.interrupted();
        Guard.takeLastRefused();
        Method statement = cells.loadClass(step.wrapper()).getDeclaredMethod(Wrappers.STATEMENT);
        statement.setAccessible(true);
        StepReport report;
        try {
            Watch.beginCell();
            Object value = statement.invoke(null);
            report = reportOn(step.isLastValue() ? value : null, step);
        } catch (InvocationTargetException e) {
            report = reportOnThrown(Objects.requireNonNull(e.getCause()), step);
        } catch (InterruptedException | RuntimeException | Error e) {
            report = reportOnThrown(e, step);
        }
        String advice =
                report.cause() == Cause.REFUSED ? Guard.takeLastRefused().orElse("") : report.advice();
        return new StepReport(
                report.value(),
                report.cause(),
                report.error(),
                plain(report.text()),
                plan.lines().plain(report.html()),
                advice,
                secondsSince(start));
    }

    private StepReport reportOn(@Nullable Object value, Step step) {
        if (value instanceof Verdict verdict) {
            Diagnosis why = Diagnosis.of(verdict);
            String html = step.role() == Role.CHECK ? verdict.html() : "";
            return new StepReport(
                    Value.valueOf(verdict.status().name()), why.cause(), "", verdict.text(), html, why.advice(), 0);
        }
        Value kind = value == null || value instanceof PrintStream
                ? Value.NONE
                : value instanceof Boolean isTrue ? (isTrue ? Value.TRUE : Value.FALSE) : Value.OTHER;
        String text = step.role() == Role.CHECK && kind != Value.NONE ? String.valueOf(value) : "";
        return new StepReport(kind, Cause.NONE, "", text, "", "", 0);
    }

    private StepReport reportOnThrown(Throwable thrown, Step step) {
        Cause cause = thrown instanceof AssertionError ? Cause.FAILED_ASSERTION : Cause.of(thrown);
        return StepReport.of(
                cause, plain(String.join("\n", new ThrownReport(plan.lines(), step.script()).of(thrown))), 0);
    }

    private String plain(String text) {
        return Words.shortened(plan.lines().plain(text), MAX_TEXT);
    }

    /**
     * A check's calls have limits of their own, the same as in the student's notebook. So its clock starts again at
     * each, and a slow right answer is not failed for the number of calls that a hidden check makes.
     */
    private void endIfOverdue() {
        Running now = running;
        if (now != null) {
            boolean isCheck = now.step.role() == Role.CHECK;
            int allowed = now.step.role() == Role.GIVEN ? SECONDS_FOR_GIVEN : seconds;
            long since = isCheck ? Math.max(now.cellStart, WorkClock.lastCall()) : now.cellStart;
            if (WorkClock.nanos() - since > TimeUnit.SECONDS.toNanos(allowed)) {
                send(
                        printed.getCount() - now.printedBefore > FLOOD_BYTES
                                ? StepReport.of(Cause.FLOOD, "Stopped: it printed too much.", allowed)
                                : StepReport.of(
                                        Cause.OUT_OF_TIME,
                                        "Stopped: it did not finish in " + allowed + " seconds.",
                                        allowed));
            }
        }
    }

    /** The next child has an empty folder, so only the step that filled this one pays. */
    private void endIfFolderIsFull() {
        long data = plan.data().values().stream().mapToLong(file -> file.length).sum();
        if (bytesIn(new File(".")) - data > MAX_FILE_MEGABYTES * 1_000_000L) {
            send(StepReport.of(Cause.FLOOD, "Stopped: its files took more than " + MAX_FILE_MEGABYTES + " MB.", 0));
        }
    }

    /** A file may go while it is counted, which {@code File} bears and {@code Files} does not. */
    private static long bytesIn(File file) {
        File[] inside = file.listFiles();
        return BYTES_FOR_A_NAME
                + (inside == null
                        ? file.length()
                        : Stream.of(inside).mapToLong(ChildMain::bytesIn).sum());
    }

    private synchronized void send(StepReport report) {
        reports.println(gson.toJson(report));
        if (report.isRuinous()) {
            Runtime.getRuntime().halt(0); // An interrupt might not end a call inside the JDK.
        }
    }

    private static double secondsSince(long start) {
        return (WorkClock.nanos() - start) / 1e9;
    }
}

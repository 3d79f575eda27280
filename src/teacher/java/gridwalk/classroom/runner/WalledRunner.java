package gridwalk.classroom.runner;

import gridwalk.classroom.grading.CellRunner;
import gridwalk.classroom.grading.Outcome;
import gridwalk.classroom.grading.Outcome.Value;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.runner.RunPlan.Step;
import gridwalk.classroom.shared.Refusal;
import gridwalk.classroom.wall.Confinement;
import gridwalk.exercise.internal.Cause;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Compiles submissions in this JVM, and runs each in a child behind the wall. Several threads may use it at once. */
public final class WalledRunner implements CellRunner, AutoCloseable {
    /** After this many times a cell's limit, a submission's added cells are skipped. */
    private static final int LIMITS_FOR_ALL = 3;

    /** This only keeps a batch from hanging, and decides no mark. */
    private static final int SECONDS_TO_COMPILE = 120;

    /** The launcher sets this with the heap's other options. A JVM that does other work too is left alone. */
    private static final long LARGE_HEAP_BYTES = Long.getLong("gridwalk.largeHeap", Long.MAX_VALUE);

    private static final Set<Value> FAILING = Set.of(Value.WRONG, Value.NOT_ATTEMPTED, Value.FALSE);

    /** Only masters are compiled without being run, and each is compared with many submissions. */
    private final Map<List<CodeCell>, Result> compiled = new ConcurrentHashMap<>();

    private final Path lib;
    private final Child.Limits limits;
    private final Path scratch = Files.createTempDirectory("gridwalk-grading");

    /** Takes the size of a submission's heap, as {@code -Xmx} does, and the seconds of work for each cell. */
    public WalledRunner(Path project, String heap, int seconds) throws IOException {
        lib = project.toAbsolutePath().resolve("lib");
        limits = new Child.Limits(heap, seconds, Confinement.ofThisSystem());
    }

    @Override
    public String walls() {
        return limits.confinement().describe();
    }

    @Override
    public Result compile(List<CodeCell> cells, Asked asked, Needs needs) throws IOException {
        Result known = compiled.get(cells);
        if (known != null) {
            return known;
        }
        try (URLClassLoader libraries = loaderOf(jarsNamedIn(cells))) {
            PlanWriter writer = new PlanWriter(cells, asked, needs, lib, libraries);
            writer.compileWork();
            return compiled.computeIfAbsent(cells, any -> resultOf(cells, writer, Map.of()));
        }
    }

    @Override
    public Result run(List<CodeCell> cells, Asked asked, Needs needs) throws IOException, Refusal {
        List<Path> jars = jarsNamedIn(cells);
        Path folder = Files.createTempDirectory(scratch, "classes");
        try (URLClassLoader libraries = loaderOf(jars)) {
            PlanWriter writer = new PlanWriter(cells, asked, needs, lib, libraries);
            RunPlan plan =
                    CompilerThreads.call(() -> writer.write(folder), Math.max(SECONDS_TO_COMPILE, limits.seconds()));
            return resultOf(cells, writer, follow(plan, jars));
        } catch (RuntimeException fault) {
            throw new Refusal("the grader failed on it: " + fault);
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
            collectIfLarge();
        }
    }

    /** Compiling leaves much garbage, and the serial collector would grow the heap to its limit before collecting it. */
    private static void collectIfLarge() {
        Runtime java = Runtime.getRuntime();
        if (java.totalMemory() - java.freeMemory() > LARGE_HEAP_BYTES) {
            System.gc();
        }
    }

    /** Returns the jars of {@code lib} that the given cells add with {@code %jars}. */
    private List<Path> jarsNamedIn(List<CodeCell> cells) throws IOException {
        List<Path> jars = new ArrayList<>();
        List<String> patterns = cells.stream()
                .filter(cell -> cell.role() == Role.GIVEN)
                .flatMap(cell -> cell.source().lines())
                .filter(line -> line.matches("\\s*%(jars|classpath)\\s+\\.\\./lib/[^/]+"))
                .map(line -> line.replaceFirst(".*/", "").strip())
                .toList();
        for (String pattern : patterns) {
            try (var found = Files.newDirectoryStream(lib, pattern)) {
                found.forEach(jars::add);
            }
        }
        return jars;
    }

    private static URLClassLoader loaderOf(List<Path> jars) throws IOException {
        return new URLClassLoader(
                FileUtils.toURLs(jars.stream().map(Path::toFile).toArray(File[]::new)),
                WalledRunner.class.getClassLoader());
    }

    /** Returns for each cell the report of its first fault, or else of its last step. */
    private Map<Integer, StepReport> follow(RunPlan plan, List<Path> jars) throws IOException, Refusal {
        Map<Integer, StepReport> reports = new HashMap<>();
        List<Step> steps = new ArrayList<>(plan.steps());
        double secondsLeft = LIMITS_FOR_ALL * limits.seconds();
        int done = 0; // A new child takes these steps again, to get back to where the last one was.
        while (done < steps.size()) {
            try (Child child = new Child(limits, scratch, jars)) {
                child.begin(plan.with(steps));
                for (int index = 0; index < steps.size(); index++) {
                    Step step = steps.get(index);
                    StepReport report = child.next();
                    if (index >= done) {
                        reports.merge(
                                step.cell(),
                                report,
                                (earlier, later) -> earlier.error().isEmpty() ? later : earlier);
                        secondsLeft -= step.role() == Role.GIVEN ? 0 : report.seconds();
                    }
                    if (step.role() == Role.GIVEN && (report.isRuinous() || report.cause() == Cause.EXIT)) {
                        throw new Refusal("a cell of the assignment's own failed. " + report.error());
                    } else if (report.isRuinous()) {
                        done = leaveOut(index, Math.max(done, index + 1), steps);
                        if (secondsLeft <= 0) {
                            skipAddedCells(steps.subList(done, steps.size()), reports);
                        }
                        break;
                    }
                    done = Math.max(done, index + 1);
                }
            }
        }
        return reports;
    }

    /**
     * Removes a step that ruined its child, and what need not be run again: the rest of its cell but for a student's
     * variables, and the verdicts that are known. Returns how many of the steps that are left have been taken.
     */
    private static int leaveOut(int culprit, int done, List<Step> steps) {
        Step ruinous = steps.get(culprit);
        int left = done;
        for (int index = steps.size() - 1; index >= 0; index--) {
            Step step = steps.get(index);
            boolean isCheck = step.role() == Role.CHECK;
            boolean follows = index > culprit && step.cell() == ruinous.cell() && (isCheck || !step.isVariable());
            if (index == culprit || follows || (index < done && isCheck && step.isLastValue())) {
                steps.remove(index);
                left -= index < done ? 1 : 0;
            }
        }
        return left;
    }

    private static void skipAddedCells(List<Step> toCome, Map<Integer, StepReport> reports) {
        toCome.stream()
                .filter(step -> step.role() == Role.ADDED)
                .forEach(step -> reports.putIfAbsent(
                        step.cell(),
                        StepReport.of(Cause.SKIPPED, "Skipped: the cells before it used up the time.", 0)));
        toCome.removeIf(step -> step.role() == Role.ADDED);
    }

    private static Result resultOf(List<CodeCell> cells, PlanWriter writer, Map<Integer, StepReport> reports) {
        return new Result(
                IntStream.range(0, cells.size())
                        .mapToObj(index -> outcomeOf(cells.get(index), reports.get(index), writer.errors.get(index)))
                        .toList(),
                writer.engineCalls);
    }

    private static Outcome outcomeOf(CodeCell cell, @Nullable StepReport ran, @Nullable String compileError) {
        StepReport report = compileError != null
                ? StepReport.of(Cause.COMPILE_ERROR, compileError, 0)
                : ran != null ? ran : StepReport.of(Cause.NONE, "", 0);
        boolean hasFailed = !report.error().isEmpty() || FAILING.contains(report.value());
        return new Outcome(
                cell,
                hasFailed ? 0 : cell.points(),
                report.error(),
                report.text(),
                report.html(),
                report.value(),
                report.cause(),
                report.advice());
    }

    /** Removes the submissions' files. A child ends by itself when this JVM does. */
    @Override
    public void close() {
        FileUtils.deleteQuietly(scratch.toFile());
    }
}

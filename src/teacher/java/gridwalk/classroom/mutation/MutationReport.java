package gridwalk.classroom.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Markup;
import gridwalk.classroom.master.Needs;
import gridwalk.classroom.mutation.MutationTrial.Escape;
import gridwalk.classroom.mutation.MutationTrial.Result;
import gridwalk.classroom.shared.Refusal;
import gridwalk.internal.Words;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Tells a teacher which wrong answers would earn full marks. The trial has a JVM and a folder of its own, since a
 * mutant may print, fill the memory or exit.
 */
public final class MutationReport {
    private static final int MAX_MINUTES = 5;
    private static final int MAX_LISTED = 10;
    private static final String FILE = "report.txt";
    private static final String NOT_TRIED = "WARNING: no wrong answers were tried, because ";

    private MutationReport() {}

    /** Returns the report on a master. A trial that cannot be made is reported too. */
    public static String on(Path master) throws IOException {
        Path folder = Files.createTempDirectory("gridwalk-mutants");
        Process trial = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        // Each mutant is new code that runs for milliseconds, so its loops are compiled early.
                        "-XX:Tier3BackEdgeThreshold=5000",
                        "-XX:CompileCommand=inline,gridwalk.runtime.Meter::step",
                        "-XX:ReservedCodeCacheSize=128m",
                        "-Xmx1g",
                        "-Xmn192m",
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        MutationReport.class.getName(),
                        master.toAbsolutePath().toString())
                .directory(folder.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(trial::destroyForcibly));
        try {
            if (!trial.waitFor(MAX_MINUTES, TimeUnit.MINUTES)) {
                return "WARNING: trying wrong answers was given up after " + MAX_MINUTES + " minutes";
            }
            return Files.exists(folder.resolve(FILE))
                    ? Files.readString(folder.resolve(FILE))
                    : "WARNING: trying wrong answers ended early, as on System.exit or a full memory";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted; run the same command again", e);
        } finally {
            trial.destroyForcibly().onExit().join();
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    /** Takes {@code MASTER}, and writes the report to a file in the working folder. */
    public static void main(String[] args) throws IOException {
        String report;
        try {
            List<CodeCell> cells =
                    Markup.toMaster(Notebook.read(Path.of(args[0])), "").codeCells();
            for (var file : Needs.of(Path.of(args[0]), cells).data().entrySet()) {
                Files.write(Path.of(file.getKey()), file.getValue());
            }
            report = describe(new MutationTrial(new CellsAsClass(cells)).run());
        } catch (Refusal refusal) {
            report = NOT_TRIED + refusal.reason();
        } catch (ReflectiveOperationException | ExceptionInInitializerError e) {
            report = NOT_TRIED + "a cell runs only in a notebook: " + e.getCause();
        }
        Files.writeString(Path.of(FILE), report, UTF_8);
        System.exit(0); // A mutant may have left a thread running.
    }

    static String describe(Result result) {
        List<Escape> escapes = result.escapes();
        StringBuilder text = new StringBuilder("of %s to the solution, the checks reject %d, and %d made no difference"
                .formatted(
                        Words.count(result.caught() + result.alike() + escapes.size(), "small change"),
                        result.caught(),
                        result.alike()));
        if (!escapes.isEmpty()) {
            text.append("\nWARNING: %d would earn full marks, yet answer otherwise than the solution."
                            .formatted(escapes.size()))
                    .append(" If your text allows the input shown, and only one answer to it, add it to a check.");
        }
        escapes.stream().limit(MAX_LISTED).map(MutationReport::describe).forEach(text::append);
        if (escapes.size() > MAX_LISTED) {
            text.append("\n  and ").append(escapes.size() - MAX_LISTED).append(" more");
        }
        return text.toString();
    }

    private static String describe(Escape escape) {
        String after = escape.mutant().after();
        return "\n  %s, line %d: %s\n    changed to: %s\n    %s %s, but the solution %s"
                .formatted(
                        escape.cell(),
                        escape.line(),
                        escape.mutant().before(),
                        after.isEmpty() ? "(left out)" : after,
                        escape.expected().question(),
                        escape.actual().ending(),
                        escape.expected().ending());
    }
}

package gridwalk.classroom;

import gridwalk.classroom.gradebook.Upload;
import gridwalk.classroom.gradescope.Autograder;
import gridwalk.classroom.grading.CellRunner;
import gridwalk.classroom.grading.GradeStore;
import gridwalk.classroom.runner.WalledRunner;
import gridwalk.classroom.shared.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The entry point that the launcher calls, with {@code PROJECT OWN_MASTERS HEAP SECONDS COMMAND ARGUMENT...}. */
@Command(name = "./run", separator = " ")
public final class TeacherMain {
    private static final int DONE = 0;
    private static final int FAILED = 1;
    private static final int REFUSED = 2;

    private final Path project;
    private final List<Path> masterFolders;
    private final CellRunner runner;
    private final Consumer<String> report;

    TeacherMain(Path project, Path ownMasters, CellRunner runner, Consumer<String> report) {
        this.project = project;
        this.masterFolders = List.of(project.resolve("src/homework"), ownMasters);
        this.runner = runner;
        this.report = report;
    }

    /** Exits with 2 if it refuses its input or a master, and with 1 if it cannot read, write or grade something. */
    public static void main(String[] args) throws IOException {
        Path project = Path.of(args[0]);
        WalledRunner runner = new WalledRunner(project, args[2], Integer.parseInt(args[3]));
        Runtime.getRuntime().addShutdownHook(new Thread(runner::close));
        Consumer<String> report = message -> System.err.println("Gridwalk: " + message);
        System.exit(new TeacherMain(project, Path.of(args[1]), runner, report)
                .execute(Arrays.copyOfRange(args, 4, args.length)));
    }

    int execute(String... words) {
        return new CommandLine(this)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((fault, unused) -> explainUsage(fault))
                .setExecutionExceptionHandler((fault, command, parsed) -> explain(fault))
                .execute(words);
    }

    @Command(name = "homework")
    int homework(
            @Parameters(index = "0", paramLabel = "OUT") Path out,
            @Parameters(index = "1..*", paramLabel = "NAME") @Nullable List<String> names,
            @Option(names = "--without-mutants", hidden = true) boolean skipsMutants)
            throws IOException, Refusal, InterruptedException {
        var command = new HomeworkCommand(masterFolders, runner, report);
        return command.run(out, Objects.requireNonNullElse(names, List.of()), !skipsMutants) ? DONE : REFUSED;
    }

    @Command(name = "grade")
    int grade(
            @Parameters(index = "0", paramLabel = "IN") Path in,
            @Parameters(index = "1", paramLabel = "OUT") Path out,
            @Option(names = "--sheet", paramLabel = "FILE") Optional<Path> sheet,
            @Option(names = "--column", paramLabel = "TITLE") Optional<String> column)
            throws IOException, Refusal, InterruptedException {
        if (column.isPresent() && sheet.isEmpty()) {
            throw new Refusal("--column " + column.get() + " names a column of a sheet, but there is no --sheet FILE");
        }
        Optional<Upload> upload = sheet.isPresent() ? Optional.of(Upload.of(sheet.get(), column)) : Optional.empty();
        var command = new GradeCommand(masterFolders, runner, GradeStore.stampOfThisGrader(), report);
        return command.run(in, out, upload) ? DONE : FAILED;
    }

    @Command(name = "gradescope")
    int gradescope(
            @Parameters(index = "0", paramLabel = "NAME") String name,
            @Parameters(index = "1", paramLabel = "OUT.zip") Path out,
            @Option(names = "--micromamba", paramLabel = "FILE", defaultValue = "${sys:gridwalk.micromamba}")
                    Path micromamba)
            throws IOException, Refusal {
        new GradescopeCommand(project, masterFolders, runner, report).run(name, out, micromamba);
        return DONE;
    }

    @Command(name = "room", separator = "=")
    int room(
            @Option(names = "--address", paramLabel = "IP", arity = "0..1") Optional<String> address,
            @Option(names = "--port", paramLabel = "N", defaultValue = "8642") int port,
            @Option(names = "--new") boolean isNew,
            @Option(names = "--no-browser") boolean hasNoBrowser)
            throws IOException, Refusal, InterruptedException {
        new RoomCommand(project, report).run(address, port, isNew, !hasNoBrowser);
        return DONE;
    }

    /** What an autograder's own script calls. */
    @Command(name = "autograde")
    int autograde(@Parameters(index = "0") Path submission, @Parameters(index = "1") Path results)
            throws IOException, Refusal {
        new Autograder(masterFolders, runner).run(submission, results);
        return DONE;
    }

    private int explainUsage(CommandLine.ParameterException fault) {
        report.accept(Objects.requireNonNull(fault.getMessage()));
        report.accept("usage: " + fault.getCommandLine().getHelp().synopsis(0).strip());
        return REFUSED;
    }

    private int explain(Exception fault) throws Exception {
        if (fault instanceof Refusal refusal) {
            report.accept(refusal.reason());
            return REFUSED;
        }
        if (fault instanceof IOException || fault instanceof UncheckedIOException) {
            report.accept("could not finish: " + fault);
            return FAILED;
        }
        throw fault;
    }
}

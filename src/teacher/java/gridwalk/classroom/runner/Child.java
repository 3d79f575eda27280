package gridwalk.classroom.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import gridwalk.classroom.shared.Refusal;
import gridwalk.classroom.wall.Confinement;
import gridwalk.exercise.Verdict;
import gridwalk.exercise.internal.Cause;
import gridwalk.internal.Jars;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.bytebuddy.agent.Installer;
import org.apache.commons.io.FileUtils;

/** A JVM of its own that runs one plan, in an empty folder, with none of the teacher's environment. */
final class Child implements AutoCloseable {
    private static final Gson GSON = new Gson();

    /** With {@code ExitOnOutOfMemoryError}, Java ends with this status. */
    private static final int OUT_OF_MEMORY = 3;

    /** A child times its steps by its own work. The wall clock only keeps a batch from hanging, and decides no mark. */
    private static final int WALL_SECONDS_FOR_EACH = 20;

    private static final List<String> OPTIONS = List.of(
            "-Xlog:disable",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:+DisableAttachMechanism",
            "-XX:+ExitOnOutOfMemoryError",
            "-Xms32m",
            // These three are the kernel's, so that a recursion goes as deep and a loop can be stopped.
            "-Xss32m",
            "-XX:+UseCountedLoopSafepoints",
            "-XX:LoopStripMiningIter=1000",
            // A child lives for seconds, so only its hottest code repays the optimising JIT compiler.
            "-XX:Tier4InvocationThreshold=200000",
            "-XX:Tier4MinInvocationThreshold=200000",
            "-XX:Tier4CompileThreshold=400000",
            "-XX:Tier4BackEdgeThreshold=1000000",
            "-Djava.awt.headless=true",
            "-Djava.io.tmpdir=.",
            "-Duser.home=.",
            "-Duser.name=student");

    private final Limits limits;
    private final Path folder;
    private final Process process;
    private final BufferedReader reports;

    /**
     * What a submission may use.
     *
     * @param heap as {@code -Xmx} takes it
     * @param seconds of work, for each cell
     */
    record Limits(String heap, int seconds, Confinement confinement) {}

    /** Starts the JVM, which waits for its plan. The cells may use these jars too. */
    Child(Limits limits, Path scratch, List<Path> jars) throws IOException {
        this.limits = limits;
        folder = Files.createTempDirectory(scratch, "submission");
        Path javaHome = Path.of(System.getProperty("java.home"));
        Path agent = Jars.of(Installer.class);
        List<Path> classPath = Stream.concat(Stream.of(Jars.of(Verdict.class), Jars.of(Child.class)), jars.stream())
                .toList();
        List<String> command =
                new ArrayList<>(List.of(javaHome.resolve("bin/java").toString(), "-Xmx" + limits.heap));
        command.addAll(OPTIONS);

        command.addAll(List.of(
                "-javaagent:" + agent,
                "-cp",
                classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                ChildMain.class.getName(),
                String.valueOf(limits.seconds)));
        List<Path> readable = Stream.of(List.of(javaHome, agent), classPath, jarsBeside(classPath.get(0)))
                .flatMap(List::stream)
                .toList();
        ProcessBuilder builder = new ProcessBuilder(limits.confinement.around(command, readable))
                .directory(folder.toFile())
                .redirectError(Redirect.DISCARD);
        builder.environment().clear();
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().put("MALLOC_ARENA_MAX", "2");
        process = builder.start();
        reports = process.inputReader(UTF_8);
    }

    private static List<Path> jarsBeside(Path jar) throws IOException {
        try (Stream<Path> files = Files.list(jar.resolveSibling(""))) {
            return files.filter(file -> file.toString().endsWith(".jar")).toList();
        }
    }

    void begin(RunPlan plan) throws Refusal {
        try {
            ObjectOutputStream pipe = new ObjectOutputStream(process.getOutputStream());
            pipe.writeObject(plan);
            pipe.flush();
        } catch (IOException e) {
            throw new Refusal("Java did not start");
        }
    }

    /** Returns what came of the next step. It refuses if the child ends through no fault of the student's. */
    StepReport next() throws IOException, Refusal {
        long patience = (long) WALL_SECONDS_FOR_EACH * Math.max(limits.seconds, WALL_SECONDS_FOR_EACH);
        CompletableFuture<Boolean> isInTime =
                new CompletableFuture<Boolean>().completeOnTimeout(false, patience, TimeUnit.SECONDS);
        CompletableFuture<Void> unused = isInTime.thenAccept(inTime -> {
            if (!inTime) {
                process.toHandle().destroyForcibly();
            }
        });
        String line = reports.readLine();
        if (!isInTime.complete(true)) {
            throw new Refusal("a cell had not finished after " + patience + " seconds by the clock");
        }
        if (line != null && line.startsWith("{")) {
            return GSON.fromJson(line, StepReport.class);
        }
        int status = process.onExit().join().exitValue();
        if (status != OUT_OF_MEMORY) {
            throw new Refusal("Java ended with status " + status);
        }
        return StepReport.of(Cause.OUT_OF_MEMORY, "Stopped: it ran out of memory.", 0);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        FileUtils.deleteQuietly(folder.toFile());
    }
}

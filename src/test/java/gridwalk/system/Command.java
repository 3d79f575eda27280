package gridwalk.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program to run, with its folder and environment. */
public final class Command {
    /** Only ends a hang; no test measures speed. */
    public static final Duration PATIENCE = Duration.ofMinutes(15);

    private final ProcessBuilder builder;

    private Command(ProcessBuilder builder) {
        this.builder = builder;
    }

    public static Command in(Path folder, String... words) {
        return new Command(new ProcessBuilder(words).directory(folder.toFile()));
    }

    public Path folder() {
        return builder.directory().toPath();
    }

    public Command with(String variable, Object value) {
        builder.environment().put(variable, value.toString());
        return this;
    }

    public Command without(String... variables) {
        List.of(variables).forEach(builder.environment()::remove);
        return this;
    }

    /** Puts another program in front, which is given this command as its last arguments. */
    public Command through(String... words) {
        builder.command().addAll(0, List.of(words));
        return this;
    }

    public Result run() throws IOException, InterruptedException {
        try (Running running = start()) {
            return running.finish();
        }
    }

    public Running start() throws IOException {
        Path out = Files.createTempFile("gridwalk", ".out");
        Path err = Files.createTempFile("gridwalk", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        process.getOutputStream().close();
        return new Running(process, out, err);
    }

    /** Starts it as a terminal does, in a process group of its own, so that it can be interrupted. */
    public Running startAsJob() throws IOException {
        String asJob = "import os, signal, sys; signal.signal(signal.SIGINT, signal.SIG_DFL); os.setsid();"
                + " os.execv(sys.argv[1], sys.argv[1:])";
        return through(Project.environment().resolve("bin/python").toString(), "-c", asJob)
                .start();
    }

    public record Result(int status, String out, String err) {
        public Result succeeded() {
            return exited(0);
        }

        public Result exited(int expected) {
            assertEquals(expected, status, out + err);
            return this;
        }
    }

    /** A started command. Closing it ends it, and whatever it started. */
    public record Running(Process process, Path out, Path err) implements AutoCloseable {
        public Result finish() throws IOException, InterruptedException {
            assertTrue(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS), "it never ended:\n" + read(err));
            return new Result(process.exitValue(), read(out), read(err));
        }

        /** Presses Ctrl-C on a job, and waits for its end. */
        public Result interrupt() throws IOException, InterruptedException {
            in(out.getParent(), "bash", "-c", "kill -INT -- -" + process.pid())
                    .run()
                    .succeeded();
            return finish();
        }

        /** Waits until stderr matches, and returns the matching text. */
        public String awaitMessage(String regex) throws IOException, InterruptedException {
            Instant limit = Instant.now().plus(PATIENCE);
            while (true) {
                boolean mayCome = process.isAlive() && Instant.now().isBefore(limit);
                Matcher matcher = Pattern.compile(regex).matcher(read(err));
                if (matcher.find()) {
                    return matcher.group();
                }
                assertTrue(mayCome, "it never said " + regex + ":\n" + read(err));
                Thread.sleep(50);
            }
        }

        /** Waits until the command has made this file. */
        public void awaitFile(Path file) throws IOException, InterruptedException {
            Instant limit = Instant.now().plus(PATIENCE);
            while (!Files.exists(file)) {
                assertTrue(
                        process.isAlive() && Instant.now().isBefore(limit),
                        "it never made " + file + ":\n" + read(err));
                Thread.sleep(50);
            }
        }

        private static String read(Path file) throws IOException {
            return new String(Files.readAllBytes(file), UTF_8);
        }

        @Override
        public void close() throws IOException {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly().onExit().join();
            children.forEach(ProcessHandle::destroyForcibly);
            Files.delete(out);
            Files.delete(err);
        }
    }
}

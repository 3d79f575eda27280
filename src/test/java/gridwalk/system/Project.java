package gridwalk.system;

import static gridwalk.Fixtures.filesIn;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** A scratch copy of the built project, which a test may change. */
public record Project(Path root) {
    public static final Path ORIGINAL = Path.of("").toAbsolutePath();

    /** The conda environment that the tests run in. */
    public static Path environment() {
        return Path.of(Objects.requireNonNull(System.getenv("CONDA_PREFIX"), "start these tests with ./run test"));
    }

    public static Project copyTo(Path root, String... furtherParts) throws IOException {
        copy(root, furtherParts);
        copy(root, "lib", "src/main", "src/teacher", "src/test/pom.xml", "target/teacher", ".gridwalk/built");
        return withoutJava(root);
    }

    /** Returns a copy with no jars and no Java sources, which is a tenth of the size. */
    public static Project withoutJava(Path root, String... furtherParts) throws IOException {
        copy(root, furtherParts);
        copy(root, "run", "run.cmd", "environment.yml", "pom.xml", "notebooks");
        copy(root, "src/launch.py", "src/launcher", "src/jupyter");
        return new Project(root);
    }

    private static void copy(Path root, String... parts) throws IOException {
        for (String part : parts) {
            for (Path file : filesIn(ORIGINAL.resolve(part))) {
                Path copy = root.resolve(ORIGINAL.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, COPY_ATTRIBUTES);
            }
        }
    }

    /** Returns PATH as it was before the launcher added the environment. */
    public static String usersPath() {
        return Stream.of(System.getenv("PATH").split(":"))
                .filter(folder -> !Path.of(folder).startsWith(environment()))
                .collect(joining(":"));
    }

    public Path resolve(String path) {
        return root.resolve(path);
    }

    /** Returns ./run for a command that starts kernels, which it then starts cheaply. */
    public Command quickLauncher(String... arguments) {
        return launcher(arguments).with(KernelOptions.VARIABLE, KernelOptions.QUICK);
    }

    /** Returns ./run as typed in a new terminal, with nothing left of the launcher that started the tests. */
    public Command launcher(String... arguments) {
        return Command.in(root, arguments)
                .through(resolve("run").toString())
                .without("CONDA_PREFIX", "JAVA_HOME", "GRIDWALK_BROWSER", "GRIDWALK_REQUIRE_BROWSER", "GRIDWALK_HEAP")
                .without("GRIDWALK_MASTERS", "GRIDWALK_TEST_ACCOUNTS", "PYTHONUTF8", "JUPYTER_PATH")
                .without("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_PREFER_ENV_PATH")
                .with("GRIDWALK_CACHE", environment().getParent())
                .with("PATH", usersPath());
    }
}

package gridwalk.classroom.wall;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Has the system confine a JVM, where it can: Linux does, with Landlock and seccomp. */
public record Confinement(boolean isAvailable) {
    private static final List<String> SCRIPT = List.of("python", "-I", "-S", "-c", WallFiles.text("confine.py"));

    /** Tries it out, since a kernel may be too old, or a container may forbid it. */
    public static Confinement ofThisSystem() throws IOException {
        return new Confinement(System.getProperty("os.name").equals("Linux")
                && new ProcessBuilder(SCRIPT)
                                .redirectError(Redirect.DISCARD)
                                .start()
                                .onExit()
                                .join()
                                .exitValue()
                        == 0);
    }

    /** Returns a command that can write only in its working folder, and read only these and what Java needs. */
    public List<String> around(List<String> command, List<Path> readable) {
        return isAvailable
                ? Stream.of(SCRIPT, readable.stream().map(Path::toString).toList(), List.of("--"), command)
                        .flatMap(List::stream)
                        .toList()
                : command;
    }

    /** Returns a sentence that says which walls stand. */
    public String describe() {
        return isAvailable
                ? "two walls stand: each submission may call only what a course needs, and Linux confines it to its own folder, with no network"
                : "one wall stands: each submission may call only what a course needs; this system does not confine it as well";
    }
}

package gridwalk.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The newest release, as a baseline. It comes from git's history, and is set up by its own launcher. */
final class LastRelease {
    private static final String COMMIT = "1d68321";

    private LastRelease() {}

    /** Returns its folder, with its jars built. */
    static Path built() throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Contest.ROOT.resolve("target/bench/" + COMMIT))
                .toAbsolutePath();
        Contest.output(Contest.ROOT, "git", "archive", "--output=" + folder.resolve("release.tar"), COMMIT);
        Contest.output(folder, "tar", "-xf", "release.tar");
        Contest.output(folder, "./run", "build");
        return folder;
    }
}

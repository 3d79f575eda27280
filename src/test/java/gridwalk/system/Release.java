package gridwalk.system;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A release that users' programs, notebooks and homework were written for. */
public enum Release {
    FIRST("02721c232d83d698473a1a700e023d1db151d048"),
    SECOND("1d68321be4ee6e7a0bbd39f65ffff2c89e2dcb79");

    private final String commit;

    Release(String commit) {
        this.commit = commit;
    }

    /** Returns the folder of files that the release's own commands wrote. */
    public Path recorded() {
        return Project.ORIGINAL.resolve("src/test/resources/released").resolve(commit.substring(0, 7));
    }

    /** Writes these files and folders of the release into a folder, from the project's history, and returns it. */
    public Path unpack(Path folder, String... paths) throws IOException, InterruptedException {
        Path archive = Files.createDirectories(folder).resolve("release.tar");
        Command.Result git = Command.in(Project.ORIGINAL, paths)
                .through("git", "archive", "--output=" + archive, commit)
                .run();
        assertEquals(
                0,
                git.status(),
                "This test needs the commit " + commit + ". Run it in a full git clone (git fetch --unshallow).\n"
                        + git.err());
        Command.in(folder, "tar", "-xf", archive.toString()).run().succeeded();
        Files.delete(archive);
        return folder;
    }
}

package gridwalk.classroom.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Decides what students get of a file that the teacher hands out. */
@FunctionalInterface
public interface Vetting {
    /** Returns the content as it may go out, or denies the request. */
    byte[] apply(String name, byte[] content) throws IOException;

    /** Returns the launcher's, so that one set of rules holds for the room, an archive, a site and a class server. */
    static Vetting byTheLauncherOf(Path project) {
        String launcher = project.resolve("src/launch.py").toString();
        return (name, content) -> {
            Process python =
                    new ProcessBuilder("python", "-BEs", "-X", "utf8", launcher, "internal", "hand-out", name).start();
            try (OutputStream input = python.getOutputStream()) {
                input.write(content);
            }
            byte[] fit = python.getInputStream().readAllBytes();
            String reason = new String(python.getErrorStream().readAllBytes(), UTF_8);
            if (python.onExit().join().exitValue() != 0) {
                throw new Denial(409, reason.strip().replaceFirst("^Gridwalk: ", "") + ".");
            }
            return fit;
        };
    }
}

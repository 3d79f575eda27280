package gridwalk.classroom.wall;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads the files that the jar holds beside this package's classes. */
final class WallFiles {
    private WallFiles() {}

    static String text(String name) {
        try {
            return Resources.toString(Resources.getResource(WallFiles.class, name), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package gridwalk.view.internal.paint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Reads the scripts and style sheets that are packed in the jar. */
public final class Resources {
    private Resources() {}

    /** Returns a resource from a class's package. Indentation is stripped, since every output embeds a copy. */
    public static String text(Class<?> neighbour, String name) {
        try (InputStream in = Objects.requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8).replaceAll("\n\\s+", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

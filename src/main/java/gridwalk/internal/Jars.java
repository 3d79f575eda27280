package gridwalk.internal;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;

/** Finds the jars that this program runs from. */
public final class Jars {
    private Jars() {}

    /** Returns the jar that a class was loaded from. */
    public static Path of(Class<?> type) throws IOException {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}

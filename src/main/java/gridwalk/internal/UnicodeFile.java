package gridwalk.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.common.input.BomInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Reads text that is in UTF-8, unless a byte-order mark says otherwise. */
public final class UnicodeFile {
    private UnicodeFile() {}

    /** Returns the file's text, without the mark. */
    public static String read(Path file) throws IOException {
        try (BomInput bytes = new BomInput(Files.newInputStream(file))) {
            return new String(bytes.readAllBytes(), Objects.requireNonNullElse(bytes.getCharset(), UTF_8));
        }
    }
}

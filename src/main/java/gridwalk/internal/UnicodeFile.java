package gridwalk.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Reads text that is in UTF-8, unless a byte-order mark says otherwise. */
public final class UnicodeFile {
    private UnicodeFile() {}

    /** Returns the file's text. XML has this same rule, and a detector that guesses misreads short files. */
    public static String read(Path file) throws IOException {
        try (Reader text =
                XmlStreamReader.builder().setPath(file).setCharset(UTF_8).get()) {
            return IOUtils.toString(text);
        }
    }
}

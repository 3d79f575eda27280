package gridwalk.exercise.internal.program;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import gridwalk.internal.Require;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.lang.model.SourceVersion;

/** The names and the encodings of source files. */
public final class SourceFiles {
    private static final String SUFFIX = ".java";
    private static final int MAX_BYTES = 1 << 20;

    private SourceFiles() {}

    /** Returns the name of the class that a file must hold, and refuses a file that no class could be in. */
    public static String classNameOf(String file) {
        String name = Require.present("file", file).replaceFirst("(?s).*[/\\\\]", "");
        String stem = name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : "";
        if (!SourceVersion.isIdentifier(stem) || SourceVersion.isKeyword(stem)) {
            throw Require.broken("file", '"' + file + '"', "named for its class, as in \"Hello.java\"");
        }
        return stem;
    }

    /** Returns the name of the file that holds a class. */
    public static String fileNameOf(String className) {
        return className + SUFFIX;
    }

    /** Returns a file's text, whichever of the usual editors saved it, with plain line ends. */
    public static String read(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException("it is larger than 1 MB");
        }
        byte[] bytes = Files.readAllBytes(file);
        return new String(bytes, encodingOf(bytes)).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
    }

    /** UTF-16 begins with the bytes FE and FF, in either order. Accents from Windows are hardly ever valid UTF-8. */
    private static Charset encodingOf(byte[] bytes) {
        if (bytes.length > 0 && Byte.toUnsignedInt(bytes[0]) >= 0xFE) {
            return UTF_16;
        }
        return Utf8.isWellFormed(bytes) ? UTF_8 : Charset.forName("windows-1252");
    }
}

package gridwalk.exercise.internal.program;

import com.ibm.icu.text.CharsetDetector;
import gridwalk.internal.Require;
import java.io.IOException;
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
        String text = new CharsetDetector().getString(Files.readAllBytes(file), null);
        return String.valueOf(text).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
    }
}

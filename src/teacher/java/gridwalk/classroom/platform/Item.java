package gridwalk.classroom.platform;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A file or folder that was handed in.
 *
 * @param parts its path in the download, in which a zip counts as a folder
 * @param file where it is on this computer
 */
public record Item(List<String> parts, Path file) {
    /** What systems and Jupyter leave beside the work. */
    static final Pattern CLUTTER = Pattern.compile("(?s)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini");

    public String name() {
        return String.join("/", parts);
    }

    /** Returns the name of the outermost file or folder, which is the one that says who sent it. */
    public String top() {
        return parts.get(0);
    }

    boolean isLoose() {
        return parts.size() == 1 && !Files.isDirectory(file);
    }

    static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }
}

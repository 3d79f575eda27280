package gridwalk.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Reads docs/reference.md. */
public final class Reference {
    private static final Pattern FIRST_COLUMN = Pattern.compile("(?m)^\\| `([^`]+)` \\|");

    private Reference() {}

    /** Returns the code in the first column of its tables, a cell for each row. */
    public static List<String> examples(Path project) throws IOException {
        return FIRST_COLUMN
                .matcher(Files.readString(project.resolve("docs/reference.md")))
                .results()
                .map(row -> row.group(1))
                .toList();
    }
}

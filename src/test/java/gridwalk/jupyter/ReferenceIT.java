package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.PublicApi;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps docs/reference.md true and complete. */
class ReferenceIT {
    private static List<String> examples() throws IOException {
        return Pattern.compile("(?m)^\\| `([^`]+)` \\|")
                .matcher(Files.readString(Project.ORIGINAL.resolve("docs/reference.md")))
                .results()
                .map(row -> row.group(1))
                .toList();
    }

    @Test
    void everyExampleRuns(@TempDir Path scratch) throws Exception {
        assertTrue(examples().size() > 50);
        List<String> cells =
                Stream.concat(Stream.of(Notebook.SET_UP), examples().stream()).toList();
        Kernel.run(Notebook.of(cells), scratch).assertClean();
    }

    @Test
    void everyCallHasAnExample() throws Exception {
        String examples = String.join("\n", examples());
        List<Method> missing = PublicApi.methods().stream()
                .filter(method -> !method.getDeclaringClass().isRecord())
                .filter(method -> !examples.contains("." + method.getName() + "("))
                .toList();
        assertEquals(List.of(), missing);
    }
}

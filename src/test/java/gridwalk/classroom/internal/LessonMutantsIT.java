package gridwalk.classroom.internal;

import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These lessons make their checks in cells, as a teacher would, so they are tried as a teacher's master is. */
class LessonMutantsIT {
    @ParameterizedTest
    @ValueSource(strings = {"08-backing-up", "09-finishing-a-magic-square", "10-two-armies"})
    void noWrongMutantOfASolutionIsRight(String name, @TempDir Path folder) throws Exception {
        List<Map<String, Object>> cells =
                asMaster(Notebook.read(Path.of("notebooks", name + ".ipynb")).cells()).stream()
                        .map(source -> Map.of(
                                "cell_type", "code", "metadata", Map.of(), "outputs", List.of(), "source", source))
                        .toList();
        Path master = Files.writeString(
                folder.resolve(name + ".ipynb"),
                new Gson().toJson(Map.of("nbformat", 4, "nbformat_minor", 4, "metadata", Map.of(), "cells", cells)));
        String report = MutationReport.on(master, Path.of("lib/setup.jsh"));
        System.out.println(name + ": " + report);
        assertLacks("WARNING", report);
        assertTrue(report.matches("of \\d{2,} small changes to the solution, the checks reject \\d{2,}.*"), report);
    }

    private static List<String> asMaster(List<Cell> lesson) {
        List<String> cells = new ArrayList<>(List.of("%load ../lib/setup.jsh"));
        for (int index = 0; index < lesson.size(); index++) {
            String source = lesson.get(index).source();
            int lastLine = source.lastIndexOf('\n') + 1;
            if (source.contains("return Check.todo();")) {
                String solution = lesson.get(index + 1).source().replaceFirst("(?s).*```java\n(.*?)```.*", "$1");
                cells.add("// BEGIN SOLUTION\n" + solution + "// END SOLUTION");
                cells.add("// Hidden check: 1 point\n" + source.substring(lastLine));
            } else if (source.startsWith("// The check")) {
                cells.add(source);
            } else if (source.startsWith("int[] DOWN") || source.startsWith("int attackerOf")) {
                cells.add(source.substring(0, lastLine));
            }
        }
        return cells;
    }
}

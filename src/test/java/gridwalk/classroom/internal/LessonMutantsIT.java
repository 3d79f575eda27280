package gridwalk.classroom.internal;

import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import gridwalk.grid.Grid;
import gridwalk.magic.Completion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These lessons make their checks in cells, as a teacher would, so they are tried as a teacher's master is. */
class LessonMutantsIT {
    @ParameterizedTest
    @ValueSource(strings = {"09-finishing-a-magic-square", "10-two-armies"})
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
        // The trial cannot read an exercise's text, and also makes up squares that are part of no magic one.
        List<String> escapes = report.lines()
                .filter(line -> line.contains(", but the solution"))
                .toList();
        escapes.forEach(escape -> assertTrue(isNoAllowedInput(escape), report));
        assertLacks("more", report);
        assertTrue(report.matches("(?s)of \\d{2,} small changes to the solution, the checks reject \\d{2,}.*"), report);
    }

    private static boolean isNoAllowedInput(String escape) {
        Matcher square = Pattern.compile("myForced\\((.*?)\\)").matcher(escape);
        return square.find()
                && Completion.of(Grid.parse(square.group(1)).emptyWhere(0))
                        .first()
                        .isEmpty();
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
            } else if (source.startsWith("int attackerOf")) {
                cells.add(source.substring(0, lastLine));
            }
        }
        return cells;
    }
}

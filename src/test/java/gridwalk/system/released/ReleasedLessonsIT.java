package gridwalk.system.released;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import gridwalk.Lesson;
import gridwalk.Notebooks;
import gridwalk.cell.text.Fragment;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import gridwalk.system.Project;
import gridwalk.system.Reference;
import gridwalk.system.Release;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * What was typed for a release runs on today's jar. This sees what japicmp cannot: a new overload that makes a call
 * with a lambda ambiguous, or a new type whose name clashes with an imported one.
 */
class ReleasedLessonsIT {
    private final Set<String> tried = new HashSet<>();

    @TempDir
    private Path release;

    /**
     * One kernel serves them all. A cell that is still shipped unchanged is left to LessonsIT and ReferenceIT, so a
     * release's version runs here from the day that today's differs from it.
     */
    @Test
    void theirSolvedLessonsAndTheirReferencesRun(@TempDir Path scratch) throws Exception {
        tried.addAll(Reference.examples(Project.ORIGINAL));
        Lesson.all().forEach(lesson -> tried.addAll(lesson.solvedCells()));
        List<Integer> exercises = new ArrayList<>();
        try (Kernel kernel = Kernel.besideLib(scratch, Kernel.QUICK)) {
            kernel.run(Notebooks.SET_UP).assertClean();
            for (Release released : Release.values()) {
                Path folder = released.unpack(release.resolve(released.name()), "notebooks", "docs/reference.md");
                List<Lesson> lessons = Lesson.allIn(folder.resolve("notebooks"));
                exercises.add(lessons.stream()
                        .mapToInt(lesson -> lesson.tasks().size())
                        .sum());
                for (Lesson lesson : lessons) {
                    kernel.runAndDelete(untried(lesson.solvedCells())).forEach(cell -> cell.assertWorkedIn(lesson));
                }
                CellResult.assertClean(kernel.runAndDelete(untried(Reference.examples(folder))));
            }
        }
        assertEquals(List.of(29, 37), exercises);
    }

    /** Returns the cells that have not been tried, and the earlier ones that declare a name which those use. */
    private List<String> untried(List<String> cells) {
        Deque<String> chosen = new ArrayDeque<>();
        Set<String> words = new HashSet<>();
        for (String cell : Lists.reverse(cells)) {
            List<Fragment> fragments = Fragment.allIn(cell);
            if (tried.add(cell)
                    || fragments.stream().flatMap(each -> each.names().stream()).anyMatch(words::contains)) {
                chosen.addFirst(Lesson.lightened(cell));
                fragments.forEach(each -> words.addAll(each.words()));
            }
        }
        return List.copyOf(chosen);
    }

    @ParameterizedTest
    @EnumSource
    void theSetUpLineImportsAllThatItDid(Release released) throws Exception {
        List<String> lost = new ArrayList<>(
                Files.readAllLines(released.unpack(release, "lib/setup.jsh").resolve("lib/setup.jsh")));
        lost.removeIf(line -> !line.startsWith("import "));
        assertTrue(lost.contains("import gridwalk.view.*;"));
        lost.removeAll(Notebooks.setUpImports());
        assertEquals(List.of(), lost);
    }
}

package gridwalk.system.released;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.Lesson;
import gridwalk.Notebooks;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import gridwalk.system.Project;
import gridwalk.system.Reference;
import gridwalk.system.Release;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * What was typed for a release runs on today's jar. This sees what japicmp cannot: a new overload that makes a call
 * with a lambda ambiguous, or a new type whose name clashes with an imported one.
 */
class ReleasedLessonsIT {
    @TempDir
    private Path release;

    /** One kernel serves them all, since each declares whatever it uses. LessonsIT runs a lesson that is unchanged. */
    @ParameterizedTest
    @CsvSource({"FIRST, 29", "SECOND, 37"})
    void itsSolvedLessonsAndItsReferenceRun(Release released, int exercises, @TempDir Path scratch) throws Exception {
        released.unpack(release, "notebooks", "docs/reference.md");
        List<Lesson> lessons = Lesson.allIn(release.resolve("notebooks"));
        assertEquals(
                exercises,
                lessons.stream().mapToInt(lesson -> lesson.tasks().size()).sum());
        List<List<String>> shipped =
                Lesson.all().stream().map(Lesson::solvedCells).toList();
        try (Kernel kernel = Kernel.besideLib(scratch, Kernel.QUICK)) {
            kernel.run(Notebooks.SET_UP).assertClean();
            for (Lesson lesson : lessons) {
                if (!shipped.contains(lesson.solvedCells())) {
                    lesson.solvedCells()
                            .forEach(cell -> kernel.run(Lesson.lightened(cell)).assertWorkedIn(lesson));
                }
            }
            CellResult.assertClean(kernel.runAll(Reference.examples(release)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void theSetUpLineImportsAllThatItDid(Release released) throws Exception {
        List<String> lost = new ArrayList<>(Notebooks.setUpImports(released.unpack(release, "lib/setup.jsh")));
        assertTrue(lost.contains("import gridwalk.view.*;"));
        lost.removeAll(Notebooks.setUpImports(Project.ORIGINAL));
        assertEquals(List.of(), lost);
    }
}

package gridwalk.classroom.mutation;

import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The report that ./run homework gives on the shipped assignments. It needs no kernel. */
class ShippedMutantsIT {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "homework-1-square-construction",
                "homework-2-magic-squares",
                "homework-3-trapped-knight",
                "homework-4-number-theory",
                "homework-5-magic-program",
                "homework-6-square-program"
            })
    void noWrongMutantOfASolutionEarnsFullMarks(String name) throws Exception {
        String report = MutationReport.on(Path.of("src/homework", name + ".ipynb"));
        assertLacks("WARNING", report);
        assertTrue(report.matches("of \\d{2,} small changes to the solution, the checks reject \\d{2,}.*"), report);
    }
}

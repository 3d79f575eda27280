package gridwalk.classroom.mutation;

import static gridwalk.Fixtures.assertLacks;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.master.Markup;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The report that ./run homework gives on the shipped assignments. It needs no kernel. */
@ResourceLock("the stand-ins for a program")
class ShippedMutantsIT {
    /** These are tried in this JVM, whose compiler is warm. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "homework-1-square-construction",
                "homework-2-magic-squares",
                "homework-3-trapped-knight",
                "homework-5-magic-program",
                "homework-6-square-program"
            })
    void noWrongMutantOfASolutionEarnsFullMarks(String name) throws Exception {
        Notebook master = Markup.toMaster(Notebook.read(Path.of("src/homework", name + ".ipynb")), name);
        assertNoneEscaped(MutationReport.describe(new MutationTrial(new CellsAsClass(master.codeCells())).run()));
    }

    @Test
    void norDoesOneInTheTrialsOwnJvm() throws Exception {
        assertNoneEscaped(MutationReport.on(Path.of("src/homework/homework-4-number-theory.ipynb")));
    }

    private static void assertNoneEscaped(String report) {
        assertLacks("WARNING", report);
        assertTrue(report.matches("of \\d{2,} small changes to the solution, the checks reject \\d{2,}.*"), report);
    }
}

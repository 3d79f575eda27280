package gridwalk.jupyter;

import static gridwalk.Fixtures.assertContains;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A reader who stops a long cell can go on with the lesson. */
class InterruptedLessonIT {
    private static final Path INTERRUPT = Project.ORIGINAL.resolve("src/test/resources/interrupt.py");

    @Test
    void theChartSaysThatTheCountWasStopped(@TempDir Path scratch) throws Exception {
        Notebook lesson = Notebook.lesson("05-bigger-magic-squares.ipynb");
        Path file = Project.copyTo(scratch).resolve("notebooks/interrupted.ipynb");
        Notebook.of(List.of(
                        Notebook.SET_UP,
                        "int pressing(int order) { System.out.println(\"press Interrupt\"); return order; }",
                        cellWith(lesson, "countByCentre(5)").replace("(5)", "(pressing(5))"),
                        cellWith(lesson, "CategoryChart")))
                .write(file);

        Command.in(file.getParent(), "python", INTERRUPT.toString(), file.toString())
                .with(KernelOptions.VARIABLE, KernelOptions.QUICK)
                .run()
                .succeeded();

        NotebookCell chart = Notebook.read(file).cell(3);
        chart.assertClean();
        assertContains("The count was stopped", chart.text());
    }

    private static String cellWith(Notebook lesson, String code) {
        return lesson.codeCells().stream()
                .map(NotebookCell::source)
                .filter(source -> source.contains(code))
                .findFirst()
                .orElseThrow();
    }
}

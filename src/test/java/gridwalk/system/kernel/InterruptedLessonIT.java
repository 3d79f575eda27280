package gridwalk.system.kernel;

import static gridwalk.Fixtures.assertContains;

import gridwalk.Lesson;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A reader who stops a long cell can go on with the lesson. */
class InterruptedLessonIT {

    @Test
    void theChartSaysThatTheCountWasStopped() {
        Lesson lesson = Lesson.named("05-bigger-magic-squares.ipynb");
        CellResult chart = Kernel.runInShared(List.of(
                        "int pressing(int order) { System.out.println(\"press Interrupt\"); return order; }",
                        cellWith(lesson, "countByCentre(5)").replace("(5)", "(pressing(5))"),
                        cellWith(lesson, "CategoryChart")))
                .get(2);
        chart.assertClean();
        assertContains("The count was stopped", chart.text());
    }

    private static String cellWith(Lesson lesson, String code) {
        return lesson.codeCells().stream()
                .map(NotebookCell::source)
                .filter(source -> source.contains(code))
                .findFirst()
                .orElseThrow();
    }
}

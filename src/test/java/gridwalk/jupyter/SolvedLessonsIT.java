package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The lessons as a student works them: solved, with cells run twice, edited and run out of order. */
class SolvedLessonsIT {
    private static final Pattern SOLUTION = Pattern.compile("(?s)<summary>Solution</summary>.*?```java\n(.*?)```");
    private static final String TYPE = "(?m)^(?!record |for |while |if )\\w[\\w.<>\\[\\], ]* \\w+";
    private static final Pattern METHOD = Pattern.compile(TYPE + "\\([^()]*\\) \\{");
    private static final Pattern VARIABLE = Pattern.compile(TYPE + " =");

    @ParameterizedTest
    @MethodSource("gridwalk.jupyter.Notebook#lessonNames")
    void solutionsAreRightAndCellsCanBeRunAgain(String name, @TempDir Path scratch) throws Exception {
        List<String> solved = new ArrayList<>();
        List<String> checks = new ArrayList<>();
        Notebook lesson = Notebook.lesson(name);
        for (int i = 0; i < lesson.cells().size(); i++) {
            if (lesson.cell(i).hasTag("exercise")) {
                checks.add(solve(lesson.cell(i), lesson.cell(i + 1)));
                solved.add(checks.get(checks.size() - 1));
            } else if (lesson.cell(i).isCode()) {
                solved.add(lesson.cell(i).source());
            }
        }

        Map<String, String> firstAnswers = new HashMap<>();
        for (NotebookCell cell : Kernel.run(Notebook.of(withReruns(solved)), scratch)
                .assertClean()
                .cells()) {
            String source = cell.source();
            String first = firstAnswers.putIfAbsent(source, cell.text());
            if (first != null) {
                assertEquals(first, cell.text(), "another answer when run again:\n" + source);
            } else if (checks.contains(source)) {
                assertTrue(cell.text().startsWith("✓ Right"), source + "\n" + cell.text());
            } else if (source.contains("Check.draw")) {
                assertFalse(cell.text().startsWith("○") || cell.text().startsWith("✗"), source + "\n" + cell.text());
                assertNotEquals("", cell.html(), source);
            }
        }
    }

    private static String solve(NotebookCell stub, NotebookCell hints) {
        Matcher solution = SOLUTION.matcher(hints.source());
        assertTrue(hints.hasTag("solution") && solution.find(), "no solution follows:\n" + stub.source());
        String source = stub.source().strip();
        return solution.group(1) + source.substring(source.lastIndexOf('\n') + 1);
    }

    /**
     * Every cell twice; then the set-up and an edit of every method; then the cells that declare nothing, which would
     * meet any variable that JShell has reset.
     */
    private static List<String> withReruns(List<String> cells) {
        List<String> order = new ArrayList<>();
        cells.forEach(cell -> order.addAll(List.of(cell, cell)));
        order.add(Notebook.SET_UP);
        cells.stream()
                .filter(METHOD.asPredicate())
                .forEach(cell -> order.add(METHOD.matcher(cell).replaceAll("$0 int edited = 0;")));
        cells.stream()
                .filter(METHOD.asPredicate().or(VARIABLE.asPredicate()).negate())
                .forEach(order::add);
        return order;
    }
}

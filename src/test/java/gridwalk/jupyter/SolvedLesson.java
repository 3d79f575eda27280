package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A lesson with its exercises solved.
 *
 * @param cells the source of each code cell, with the folded solutions in place of the stubs
 * @param checks those of them that are exercises
 */
record SolvedLesson(List<String> cells, List<String> checks) {
    private static final Pattern SOLUTION = Pattern.compile("(?s)<summary>Solution</summary>.*?```java\n(.*?)```");

    static SolvedLesson of(Notebook lesson) {
        List<String> cells = new ArrayList<>();
        List<String> checks = new ArrayList<>();
        for (int i = 0; i < lesson.cells().size(); i++) {
            if (lesson.cell(i).hasTag("exercise")) {
                String solution = solve(lesson.cell(i), lesson.cell(i + 1));
                checks.add(solution);
                cells.add(solution);
            } else if (lesson.cell(i).isCode()) {
                cells.add(lesson.cell(i).source());
            }
        }
        return new SolvedLesson(cells, checks);
    }

    /** Returns a cell with a smaller input in place of any that takes many seconds to compute. */
    static String lightened(String cell) {
        return cell.replace("Census.countByCentre(5)", "Census.countByCentre(3)")
                .replace("withVisits(k).withLimit(300_000_000)", "withVisits(k).withLimit(300_000)")
                .replace("64_000_000", "64_000")
                .replace("withVisits(3).walk()", "withVisits(2).walk()");
    }

    /** Gives a check that searches so few inputs that all its calls fit in one trace. */
    static String traceable(String cell) {
        return cell.replace("starts(24, true)", "starts(12, true)")
                .replace("starts(15, false)", "starts(9, false)")
                .replace("IntStream.range(0, 400).mapToObj(k", "IntStream.range(0, 40).mapToObj(k")
                .replace("rangeClosed(0, 60).mapToObj(rounds", "rangeClosed(0, 6).mapToObj(rounds");
    }

    private static String solve(NotebookCell stub, NotebookCell hints) {
        Matcher solution = SOLUTION.matcher(hints.source());
        assertTrue(hints.hasTag("solution") && solution.find(), "no solution follows:\n" + stub.source());
        String source = stub.source().strip();
        return solution.group(1) + source.substring(source.lastIndexOf('\n') + 1);
    }

    /** Asserts that one of its cells ran cleanly, that a check said "Right", and that a student's picture was drawn. */
    void assertWorked(NotebookCell cell) {
        cell.assertClean();
        String source = cell.source();
        if (checks.contains(source)) {
            assertTrue(cell.text().startsWith("✓ Right"), source + "\n" + cell.text());
        } else if (source.contains("Check.draw")) {
            assertFalse(cell.text().startsWith("○") || cell.text().startsWith("✗"), source + "\n" + cell.text());
            assertNotEquals("", cell.html(), source);
        }
    }
}

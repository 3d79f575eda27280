package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The lessons as they are shipped, and as a student works them. */
@Execution(ExecutionMode.CONCURRENT)
class LessonsIT {
    private static final String REFRESH = "out of date; run .ci/refresh-lessons\n";
    private static final String TYPE = "(?m)^(?!record |for |while |if )\\w[\\w.<>\\[\\], ]* \\w+";
    private static final Pattern METHOD = Pattern.compile(TYPE + "\\([^()]*\\) \\{");
    private static final Pattern VARIABLE = Pattern.compile(TYPE + " =");

    private static final Pattern CHECK = Pattern.compile("(?m)^((?:Check\\.|\\w+\\.check\\().*? -> )(.*)\\)$");

    /** A cell whose output changes when the exercises are solved. */
    private static final Pattern STUDENTS = Pattern.compile("Check\\.|\\bmy[A-Z]");

    /** One kernel runs the lesson solved, then reruns and edits it, and at last puts the stubs back. */
    @ParameterizedTest
    @MethodSource("gridwalk.jupyter.Notebook#lessonNames")
    void worksSolvedRunAgainAndAsShipped(String name, @TempDir Path scratch) throws Exception {
        Notebook stored = Notebook.lesson(name).assertClean();
        SolvedLesson solved = SolvedLesson.of(stored);
        List<String> cells = withReruns(solved.cells());
        List<String> traced = solved.checks().stream().map(LessonsIT::traced).toList();
        solved.cells().stream()
                .map(SolvedLesson::traceable)
                .filter(cell -> !solved.cells().contains(cell))
                .forEach(cells::add);
        cells.addAll(traced);
        int stubsBegin = cells.size();
        stored.codeCells().stream()
                .map(NotebookCell::source)
                .filter(STUDENTS.asPredicate())
                .forEach(cells::add);

        boolean computesLong = cells.stream().anyMatch(cell -> cell.contains("Census.countByCentre(5)"));
        Notebook notebook = Notebook.of(cells);
        Notebook result = computesLong ? Kernel.runOptimised(notebook, scratch) : Kernel.run(notebook, scratch);
        result.assertClean();

        Map<String, String> answers = new HashMap<>();
        for (NotebookCell cell : result.cells().subList(0, stubsBegin)) {
            solved.assertWorked(cell);
            String first = answers.computeIfAbsent(cell.source(), source -> cell.text());
            assertEquals(first, cell.text(), "another answer when run again:\n" + cell.source());
        }
        traced.forEach(check -> assertTrue(answers.get(check).startsWith("✓ Right"), check + answers.get(check)));
        result.cells().subList(stubsBegin, cells.size()).forEach(cell -> answers.put(cell.source(), cell.text()));
        for (NotebookCell cell : stored.codeCells()) {
            assertEquals(answers.get(cell.source()), cell.text(), name + " is " + REFRESH + cell.source());
            if (cell.hasTag("exercise")) {
                assertTrue(cell.text().startsWith("○ Not attempted"), cell.source());
            }
        }
    }

    /** Returns an exercise's check with every call traced. The outer trace keeps the probes in between the calls. */
    private static String traced(String exercise) {
        Matcher check = CHECK.matcher(exercise);
        assertTrue(check.find(), exercise);
        return "Trace.of(() -> " + check.group(1) + "Trace.of(() -> " + check.group(2) + ").result())).result()";
    }

    /**
     * Every cell twice; then the set-up and an edit of every method; then the cells that declare nothing, which would
     * meet any variable that JShell has reset. A heavy cell runs once at its full size, and is repeated at a smaller.
     */
    private static List<String> withReruns(List<String> cells) {
        List<String> order = new ArrayList<>();
        for (String cell : cells) {
            String light = SolvedLesson.lightened(cell);
            order.addAll(light.equals(cell) ? List.of(cell, cell) : List.of(light, light, cell));
        }
        order.add(Notebook.SET_UP);
        cells.stream()
                .filter(METHOD.asPredicate())
                .forEach(cell -> order.add(METHOD.matcher(cell).replaceAll("$0 int edited = 0;")));
        cells.stream()
                .filter(METHOD.asPredicate().or(VARIABLE.asPredicate()).negate())
                .filter(cell -> !cell.contains("Trace.of")) // An edit adds steps.
                .filter(cell -> !cell.contains("SourceFile.write")) // An edit is not saved over the file.
                .map(SolvedLesson::lightened)
                .forEach(order::add);
        return order;
    }

    @ParameterizedTest
    @MethodSource("gridwalk.jupyter.Notebook#lessonNames")
    void isUnderOneMegabyte(String name) throws Exception {
        long size = Files.size(Notebook.LESSONS.resolve(name));
        assertTrue(size < 1_000_000, name + " has " + size + " bytes");
    }

    @Test
    void theListOfShippedLessonsIsCurrent() throws Exception {
        List<String> lines = new ArrayList<>();
        for (String name : Notebook.lessonNames()) {
            byte[] sum =
                    MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(Notebook.LESSONS.resolve(name)));
            lines.add(HexFormat.of().formatHex(sum) + "  " + name);
        }
        assertEquals(lines, Files.readAllLines(Notebook.LESSONS.resolve(".shipped")), REFRESH);
    }
}

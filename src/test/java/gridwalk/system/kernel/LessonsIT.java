package gridwalk.system.kernel;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import gridwalk.Lesson;
import gridwalk.Notebooks;
import gridwalk.classroom.ipynb.NotebookCell;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import gridwalk.system.KernelOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The lessons as they are shipped, and as a student works them. They take turns in one kernel. The stored outputs that
 * they are compared with each came from a fresh one.
 */
class LessonsIT {
    private static final String REFRESH = "out of date; run .ci/refresh-lessons\n";
    private static final String TYPE = "(?m)^(?!record |for |while |if )\\w[\\w.<>\\[\\], ]* \\w+";
    private static final Pattern METHOD = Pattern.compile(TYPE + "\\([^()]*\\) \\{");
    private static final Pattern VARIABLE = Pattern.compile(TYPE + " =");

    private static final Pattern CHECK = Pattern.compile("(?m)^((?:Check\\.|\\w+\\.check\\().*? -> )(.*)\\)$");

    /** A cell whose output changes when the exercises are solved. */
    private static final Pattern STUDENTS = Pattern.compile("Check\\.|\\bmy[A-Z]|\\bMy[A-Z]");

    /** A check of a method that is wrong on purpose. */
    private static final Pattern BUGGY = Pattern.compile("(-> |assertTrue\\()buggy");

    /** The lesson that {@code ./run test --quick} runs. */
    private static final String QUICK_LESSON = "00-start-here.ipynb";

    private static Kernel kernel;

    /** It has a class server's small heap. */
    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        kernel = Kernel.besideLib(scratch, Map.of(KernelOptions.OVERRULING, KernelOptions.QUICK + " -Xmx256m"));
    }

    @AfterAll
    static void stop() throws IOException {
        kernel.close();
    }

    /** The last lessons trace most, and a trace costs more for each cell that its kernel has run. */
    static Stream<Lesson> otherLessons() throws IOException {
        return Lists.reverse(Lesson.all()).stream()
                .filter(lesson -> !lesson.name().equals(QUICK_LESSON));
    }

    @Test
    @Tag("quick")
    void theFirstLessonWorks() {
        worksSolvedRunAgainAndAsShipped(Lesson.named(QUICK_LESSON));
    }

    /** It runs the lesson solved, then reruns and edits it, and at last puts the stubs back. */
    @ParameterizedTest
    @MethodSource("otherLessons")
    void worksSolvedRunAgainAndAsShipped(Lesson lesson) {
        List<String> solved = lesson.solvedCells();
        List<String> cells = withReruns(solved);
        solved.stream()
                .map(LessonsIT::traceable)
                .filter(cell -> !solved.contains(cell))
                .forEach(cells::add);
        List<String> traced = List.of(traced(lesson.tasks()));
        List<String> stubs = lesson.codeCells().stream()
                .map(NotebookCell::source)
                .filter(STUDENTS.asPredicate())
                .toList();
        List<CellResult> results = CellResult.assertClean(kernel.runAndDelete(
                Stream.of(cells, traced, stubs).flatMap(List::stream).toList()));
        int firstStub = cells.size() + traced.size();

        Map<String, String> answers = new HashMap<>();
        for (CellResult cell : results.subList(0, cells.size())) {
            cell.assertWorkedIn(lesson);
            String first = answers.computeIfAbsent(cell.source(), source -> cell.text());
            assertEquals(first, cell.text(), "another answer when run again:\n" + cell.source());
        }
        assertEquals(
                Collections.nCopies(lesson.tasks().size(), "right").toString(),
                results.get(cells.size()).text());
        results.subList(firstStub, results.size()).forEach(cell -> answers.put(cell.source(), cell.text()));
        for (NotebookCell cell : lesson.codeCells()) {
            CellResult stored = CellResult.storedIn(cell);
            stored.assertClean();
            assertEquals(
                    answers.get(affordable(cell.source())), stored.text(), lesson + " is " + REFRESH + cell.source());
            assertTrue(!Lesson.isExercise(cell) || stored.text().startsWith("○ Not attempted"), cell.source());
            assertEquals(
                    BUGGY.matcher(cell.source()).find(), stored.text().startsWith("✗ Not right yet"), cell.source());
        }
    }

    /** CensusTest counts order 5. The lesson's text is the same for any order, since it keeps the count for a guess. */
    private static String affordable(String cell) {
        return cell.contains("Census.countByCentre") ? Lesson.lightened(cell) : cell;
    }

    /** Gives a check that searches so few inputs that all its calls fit in one trace. */
    private static String traceable(String cell) {
        return cell.replace("starts(24, true)", "starts(12, true)")
                .replace("starts(15, false)", "starts(9, false)")
                .replace("IntStream.range(0, 400).mapToObj(k", "IntStream.range(0, 40).mapToObj(k")
                .replace("rangeClosed(0, 60).mapToObj(rounds", "rangeClosed(0, 6).mapToObj(rounds");
    }

    /** Returns a cell that gives the verdict of each check when it is traced. The outer trace keeps the probes in. */
    private static String traced(List<Lesson.Task> tasks) {
        return """
                int[] callsSoFar = {0};
                boolean isCallTraced() { return ++callsSoFar[0] <= 50 || callsSoFar[0] %% 41 == 0; }
                Verdict afresh(Verdict verdict) { callsSoFar[0] = 0; return verdict; }
                Trace.of(() -> Stream.<Verdict>of(%s).toList()).result().stream()
                        .map(verdict -> verdict.isRight() ? "right" : verdict.text()).toList().toString()""".formatted(tasks.stream()
                .map(task -> "afresh(" + traced(task.check()) + ")")
                .collect(joining(",\n")));
    }

    /** Traces a check's first 50 calls, and every 41st after them. */
    private static String traced(String exercise) {
        Matcher check = CHECK.matcher(exercise);
        if (!check.find()) {
            return exercise; // It runs tests, or judges a method that returns nothing.
        }
        return "%s isCallTraced() ? Trace.of(() -> %s).result() : %2$s)".formatted(check.group(1), check.group(2));
    }

    /**
     * Runs every cell twice, with the set-up and an edit of every method in between for a cell that declares nothing,
     * which would then meet any variable that JShell has reset. A heavy cell runs once at its full size, and twice at a
     * smaller.
     */
    private static List<String> withReruns(List<String> cells) {
        List<String> order = new ArrayList<>();
        for (String cell : cells) {
            String light = Lesson.lightened(cell);
            order.addAll(Collections.nCopies(outlastsAnEdit(cell) ? 1 : 2, light));
            if (!affordable(cell).equals(light)) {
                order.add(cell);
            }
        }
        order.add(Notebooks.SET_UP);
        cells.stream()
                .filter(METHOD.asPredicate())
                .forEach(cell -> order.add(METHOD.matcher(cell).replaceAll("$0 int edited = 0;")));
        cells.stream().filter(LessonsIT::outlastsAnEdit).map(Lesson::lightened).forEach(order::add);
        return order;
    }

    /** An edit adds steps to a trace, and is not saved over a file. */
    private static boolean outlastsAnEdit(String cell) {
        return !METHOD.matcher(cell).find()
                && !VARIABLE.matcher(cell).find()
                && !cell.contains("Trace.of")
                && !cell.contains("SourceFile.write");
    }

    @ParameterizedTest
    @MethodSource("gridwalk.Lesson#all")
    void isUnderOneMegabyte(Lesson lesson) throws Exception {
        long size = Files.size(Lesson.SHIPPED.resolve(lesson.name()));
        assertTrue(size < 1_000_000, lesson + " has " + size + " bytes");
    }

    @Test
    void theListOfShippedLessonsIsCurrent() throws Exception {
        List<String> lines = new ArrayList<>();
        for (String name : Lesson.all().stream().map(Lesson::name).toList()) {
            byte[] sum = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(Lesson.SHIPPED.resolve(name)));
            lines.add(HexFormat.of().formatHex(sum) + "  " + name);
        }
        assertEquals(lines, Files.readAllLines(Lesson.SHIPPED.resolve(".shipped")), REFRESH);
    }
}

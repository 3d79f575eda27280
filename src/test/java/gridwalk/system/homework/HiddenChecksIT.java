package gridwalk.system.homework;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import gridwalk.Notebooks;
import gridwalk.system.Command;
import gridwalk.system.KernelOptions;
import gridwalk.system.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The grader's kernels: what a check sees, and how it is judged. WorkClockTest has the clock. */
class HiddenChecksIT {
    private static final String GRADE = """
            import json, pathlib, sys
            sys.path.insert(0, sys.argv[1] + "/src/main/python")
            import kernel
            from autograde import autograde
            cells, asked, seconds, kernel.WALL_SECONDS_FOR_EACH = json.loads(sys.argv[2])
            try:
                outcomes = autograde(cells, {"names": asked, "imports": []}, pathlib.Path(sys.argv[1], "lib"), seconds)
            except kernel.GradingError:
                sys.exit(print("not graded"))
            for cell, outcome in zip(cells, outcomes):
                if cell["role"] == "CHECK" or outcome["cause"] != "NONE":
                    print(outcome["points"], outcome["value"], outcome["cause"])
            """;

    private static final String ANSWER = """
            boolean isShown() {
                StackTraceElement caller = new Throwable().getStackTrace()[1];
                return gridwalk.trace.internal.Sources.find(caller.getClassName(), caller.getLineNumber()).isPresent();
            }
            boolean answer() { return isShown(); }""";

    private static final String CHECK = "answer() && !isShown()";
    private static final String TRUE = "1.0 TRUE NONE";
    private static final int AMPLE = 60;

    @TempDir
    Path scratch;

    @Test
    void aChecksSourceIsHiddenInAFreshKernelToo() throws Exception {
        assertEquals(
                List.of(TRUE, "0.0 NONE EXIT", TRUE),
                grade(
                        List.of("answer", "isShown"),
                        AMPLE,
                        AMPLE,
                        cell("GIVEN", Notebooks.SET_UP),
                        cell("ANSWER", ANSWER),
                        cell("CHECK", "int kept = 1;\n" + CHECK),
                        cell("CHECK", "System.exit(3);"),
                        cell("CHECK", "kept == 1 && " + CHECK)));
    }

    @Test
    void aCheckIsJudgedByItsValueAndNotByItsTextEvenWithoutTheSetUpLine() throws Exception {
        assertEquals(
                List.of(
                        TRUE,
                        "0.0 FALSE NONE",
                        "1.0 NONE NONE",
                        "0.0 NONE FAILED_ASSERTION",
                        "1.0 OTHER NONE",
                        "1.0 OTHER NONE",
                        "1.0 NONE NONE",
                        "0.0 WRONG STACK_OVERFLOW",
                        "0.0 NONE COMPILE_ERROR"),
                grade(
                        List.of("mine"),
                        AMPLE,
                        AMPLE,
                        cell("ANSWER", "int mine(int n) { return n == 4 ? 10 : mine(n); }"),
                        cell("CHECK", "mine(4) == 10"),
                        cell("CHECK", "mine(4) == 11"),
                        cell("CHECK", "assert mine(4) == 10;"),
                        cell("CHECK", "assert mine(4) == 11;"),
                        cell("CHECK", "\"✗ Not right yet. It ran out of memory.\""),
                        cell("CHECK", "\"false\""),
                        cell("CHECK", "{ display(false); }"),
                        cell("CHECK", "gridwalk.exercise.Check.ringEnd(ring -> mine(ring))"),
                        cell("CHECK", "missing(4) == 10")));
    }

    @Test
    void checksSeeTheGivenCellsAndTheAnswersWhileAStudentsCodeKeepsItsMeaning() throws Exception {
        assertEquals(
                List.of(TRUE, TRUE, TRUE, "1.0 RIGHT NONE", TRUE, TRUE, TRUE),
                grade(
                        List.of("mine", "myBox"),
                        AMPLE,
                        AMPLE,
                        cell("GIVEN", Notebooks.SET_UP),
                        cell("GIVEN", """
                                int limit = 1;
                                String unit = "cm";
                                record Box(List<Integer> items) {}
                                int expected(int n) { return List.of(n).get(0) + limit; }
                                int base() { return 7; }
                                boolean agrees(int n) { return List.of(mine(n)).contains(expected(n) + 1100); }
                                boolean agreesTwice() { return agrees(1) && agrees(2); }"""),
                        cell("ANSWER", """
                                List<Integer> offsets = new ArrayList<>(List.of(1));
                                Box myBox() { return new Box(offsets); }
                                int limit = 100;
                                int unit = 0;
                                int base() { return 1000; }
                                int base(int other) { return other; }
                                class Math { static int abs(int n) { return n + offsets.get(0); } }
                                int mine(int n) { return Math.abs(n) + limit + base() + unit; }"""),
                        cell("ADDED", "import java.awt.*;\nimport java.sql.*;"),
                        cell("ADDED", """
                                import java.sql.Date;
                                class Check {}
                                class Exercise {}
                                class Arguments {}
                                class Stream {}
                                boolean agrees(int n) { return false; }
                                int gridwalk = 0, java = 0;"""),
                        cell("CHECK", "limit == 1 && unit.equals(\"cm\") && base() == 7 && expected(1) == 2"),
                        cell("CHECK", "myBox().equals(new Box(List.of(1))) && Math.abs(-1) == 1"),
                        cell("CHECK", "agreesTwice() && new Date(0).getClass() == java.util.Date.class"),
                        cell("CHECK", """
                                Exercise.of(List.of("n"), Stream.of(Arguments.of(1)), in -> 1102)
                                    .check(in -> mine(in.number(0)))"""),
                        cell("CHECK", "Check.class == gridwalk.exercise.Check.class"),
                        cell("CHECK", "int limit = 5;\nList<Integer> offsets = List.of(9);\nlimit == 5"),
                        cell("CHECK", "mine(1) == 1102")));
    }

    @Test
    void theWallClockGivesNoMark() throws Exception {
        assertEquals(List.of("not graded"), grade(List.of(), AMPLE, 0, cell("CHECK", "true")));
    }

    private static Object cell(String role, String source) {
        return Map.of("role", role, "source", source, "points", 1);
    }

    private List<String> grade(List<String> asked, int seconds, int wallSecondsForEach, Object... cells)
            throws Exception {
        return Command.in(
                        scratch,
                        "python",
                        "-B",
                        "-c",
                        GRADE,
                        Project.ORIGINAL.toString(),
                        new Gson().toJson(List.of(cells, asked, seconds, wallSecondsForEach)))
                .through(
                        Project.ORIGINAL + "/run",
                        "internal",
                        "exec-adding",
                        Project.ORIGINAL + "/src/main/python/environment.yml")
                .with(KernelOptions.VARIABLE, KernelOptions.QUICK)
                .run()
                .succeeded()
                .out()
                .lines()
                .map(String::strip)
                .toList();
    }
}

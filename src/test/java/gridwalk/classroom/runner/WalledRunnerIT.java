package gridwalk.classroom.runner;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static gridwalk.classroom.runner.Submissions.cell;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.Notebooks;
import gridwalk.classroom.grading.Outcome;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.master.Asked;
import gridwalk.classroom.master.Needs;
import gridwalk.exercise.internal.Cause;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a check sees, how it is judged, and what a submission's faults cost. WorkClockTest has the clock. */
class WalledRunnerIT {
    private static final String TRUE = "1.0 TRUE NONE";

    @Test
    void aFreshChildGoesOnWithoutTheStepThatRuinedTheLast() throws Exception {
        assertEquals(
                List.of(
                        "0.0 NONE OUT_OF_MEMORY",
                        TRUE,
                        "0.0 NONE EXIT",
                        "0.0 NONE OUT_OF_MEMORY",
                        "0.0 NONE FLOOD",
                        TRUE),
                grade(
                        List.of("answer"),
                        cell(
                                "ANSWER",
                                "int first = 1;\nlong[] huge = new long[1 << 30];\nint second = 2;\nint answer() { return first + second; }"),
                        cell("CHECK", "int kept = 3;\nanswer() == kept"),
                        cell("CHECK", "System.exit(3);"),
                        cell("CHECK", "new long[1 << 30].length > 0"),
                        cell("CHECK", "new java.io.RandomAccessFile(\"big\", \"rw\").setLength(101_000_000);"),
                        cell("CHECK", "answer() == kept")));
    }

    @Test
    void anAnswerCountsWhateverStandsAboveItOrBreaksItLater() throws Exception {
        assertEquals(
                List.of("0.0 NONE EXCEPTION", TRUE),
                grade(
                        List.of("answer"),
                        cell("ANSWER", """
        int typed = new Scanner(System.in).nextInt();
        List<Integer> offsets = List.of(1);
        int helper() { List<Integer> own = offsets; return own.get(0); }
        int answer() { return helper(); }"""),
                        cell("ADDED", "import java.awt.*;\n%maven a:b:1"),
                        cell("CHECK", "answer() == 1")));
    }

    @Test
    void noLineOfTheTeachersIsQuoted() throws Exception {
        List<Outcome> outcomes = Submissions.run(
                        List.of("mine"),
                        cell(
                                "GIVEN",
                                Notebooks.SET_UP
                                        + "\nint secretCount = 41;\nint secretHelper(int n) { return 10 / n + 0 * secretCount; }"),
                        cell("ANSWER", "int mine(int n) {\n  return secretHelper(n);\n}"),
                        cell("CHECK", "int secretInput = 0;\nmine(secretInput) == 1"),
                        cell("CHECK", "Check.ringEnd(secretRing -> mine(secretRing + 1))"))
                .outcomes();
        assertEquals(
                "java.lang.ArithmeticException: / by zero\n    at line 2 of part, in mine:  return secretHelper(n);",
                outcomes.get(2).error());
        assertContains("Your run: Line 2, in mine", outcomes.get(3).text());
        for (String secret : List.of("secretRing", "<script")) {
            assertLacks(secret, outcomes.get(3).html());
        }
        assertLacks("secretCount = 41", outcomes.get(3).html());
        assertLacks("10 / n", outcomes.get(3).html());
    }

    @Test
    void aCheckMayTakeLongerThanACellIfEachOfItsCallsIsQuick() throws Exception {
        String check =
                "Exercise.of(List.of(\"n\"), IntStream.range(0, 8).mapToObj(n -> Arguments.of(n)), in -> 1).check(in -> slow())";
        try (WalledRunner impatient = new WalledRunner(Path.of(""), "128m", 3)) {
            List<Outcome> outcomes = impatient
                    .run(
                            List.of(
                                    cell("GIVEN", Notebooks.SET_UP),
                                    cell(
                                            "ANSWER",
                                            "int slow() { try { Thread.sleep(150); } catch (InterruptedException e) {} return 1; }"),
                                    cell("CHECK", check),
                                    cell("CHECK", "while (true) slow();")),
                            new Asked(List.of("slow"), List.of()),
                            Needs.NONE)
                    .outcomes();
            assertEquals(List.of("1.0 RIGHT NONE", "0.0 NONE OUT_OF_TIME"), summary(outcomes));
        }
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
                        "0.0 WRONG UNDECIDED",
                        "0.0 NONE COMPILE_ERROR"),
                grade(
                        List.of("mine"),
                        cell("ANSWER", "int mine(int n) { return n == 4 ? 10 : mine(n); }"),
                        cell("CHECK", "mine(4) == 10"),
                        cell("CHECK", "mine(4) == 11"),
                        cell("CHECK", "assert mine(4) == 10;"),
                        cell("CHECK", "assert mine(4) == 11;"),
                        cell("CHECK", "\"✗ Not right yet. It ran out of memory.\""),
                        cell("CHECK", "\"false\""),
                        cell("CHECK", "{ display(false); }"),
                        cell("CHECK", "gridwalk.exercise.Check.ringEnd(ring -> mine(ring))"),
                        cell("CHECK", """
                                import gridwalk.exercise.*;
                                Exercise.of(java.util.List.of("n"), java.util.stream.Stream.of(Arguments.of(4)), in -> 11)
                                    .withDoubt("It may be rounded.", (in, answer) -> true)
                                    .check(in -> mine(4))"""),
                        cell("CHECK", "missing(4) == 10")));
    }

    @Test
    void checksSeeTheGivenCellsAndTheAnswersWhileAStudentsCodeKeepsItsMeaning() throws Exception {
        assertEquals(
                List.of(TRUE, TRUE, TRUE, "1.0 RIGHT NONE", TRUE, TRUE, TRUE),
                grade(
                        List.of("mine", "myBox"),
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

    private static List<String> grade(List<String> asked, CodeCell... cells) throws Exception {
        return summary(Submissions.run(asked, cells).outcomes());
    }

    private static List<String> summary(List<Outcome> outcomes) {
        return outcomes.stream()
                .filter(each -> each.cell().role() == Role.CHECK || each.failure() != Cause.NONE)
                .map(each -> each.points() + " " + each.value() + " " + each.failure())
                .toList();
    }
}

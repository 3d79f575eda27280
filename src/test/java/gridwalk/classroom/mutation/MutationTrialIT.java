package gridwalk.classroom.mutation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import gridwalk.classroom.shared.Refusal;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Mutation on assignments that a teacher might write. */
class MutationTrialIT {
    private static final String LARGEST = """
            // Finds the largest number.
            static int myLargest(int[] items) {
                int best = items[0];
                for (int i = 1; i < items.length; i++) best = Math.max(best, items[i]);
                return best;
            }""";

    private static String report(String given, String answer, String check) throws Exception {
        List<CodeCell> cells = List.of(
                new CodeCell(Role.GIVEN, "set-up", 0, "%load ../lib/setup.jsh\n" + given, ""),
                new CodeCell(Role.ANSWER, "answer", 0, answer, ""),
                new CodeCell(Role.CHECK, "check", 1, check, ""));
        CellsAsClass master = new CellsAsClass(cells);
        return MutationReport.describe(new MutationTrial(master).run());
    }

    @Test
    void aWeakAssertIsReportedWithTheLineAndAnInput() throws Exception {
        String report = report("", LARGEST, "assert myLargest(new int[] {1, 2, 3}) == 3;");
        assertTrue(report.contains("answer, line 4: for (int i = 1; i < items.length; i++)"), report);
        assertTrue(
                report.matches("(?s).*best = \\(items\\[i]\\);\n +myLargest\\(\\[\\d, \\d]\\) gives \\d, but.*"),
                report);
    }

    @Test
    void aCheckThatTakesAWrongValueIsReported() throws Exception {
        String report = report(
                "", "int myTwice(int n) { return 2 * n; }", "for (int n = 1; n < 30; n++) assert myTwice(n) > n;");
        assertTrue(report.contains("return 3 * n; }\n    myTwice(1) gives 3, but the solution gives 2"), report);
    }

    @Test
    void aChangeThatOnlyARepeatedInputShowsIsNotReportedAsEscaping() throws Exception {
        String answer = """
                boolean isWarm;
                int myTwice(int n) {
                    if (isWarm) return n + n;
                    isWarm = true;
                    return 2 * n;
                }""";
        assertTrue(report("", answer, "myTwice(3) == 6").contains("return n - n;"));
        String report = report("", answer, "myTwice(3) == 6 && myTwice(3) == 6");
        assertFalse(report.contains("return n - n;"), report);
    }

    @Test
    void aThoroughCheckLeavesOnlyChangesThatMakeNoDifference() throws Exception {
        String report = report(
                "record Case(int[] items, int largest) {}\nRandom random = new Random(1);\nclass Solution {}\nprintf(\"%d\", myLargest(new int[1]));",
                LARGEST, """
                import java.util.function.*;
                Case any(Random from) {
                    int[] items = from.ints(from.nextInt(1, 6), -9, 9).toArray();
                    return new Case(items, IntStream.of(items).max().getAsInt());
                }
                var cases = Stream.generate(() -> any(random)).limit(500).toList();
                for (Case each : cases) assert myLargest(each.items()) == each.largest();
                System.out.flush()""");
        assertTrue(report.matches("of \\d\\d small changes .* reject \\d\\d, and [1-9] made no difference"), report);
    }

    @Test
    void cellsThatNeedAKernelAreSaidToBeUntried() {
        Refusal refusal = assertThrows(
                Refusal.class, () -> report("getKernelInstance();", LARGEST, "assert myLargest(new int[1]) == 0;"));
        assertTrue(refusal.reason().contains("getKernelInstance"), refusal.reason());
    }

    @Test
    void nearbyInputsKeepToWhatAllTheTriedOnesHaveInCommon() {
        List<List<Object>> tried = IntStream.rangeClosed(1, 10)
                .mapToObj(n -> List.<Object>of(n, n / 2, new int[] {n + 1, n, 20 + n % 2, 30 + n}))
                .toList();
        List<List<Object>> nearby = NearbyInputs.of(tried, 5000).toList();
        assertTrue(nearby.stream().anyMatch(input -> (int) input.get(0) > 10));
        for (List<Object> input : nearby) {
            assertTrue((int) input.get(1) >= 0 && (int) input.get(1) < (int) input.get(0));
            assertEquals(4, IntStream.of((int[]) input.get(2)).distinct().count());
        }
    }
}

package gridwalk.exercise;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static gridwalk.Fixtures.ints;
import static gridwalk.Fixtures.rows;
import static gridwalk.exercise.Verdicts.assertRight;
import static gridwalk.exercise.Verdicts.assertWrong;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import gridwalk.exercise.internal.Cause;
import gridwalk.exercise.internal.Diagnosis;
import gridwalk.exercise.internal.comparison.Comparison;
import java.io.PrintStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExerciseTest {
    private static final Exercise<Integer> TWICE =
            Exercise.of(List.of("n"), IntStream.range(0, 10).mapToObj(n -> Arguments.of(n)), in -> 2 * in.number(0));

    static Stream<?> stubs() {
        return Stream.of(
                argumentSet("wrap", Check.wrap((position, step, n) -> Check.todo())),
                argumentSet("firstRun", Check.firstRun((n, a, b) -> Check.todo())),
                argumentSet("rowText", Check.rowText(row -> Check.todo())),
                argumentSet("construct", Check.construct((n, a, b, c, d) -> Check.todo())),
                argumentSet("toSquare", Check.toSquare(items -> Check.todo())),
                argumentSet("isMagic", Check.isMagic(square -> Check.todo())),
                argumentSet("pivot", Check.pivot(items -> Check.todo())),
                argumentSet("next", Check.next(items -> Check.todo())),
                argumentSet("ringEnd", Check.ringEnd(ring -> Check.todo())),
                argumentSet("spiral", Check.spiral(n -> Check.todo())),
                argumentSet("targets", Check.targets((board, row, column) -> Check.todo())),
                argumentSet("walk", Check.walk(board -> Check.todo())),
                argumentSet("draw", Check.draw(() -> Check.todo())));
    }

    @ParameterizedTest
    @MethodSource("stubs")
    void aStubIsNotAttempted(Verdict verdict) {
        assertEquals(Verdict.Status.NOT_ATTEMPTED, verdict.status());
    }

    @Test
    void aRightMethodIsRight() {
        assertRight(TWICE.check(in -> in.number(0) + in.number(0)));
    }

    @Test
    void theSmallestFailingInputIsReported() {
        assertWrong("For n = 4, your method gave a wrong answer.", TWICE.check(in -> 2 * in.number(0) % 8));
    }

    @Test
    void onlyTheFirstAdviceThatFitsIsGiven() {
        Verdict verdict = TWICE.withMistake("Alpha", (in, answer) -> false)
                .withMistake("Beta", (in, answer) -> true)
                .withMistake("Gamma", (in, answer) -> true)
                .check(in -> -1);
        assertWrong("Beta", verdict);
        assertLacks("Alpha", verdict.text());
        assertLacks("Gamma", verdict.text());
    }

    @Test
    void anUnclearAnswerIsLeftUndecidedUnlessAnotherIsCertainlyWrong() {
        Exercise<Integer> exercise =
                TWICE.withDoubt("Is the sign a slip?", (in, answer) -> answer == -2 * in.number(0));

        Verdict unclear = exercise.check(in -> -2 * in.number(0));
        assertEquals(new Diagnosis(Cause.UNDECIDED, "Is the sign a slip?"), Diagnosis.of(unclear));
        assertFalse(unclear.isRight());
        assertContains("? The check cannot tell. For n = 1, ", unclear.text());
        assertContains("Yours\n-2", unclear.text());
        assertLacks("wrong", unclear.text());

        assertWrong("For n = 3, ", exercise.check(in -> in.number(0) == 3 ? 7 : -2 * in.number(0)));
        assertTrue(exercise.check(in -> 2 * in.number(0)).isRight());
    }

    @Test
    void aStackThatOverflowsOnlyOnceIsNotBlamedOnEarlierCalls() {
        boolean[] hasOverflowed = {false};
        Verdict verdict = TWICE.check(in -> {
            if (!hasOverflowed[0]) {
                hasOverflowed[0] = true;
                throw new StackOverflowError();
            }
            return 2 * in.number(0);
        });
        assertWrong("overflowed the stack", verdict);
        assertLacks("earlier calls", verdict.text());
    }

    @Test
    void aResultThatDependsOnEarlierCallsIsCaughtAndToldSo() {
        int[] calls = {0};
        assertWrong("depends on earlier calls", TWICE.check(in -> 2 * calls[0]++));
        int[] largest = {0};
        assertWrong(
                "depends on earlier calls", TWICE.check(in -> 2 * (largest[0] = Math.max(largest[0], in.number(0)))));
        boolean[] isSpoilt = {false};
        assertWrong(
                "depends on earlier calls",
                TWICE.check(in -> (isSpoilt[0] |= in.number(0) == 5) ? -1 : 2 * in.number(0)));
    }

    @Test
    void aMethodThatRemembersItsResultsIsRight() {
        Map<Integer, Integer> memo = new HashMap<>();
        assertRight(TWICE.check(in -> memo.computeIfAbsent(in.number(0), n -> 2 * n)));
    }

    @Test
    void theLimitOnPrintingIsForEachCall() {
        assertRight(TWICE.check(in -> {
            System.out.println("x".repeat(3_000_000));
            return 2 * in.number(0);
        }));
    }

    @Test
    void aFaultOfTheSolutionIsNotBlamedOnTheStudent() {
        Exercise<Integer> broken = Exercise.of(List.of("n"), Stream.of(Arguments.of(0)), in -> 1 / in.number(0));
        assertThrows(ArithmeticException.class, () -> broken.check(in -> 1));
    }

    @Test
    void anExceptionGetsASentenceAndNoTrace() {
        Verdict verdict = TWICE.check(in -> 1 / in.number(0));
        assertWrong("For n = 0, your method threw ArithmeticException", verdict);
        assertLacks("ExerciseTest", verdict.html());
    }

    @Test
    void endlessRecursionIsNamed() {
        assertWrong("overflowed the stack", TWICE.check(in -> depth(in.number(0))));
    }

    private static int depth(long n) {
        return n == -1 ? 0 : 1 + depth(n + 1);
    }

    @Test
    void aMethodThatNeverReturnsGetsTheAdviceToRestart() {
        Semaphore gate = new Semaphore(0);
        try {
            Verdict verdict = TWICE.check(
                    in -> {
                        gate.acquireUninterruptibly();
                        return 0;
                    },
                    Duration.ofMillis(20));
            assertWrong("Restart Kernel", verdict);
        } finally {
            gate.release();
        }
    }

    @Test
    void aLoopThatPrintsForEverIsStoppedAndItsOutputCut() {
        Verdict verdict = TWICE.check(in -> {
            while (true) {
                System.out.println("again ".repeat(100));
            }
        });
        assertWrong("printed megabytes", verdict);
        assertTrue(verdict.html().length() < 5000);
    }

    @Test
    void whatAWrongMethodPrintsIsShownAndTheStreamsAreGivenBack() {
        PrintStream out = System.out;
        PrintStream err = System.err;
        Verdict verdict = TWICE.check(in -> {
            System.err.print("got here");
            return -1;
        });
        assertWrong("It printed:\ngot here", verdict);
        assertSame(out, System.out);
        assertSame(err, System.err);
    }

    @Test
    void aStudentsTextStaysText() {
        Verdict threw = TWICE.check(in -> {
            System.out.print("<em>");
            throw new IllegalStateException("<em>");
        });
        for (Verdict verdict : List.of(threw, Check.rowText(row -> "<em>"))) {
            assertContains("&lt;em&gt;", verdict.html());
            assertLacks("<em>", verdict.html());
        }
    }

    @Test
    void changingAnInputDoesNotSpoilTheNextCheck() {
        Exercise<Integer> first =
                Exercise.of(List.of("items"), Stream.of(Arguments.of(ints("7 8"))), in -> in.array(0)[0]);
        assertWrong("changed its input in place", first.check(in -> in.array(0)[0]++));
        assertRight(first.check(in -> 7));
    }

    @Test
    void anUnfinishedAnswerIsWrongAndDoesNotBreakTheCheck() {
        assertWrong("null", Check.walk(board -> null));
        assertWrong("null", Check.construct((n, a, b, c, d) -> new String[n]));
        assertWrong("Row 0 of yours is null", Check.spiral(n -> new int[2 * n + 1][]));
        assertWrong("Yours stops after 0 numbers", Check.next(items -> new int[0]));
    }

    @Test
    void theFirstWrongCellIsTheOneThatWasDueFirst() {
        Comparison comparison = Comparison.of(rows("0 0 / 1 0"), rows("4 3 / 1 2"));
        assertEquals(
                "Counting up from the lowest number, the first wrong cell is row 1, column 1: 0 instead of 2.",
                comparison.difference());
        assertContains("10✗", comparison.yours().html().replaceAll("<[^>]*>", ""));
    }

    @ParameterizedTest
    @CsvSource({"1 5 3, index 1: 5 instead of 2", "1 2, where 3 should follow", "1 2 3 4, goes on to 4"})
    void theFirstWrongStepIsNamed(String yours, String difference) {
        assertContains(difference, Comparison.of(ints(yours), ints("1 2 3")).difference());
    }

    @Test
    void drawShowsAResultOrWhyThereIsNone() {
        assertEquals("1 2\n3 4", Check.draw(() -> rows("1 2 / 3 4")).text());
        assertContains(
                "Your code threw NumberFormatException",
                Check.draw(() -> ints("x")).text());
    }
}

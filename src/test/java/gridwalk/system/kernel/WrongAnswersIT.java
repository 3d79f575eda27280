package gridwalk.system.kernel;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import gridwalk.Lesson;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What a student sees for a typical mistake, in the real kernel. */
class WrongAnswersIT {
    private record Mistake(String advice, String cell) {}

    private static final List<Mistake> MISTAKES = List.of(
            new Mistake("% keeps the sign", """
                    int myWrap(int position, int step, int n) { return (position + step) % n; }
                    Check.wrap((position, step, n) -> myWrap(position, step, n))"""),
            new Mistake("rows and columns are swapped", """
                    Check.construct((n, a, b, c, d) -> new SquareConstruction().construct(n, b, a, d, c))"""),
            new Mistake("run down the columns", """
                    int[][] myToSquare(int[] items) {
                        int[][] square = new int[3][3];
                        for (int i = 0; i < 9; i++) square[i % 3][i / 3] = items[i];
                        return square;
                    }
                    Check.toSquare(items -> myToSquare(items))"""),
            new Mistake("upside down", """
                    int[][] mySpiral(int n) {
                        int[][] board = TrappedKnight.initializeBoard(n);
                        Collections.reverse(Arrays.asList(board));
                        return board;
                    }
                    Check.spiral(n -> mySpiral(n))"""),
            new Mistake("overflowed the stack", """
                    int myRingEnd(int ring) { return myRingEnd(ring - 1) + 8 * ring; }
                    Check.ringEnd(ring -> myRingEnd(ring))"""),
            new Mistake("ArrayIndexOutOfBoundsException", """
                    int myPivot(int[] items) { return items[items.length]; }
                    Check.pivot(items -> myPivot(items))"""),
            new Mistake("did not come back, and was stopped", """
                    int[] myWalk(int[][] board) { while (true) {} }
                    Check.walk(board -> myWalk(board))"""));

    /** Lesson 08's checks try every allowed input, so what is left to show is that each of their rules can refuse. */
    @Test
    void theChecksOfBackingUpSayWhatIsWrong() {
        List<String> solved = Lesson.named("08-backing-up.ipynb").solvedCells();
        List<List<String>> slips = List.of(
                List.of("routes += myRoutes", "routes = myRoutes", "gave a wrong answer"),
                List.of("    board[row][column] = 0;\n    return", "    return", "Two squares hold"),
                List.of(
                        "if (finish(board, row + DOWN[j], column + RIGHT[j]",
                        "if (finish(board, row + DOWN[j] / 2, column + RIGHT[j] / 2",
                        "not a knight's jump"),
                List.of("finish(board, row, column, 1)", "board[row][column] = 1", "No square holds 2"),
                List.of("finish(board, row, column, 1)", "finish(board, 0, 0, 1)", "The start must hold 1"),
                List.of(
                        "film.frame(board, \"Rub",
                        "if (number > 1) film.frame(board, \"Rub",
                        "should come to 2, not 1"));
        List<String> cells = new ArrayList<>(solved.stream()
                .filter(cell -> cell.startsWith("// The check") || cell.startsWith("int[] DOWN"))
                .toList());
        int first = cells.size();
        for (List<String> slip : slips) {
            solved.stream()
                    .filter(cell -> cell.contains(slip.get(0)))
                    .forEach(cell -> cells.add(cell.replace(slip.get(0), slip.get(1))));
        }
        List<CellResult> result = Kernel.runInShared(cells);
        for (int index = 0; index < slips.size(); index++) {
            assertContains(slips.get(index).get(2), result.get(first + index).text());
        }
    }

    @TestFactory
    Stream<DynamicTest> eachIsNamedBriefly() {
        List<String> cells = MISTAKES.stream().map(Mistake::cell).toList();
        List<CellResult> result = Kernel.runInShared(cells);
        return IntStream.range(0, MISTAKES.size())
                .mapToObj(i -> dynamicTest(MISTAKES.get(i).advice(), () -> {
                    result.get(i).assertClean();
                    String text = result.get(i).text();
                    assertTrue(text.startsWith("✗ Not right yet"), text);
                    assertTrue(text.contains(MISTAKES.get(i).advice()), text);
                    assertTrue(text.lines().count() < 30, text);
                }));
    }
}

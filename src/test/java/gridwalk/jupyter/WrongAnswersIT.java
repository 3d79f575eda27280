package gridwalk.jupyter;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** What a student sees for a typical mistake, in the real kernel. */
class WrongAnswersIT {
    private record Mistake(String advice, String cell) {}

    private static final List<Mistake> MISTAKES = List.of(
            new Mistake("% keeps the sign", """
                    int myWrap(int position, int step, int n) { return (position + step) % n; }
                    Check.wrap((position, step, n) -> myWrap(position, step, n))"""),
            new Mistake("rows and columns are swapped", """
                    Check.construct((n, a, b, c, d) -> new SquareConstruction().construct(n, b, a, d, c))"""),
            new Mistake("column by column", """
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

    @TestFactory
    Stream<DynamicTest> eachIsNamedBriefly(@TempDir Path scratch) throws Exception {
        List<String> cells = MISTAKES.stream().map(Mistake::cell).toList();
        Notebook result = Kernel.runOptimised(Notebook.afterSetUp(cells), scratch);
        return IntStream.range(0, MISTAKES.size())
                .mapToObj(i -> dynamicTest(MISTAKES.get(i).advice(), () -> {
                    result.cell(i + 1).assertClean();
                    String text = result.cell(i + 1).text();
                    assertTrue(text.startsWith("✗ Not right yet"), text);
                    assertTrue(text.contains(MISTAKES.get(i).advice()), text);
                    assertTrue(text.lines().count() < 30, text);
                }));
    }
}

package gridwalk.system.kernel;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What a student sees when a cell throws. */
class ErrorsIT {
    private static List<CellResult> result;

    @BeforeAll
    static void runCells() {
        String misspelt = """
                int myWrap(int position, int step, int n) { return (postion + step) % n; }
                Check.wrap((position, step, n) -> myWrap(position, step, n))""";
        String endless = """
                new Picture() {
                    public String html() { return html(); }
                    public String text() { return ""; }
                }""";
        result = Kernel.runInShared(List.of(
                "TrappedKnight.initializeBoard(-1)",
                "int at(int[] a, int i) {\n  int j = i + 1;\n  return a[j];\n}\nat(new int[2], 1)",
                "int deeper(int n) { return deeper(n + 1); }\ndeeper(0)",
                "for (int i = 0; i < 1; i++) {\n  Magic.constant(i);\n}",
                "new XYChart(5000, 10)",
                misspelt,
                "System.out.print(1);",
                endless,
                "Magic.constant(3)"));
    }

    @Test
    void anErrorIsItsMessageAndTheStudentsOwnLines() {
        assertEquals(
                List.of("java.lang.IllegalArgumentException: n = -1, but n must be from 0 to 2,000"),
                result.get(0).traceback());
        assertEquals(
                List.of(
                        "java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2",
                        "in line 3 of the method at"),
                result.get(1).traceback());
        assertEquals(
                List.of("java.lang.StackOverflowError: null", "in line 1 of the method deeper"),
                result.get(2).traceback());
        assertEquals("in line 2 of the statement", result.get(3).traceback().get(1));
        assertEquals(1, result.get(4).traceback().size(), "an error while drawing, on the kernel's own thread");
    }

    @Test
    void aCheckNamesAMisspeltVariable() {
        assertContains("variable postion", result.get(5).problems());
        assertEquals("1", result.get(6).text());
    }

    @Test
    void theKernelOutlivesAnErrorWhileDrawing() {
        assertContains("could not be drawn: it holds itself", result.get(7).problems());
        assertEquals("15", result.get(8).text());
    }
}

package gridwalk.cell;

import static gridwalk.Fixtures.assertContains;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.trace.Trace;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a trace says of calls, and of a cell's own statements. */
class TracedCallsTest extends CellsTestBase {
    private Trace<?> shown;

    @Override
    public void show(Object value) {
        shown = value instanceof Trace<?> trace ? trace : null;
        super.show(value);
    }

    private String steps() {
        return IntStream.range(0, shown.length())
                .mapToObj(index -> shown.step(index).toString())
                .collect(joining("\n"));
    }

    @Test
    void callsAreDataInTheOrderTheyBegan() {
        run("""
                int fact(int n) { return n == 0 ? 1 : n * fact(n - 1); }
                int[] bump(int[] items, int times) { items[0]++; return times == 0 ? items.clone() : bump(items, times - 1); }
                void fail(String why) throws IOException { throw new IOException(why); }""");
        gives("""
                4 calls.
                fact(3) → 6
                  fact(2) → 2
                    fact(1) → 1
                      fact(0) → 1""", "Show.picture(Trace.of(() -> fact(3)).calls()).text()");
        gives("bump 1 [[6], 0] [7] [[5], 1]", """
                var calls = Trace.of(() -> bump(new int[] {5}, 1)).calls();
                var inner = calls.get(1);
                inner.method() + " " + inner.depth() + " " + Arrays.deepToString(inner.arguments().toArray()) + " "
                        + Arrays.toString((int[]) inner.result()) + " " + Arrays.deepToString(calls.get(0).arguments().toArray())""");
        gives(
                "[lambda(2) → 9]",
                "Trace.of(() -> { int seven = 7; return Stream.of(2).map(n -> n + seven).toList(); }).calls()");
        gives("A trace of 2 steps. It threw IOException: disk.", "Trace.of(() -> fail(\"disk\"))");
        says("there is no result: fail(\" a\\t\") threw", "Trace.of(() -> fail(\" a\\t\")).calls().get(0).result()");
        gives("true", "Trace.count(() -> fact(9)) == Trace.of(() -> fact(9)).length()");
        gives("1", "java.util.function.Supplier<Integer> kept = () -> 1;\nTrace.of(kept).result()");
    }

    @Test
    void aTracedCellRunsAsAnyOtherAndHasAStepForEachStatement() {
        String cell = """
                %%trace
                int[] a = {1, 2};
                var b = a;
                int twice(int n) { return 2 * n; }
                for (int i = 0; i < 1; i++) {
                    b[i] = twice(a[1]);
                }
                a[0]""";
        run("same", cell);
        run("same", cell);
        assertEquals("""
                the cell, line 2: int[] a = {1, 2};  {}
                the cell, line 3: var b = a;  {a=[1, 2]}
                the cell, line 5: for (int i = 0; i < 1; i++) {  {a=[1, 2], b=[1, 2]}
                the cell, line 6: b[i] = twice(a[1]);  {i=0, a=[1, 2], b=[1, 2]}
                twice, line 4: int twice(int n) { return 2 * n; }  {n=2, a=[1, 2], b=[1, 2]}
                the cell, line 5: for (int i = 0; i < 1; i++) {  {i=0, a=[4, 2], b=[4, 2]}
                the cell, line 8: a[0]  {a=[4, 2], b=[4, 2]}""", steps());
        gives("8", "twice(b[0])");
        assertContains("It threw ArrayIndexOutOfBoundsException", run("%%trace\nint n = 2;\na[n] = 0;"));
        assertContains("It threw IOException", run("%%trace\nif (n > 0) throw new IOException();"));
        says("Line 3", "%%trace\nint m = 1;\nm = \"one\";");
    }
}

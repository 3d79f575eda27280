package gridwalk.system.kernel;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import gridwalk.Lesson;
import gridwalk.Notebooks;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Traces, and the verdicts that open them, in one real kernel. Each case is a cell, run in order. */
class TraceIT {
    private record Case(String name, String cell, Consumer<CellResult> check) {}

    private final List<Case> cases = new ArrayList<>();

    @TestFactory
    Stream<DynamicTest> inARealKernel(@TempDir Path scratch) throws Exception {
        steps();
        values();
        unchangedResults();
        limits();
        verdicts();

        List<CellResult> result;
        try (Kernel kernel = Kernel.besideLib(scratch, Kernel.QUICK)) {
            kernel.run(Notebooks.SET_UP).assertClean();
            result = kernel.runAll(cases.stream().map(Case::cell).toList());
        }
        return IntStream.range(0, cases.size())
                .mapToObj(index -> dynamicTest(cases.get(index).name(), () -> {
                    result.get(index).assertClean();
                    cases.get(index).check().accept(result.get(index));
                }));
    }

    private void gives(String name, String cell, String text) {
        cases.add(new Case(name, cell, result -> assertEquals(text, result.text())));
    }

    private void says(String name, String cell, String... parts) {
        cases.add(new Case(name, cell, result -> List.of(parts).forEach(part -> assertContains(part, result.text()))));
    }

    private void steps() {
        gives("a helper that lists the steps", """
                String list(Trace<?> trace) {
                    return IntStream.range(0, trace.length()).mapToObj(i -> trace.step(i).toString()).collect(Collectors.joining("\\n"));
                }
                String at(Trace<?> trace, int back) { return Show.picture(List.of("", trace.step(trace.length() - back).variables())).text(); }""", "");
        gives("a step for each line, numbered in its cell", """
                // The sum of 1 to n.

                int sum(int n) {
                    int total = 0;
                    for (int i = 1; i <= n; i++) {
                        total += i;
                    }
                    return total;
                }
                list(Trace.of(() -> sum(2)))""", """
                lambda, line 10: list(Trace.of(() -> sum(2)))  {}
                sum, line 4: int total = 0;  {n=2}
                sum, line 5: for (int i = 1; i <= n; i++) {  {n=2, total=0}
                sum, line 6: total += i;  {n=2, total=0, i=1}
                sum, line 5: for (int i = 1; i <= n; i++) {  {n=2, total=1, i=1}
                sum, line 6: total += i;  {n=2, total=1, i=2}
                sum, line 5: for (int i = 1; i <= n; i++) {  {n=2, total=3, i=2}
                sum, line 8: return total;  {n=2, total=3}""");
        gives(
                "a method of an earlier cell, and any step in any order",
                """
                var again = Trace.of(() -> sum(3));
                again.result() + " " + again.step(7).variables() + again.step(1).source() + again.step(1).method()""",
                "6 {n=3, total=3, i=3}    int total = 0;sum");
        gives("each round of a loop on one line", """
                int twice(int n) {
                    for (int i = 0; i < 4; i++) n *= 2;
                    return n;
                }
                Trace.of(() -> twice(1)).length()""", "7");
        gives("recursion", """
                int factorial(int n) { return n == 0 ? 1 : n * factorial(n - 1); }
                var deep = Trace.of(() -> factorial(3));
                IntStream.range(1, deep.length()).mapToObj(i -> deep.step(i).variables().get("n")).toList()""", "[3, 2, 1, 0]");
        says(
                "a lambda that the library calls, and the notebook's variables",
                """
                int calls = 0;
                List<Integer> sorted = new ArrayList<>(List.of(2, 1));
                list(Trace.of(() -> sorted.sort((a, b) -> {
                    calls++;
                    return a - b;
                })))""",
                "line 5: return a - b;  {a=1, b=2, sorted=[2, 1], calls=1}");
        says(
                "a class of one's own",
                """
                class Node {
                    long value; Node next;
                    Node(long value, Node next) {
                        this.value = value;
                        this.next = next;
                    }
                }
                list(Trace.of(() -> new Node(1, new Node(2, null))))""",
                "new Node, line 5: this.next = next;  {this={value=1, next=null}, value=1, next={value=2, next=null}}");
    }

    private void values() {
        gives(
                "every kind of value",
                """
                record Pair(int a, String b) {}
                at(Trace.of(() -> {
                    double d = 0.5; char c = 'x'; boolean yes = true; long big = Long.MIN_VALUE; byte small = -1; String none = null;
                    var pair = new Pair(1, "b"); var set = new TreeSet<>(Set.of(2, 1)); var map = new HashMap<String, int[]>();
                    var text = new StringBuilder("a"); double[] halves = new double[1]; var random = new Random();
                    map.put("k", new int[1]); text.append(7); halves[0] = 1.5; set.remove(1);
                    map.get("k")[0]--;
                    return 0;
                }), 1)""",
                "[, {d=0.5, c=x, yes=true, big=-9223372036854775808, small=-1, none=null, pair=Pair[a=1, b=b],"
                        + " set=[2], map={k=[-1]}, text=a7, halves=[1.5], random=(Random)}]");
        gives(
                "a step keeps the values of its own moment, whoever changes them",
                """
                var filling = Trace.of(() -> {
                    int[][] board = new int[2][2];
                    board[0][1] = 5;
                    Arrays.fill(board[1], 7);
                    Collections.reverse(Arrays.asList(board));
                    System.arraycopy(board[0], 0, board[1], 0, 1);
                    return board;
                });
                IntStream.range(1, 6).mapToObj(i -> Arrays.deepToString((int[][]) filling.step(i).variables().get("board"))).collect(Collectors.joining(" "))""",
                "[[0, 0], [0, 0]] [[0, 5], [0, 0]] [[0, 5], [7, 7]] [[7, 7], [0, 5]] [[7, 7], [7, 5]]");
        says("lists that hold each other", """
                Trace.of(() -> {
                    List<Object> a = new ArrayList<>(), b = new LinkedList<>(List.of(a));
                    a.add(b);
                    return 1;
                })""", "A trace of 3 steps. It ran to its end.");
    }

    private void unchangedResults() {
        gives("a cell's own toString, equals and hashCode are never called", """
                int nosy = 0;
                record Spy(int n) {
                    public String toString() { return "" + nosy++; }
                    public boolean equals(Object o) { return nosy++ > 0; }
                    public int hashCode() { return nosy++; }
                }
                Show.picture(Trace.of(() -> { Spy spy = new Spy(1); var spies = List.of(spy, new Spy(2));
                    spy = new Spy(3);
                    return spies.size(); })).html().isEmpty() + " " + nosy""", "false 0");
        gives("the less usual statements", """
                sealed interface Form { record Dot() implements Form {} record Box(int side) implements Form {} enum Flat implements Form { LINE } }
                class Base { final int size; Base(int size) { this.size = size; } static int made; }
                class Derived extends Base {
                    Derived(boolean big) {
                        super(big ? 9
                            : 1);
                        made++;
                    }
                }
                String unusual(Form form) {
                    var out = new StringBuilder(
                        new String(form == null ? "n" : "f"));
                    try (var reader = new java.io.StringReader("")) {
                        synchronized (out) {
                            out.append(switch (form) {
                                case Form.Box(int side) when side > 1 -> side;
                                case Form.Flat flat -> { long[] wide = {1}; wide[0] <<= 40; yield wide[0]; }
                                default -> throw new IllegalStateException("dot");
                            });
                        }
                    } catch (IllegalStateException e) {
                        out.append(e.getMessage());
                    } finally {
                        outer: do { for (int k : new int[] {1, 2}) { if (k == 2) break outer; out.append(new Derived(k > 0).size); } } while (true);
                    }
                    return out + "" + new Object() { int one() { return 1; } }.one();
                }
                Stream.<Form>of(new Form.Box(2), Form.Flat.LINE, new Form.Dot())
                    .map(form -> Trace.of(() -> unusual(form))).map(trace -> trace.result() + " " + (trace.length() > 12)).toList()""", "[f291 true, f109951162777691 true, fdot91 true]");
        says(
                "an exception is part of the trace",
                """
                int third(int[] items) {
                    return items[2];
                }
                Trace.of(() -> third(new int[2]))""",
                "It threw ArrayIndexOutOfBoundsException",
                "It asked for items[2], but items has indexes 0 to 1.");
        says(
                "so is an endless recursion",
                "int down(int n) { return down(n - 1); }\nTrace.of(() -> down(0))",
                "StackOverflowError",
                "20,000 calls");
    }

    private void limits() throws Exception {
        Lesson.named("03-trapped-knight.ipynb").tasks().stream()
                .map(Lesson.Task::solved)
                .filter(cell -> cell.contains("mySpiral") || cell.contains("myWalk"))
                .forEach(cell -> says("the lesson's solution", cell, "✓ Right"));
        cases.add(new Case("the whole walk takes under a megabyte", "Trace.of(() -> myWalk(mySpiral(100)))", result -> {
            assertLacks("drops", result.text());
            assertContains("It ran to its end.", result.text());
            int bytes = result.html().getBytes(UTF_8).length;
            assertTrue(bytes < 1_000_000, bytes + " bytes");
        }));
        gives(
                "a long run keeps its beginning and its end",
                """
                var longRun = Trace.of(() -> sum(400_000));
                String refusal = "";
                try { longRun.step(500_000); } catch (IllegalArgumentException e) { refusal = e.getMessage(); }
                longRun.step(499_999).variables().get("i") + " " + longRun.step(longRun.length() - 2).variables().get("i") + " " + refusal""",
                "249999 400000 index = 500000, but index must be a step that was kept."
                        + " It keeps the first 500,000 steps and the last 40,004, and drops the 260,000 between.");
    }

    private void verdicts() throws Exception {
        String walk = Lesson.named("03-trapped-knight.ipynb").tasks().get(3).solved();
        says(
                "a sequence that ends too soon",
                walk.replace("bestColumn = -1;", "bestColumn = -1, best = 1000;")
                        .replace(
                                "(bestRow < 0 || board[r][c] < board[bestRow][bestColumn])) {",
                                "board[r][c] < best) { best = board[r][c];"),
                "Line 5, in myWalk, is where the loop ended.",
                "best = 1000",
                "while (row >= 0) {");
        says(
                "a wrong item of a list",
                walk.replace("sequence.add(board[row][column]);", "sequence.add(board[column][row]);"),
                "Line 7, in myWalk, wrote the first wrong value",
                "at index 1.");
        says(
                "a wrong cell of a board",
                """
                int[][] myToSquare(int[] items) {
                    int[][] square = new int[3][3];
                    for (int i = 8; i >= 0; i--)
                        square[i % 3][i / 3] = items[i];
                    return square;
                }
                Check.toSquare(items -> myToSquare(items))""",
                "Line 4, in myToSquare, wrote the first wrong value: 8 at row 1, column 2.",
                "with i = 7");
        says("a cell that was never written", """
                int[][] myToSquare(int[] items) {
                    int[][] square = new int[3][3];
                    for (int i = 0; i < 8; i++) square[i / 3][i % 3] = items[i];
                    return square;
                }
                Check.toSquare(items -> myToSquare(items))""", "No line wrote to row 2, column 2");
        says(
                "an index outside a row",
                """
                int[] myTargets(int[][] board, int row, int column) {
                    int right = column + 3;
                    return new int[] {board[row][right]};
                }
                Check.targets((board, row, column) -> myTargets(board, row, column))""",
                "It asked for board[0][3], but board[0] has indexes 0 to 0.",
                "return new int[] {board[row][right]};",
                "right = 3");
        says(
                "an endless loop",
                """
                int myGcd(int a, int b) {
                    int rounds = 0;
                    while (b != 0) {
                        for (int i = 0; i < 3; i++) sum(i);
                        rounds++;
                    }
                    return a;
                }
                Check.gcd((a, b) -> myGcd(a, b))""",
                "The loop that starts on line 3, in myGcd, was still going round.",
                "a = 0 and b = 1 did not change.",
                "rounds");
        says(
                "what an unfinished method printed, and the helper that is unfinished",
                """
                int side(int ring) { return Check.todo(); }
                int myRingEnd(int ring) { System.out.println("ring " + ring); return side(ring) * side(ring); }
                Check.ringEnd(ring -> myRingEnd(ring))""",
                "○ Not attempted. myRingEnd calls side, which is not written yet.",
                "ring 0");
    }
}

package gridwalk.cell;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

/** An edit takes effect everywhere, and costs no value that it need not. */
class EditingTest extends CellsTestBase {
    private static final String RIGHT = "int myWrap(int p, int s, int n) { return Math.floorMod(p + s, n); }";
    private static final String CHECK = "Check.wrap((p, s, n) -> myWrap(p, s, n)).toString().contains(\"Right\")";

    @Test
    void storedCodeCallsTheNewMethod() {
        run("f", "int f() { return 1; }");
        run("""
                java.util.function.IntSupplier lambda = () -> f();
                var anonymous = new Object() { int get() { return f(); } };
                List<java.util.function.IntSupplier> all = new ArrayList<>();
                all.add(() -> f());""");
        String each = "\"\" + lambda.getAsInt() + anonymous.get() + all.get(0).getAsInt()";
        gives("111", each);
        run("f", "int f() { return 2; }");
        gives("222", each);
        run("f", "int f() { return IntStream.of(1).map(n -> n + 2).sum(); }");
        gives("333", each);
        run("f", "int f() { return new Object() { int n = 4; }.n; }");
        gives("444", each);
        run("f", "long f() { return 5; }");
        says(
                "This code uses an earlier f, which has since been changed or removed. Run cell [2] again.",
                "all.get(0).getAsInt()");
        run("f", "int f() { return 1; }");
        gives("111", each);
    }

    @Test
    void aStoredLambdaReadsTheNewVariable() {
        run("k", "int k = 1;");
        run("Callable<Integer> read = () -> k;");
        run("k", "int k = IntStream.of(2).map(n -> n).sum();");
        gives("2", "read.call()");
        run("k", "String k = \"\";");
        says("uses an earlier k", "read.call()");
    }

    @Test
    void aLambdaThatWasCopiedIsAValue() {
        run("Callable<Integer> one = () -> 1;\nvar copy = one;");
        gives("21", "Callable<Integer> one = () -> 2;\n\"\" + one.call() + copy.call()");
    }

    @Test
    void anObjectOfAChangedClassNeverRunsOldCode() {
        String type =
                "class ByLength implements Comparator<String> { %s public int compare(String a, String b) { return %d; } }";
        run("type", type.formatted("", 1));
        run("Comparator<String> order = new ByLength();");
        run("type", type.formatted("", 2));
        gives("2", "order.compare(\"\", \"\")");
        assertEquals(
                "order holds an object of a class that has since changed. Run cell [2] again.",
                run("type", type.formatted("int calls;", 3)));
        says(
                "This object is of an earlier ByLength, which has since been changed or removed. Run cell [2] again.",
                "order.compare(\"\", \"\")");
    }

    @Test
    void staticsAndObjectsSurviveEdits() {
        String node =
                "class Node { static int made = 0; Node next; Runnable idle = () -> {}; Node() { made += step(); } int id() { return %s; } }";
        run("step", "int step() { return 1; }");
        run("node", node.formatted("1"));
        run("Node head = new Node();\nGrid g = Magic.square(3);\nList<Node> all = List.of(head);");
        String state =
                "Node.made + \" \" + head.id() + \" \" + (all.get(0) == head) + \" \" + g.equals(Magic.square(3))";
        assertEquals("", run("step", "int step() { return IntStream.of(2).map(n -> n).sum(); }"));
        assertEquals("", run("node", node.formatted("2")));
        gives("", "import java.time.*;\nimport java.text.*;");
        gives("1 2 true true", state);
        for (String slip : List.of("3 }", "3; ;; int x = 1", "\"three\"")) {
            error("node", node.formatted(slip));
        }
        assertContains("Java finds no thre here", run("node", node.formatted("thre")));
        error("step", "int step() { return 1 }");
        run("step", "int step() { return 1; }");
        assertEquals("", run("node", node.formatted("3")));
        gives("1 3 true true", state);
    }

    @Test
    void aChangedInitializerRunsAgain() {
        String type =
                "class Config { static int size = %d; static int[] table = fill(); static int[] fill() { return new int[%d]; } }";
        String state = "Config.size + \" \" + Config.table.length";
        assertEquals("1 1", run("type", type.formatted(1, 1) + state));
        assertEquals("2 1", run("type", type.formatted(2, 1) + state));
        assertEquals("2 3", run("type", type.formatted(2, 3) + state));
        run("first", "int first() { return 1 / 0; }");
        says("ArithmeticException", "class Early { static int n = first(); }\nEarly.n");
        run("first", "int first() { return 1; }");
        gives("1", "Early.n");
    }

    @Test
    void aValueThatCannotBeKeptIsNamed() {
        run("spot", "record Spot(int x) {}\nSpot own = new Spot(1);");
        run("List<Spot> spots = List.of(own);");
        assertEquals(
                "spots has lost its value, because a class in its type has changed. Run cell [2] again.",
                run("spot", "record Spot(int x, int y) {}\nSpot own = new Spot(1, 2);"));
        gives("", "record Spot(int x) {}\nown = new Spot(3);");
    }

    @Test
    void aSlipLeavesTheVariablesAlone() {
        run("cell", "int a = 1;\nint b = 2;\nint c = 3;");
        error("cell", "int a = 1\nint b = 2;\nint c = 3;");
        gives("6", "a + b + c");
        run("maker", "int make() { return 4; }");
        run("int made = make();");
        run("maker", "");
        gives("4", "import java.time.*;\nmade");
        error("cell", "int a = 1 / 0;");
        gives("0", "a");
        says("b is gone", "b");
    }

    @Test
    void onlyTheCodeOnThePageIsJudged() {
        run("answer", RIGHT);
        gives("true", CHECK);
        assertContains(
                "myWrap is gone: its cell was deleted, or was run again and did not declare it this time. Did you mean mywrap?",
                error("answer", "int mywrap(int p, int s, int n) { return 0; }\n" + CHECK));
        for (String broken : List.of(RIGHT.replace(";", ""), RIGHT.replace("}", ""))) {
            run("answer", RIGHT);
            error("answer", broken);
            says("myWrap is gone", CHECK);
        }
        run("answer", RIGHT);
        run("copy", RIGHT);
        evaluator.forget(List.of("copy"));
        gives("true", CHECK);
        evaluator.forget(List.of("answer"));
        says("myWrap is gone", CHECK);
    }

    @Test
    void aDeclarationBelongsToTheCellThatMadeItLast() {
        run("overload", "String kind(int n) { return \"old\"; }");
        assertEquals("new", run("overload", "String kind(long n) { return \"new\"; }\nkind(1)"));
        run("first", "int moved() { return 1; }");
        run("second", "int moved() { return 2; }");
        run("first", "int stays = 3;");
        run(null, "int noId() { return 4; }");
        run("stays = 5;");
        error("first", "Magic.constant(-1);\nint stays = 3; // never reached");
        gives("2 4 5", "moved() + \" \" + noId() + \" \" + stays");
    }
}

package gridwalk.system.kernel;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import gridwalk.Notebooks;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The stock kernel's traps are explained or gone. One kernel runs all the cells, in the order written. */
class TrapsIT {
    private static final String LOST =
            " has lost its value, because something that its declaration uses was compiled again or is gone. ";

    private final List<DynamicTest> tests = new ArrayList<>();

    @TempDir
    private Path scratch;

    private Kernel kernel;

    @BeforeEach
    void start() throws IOException {
        kernel = Kernel.besideLib(scratch, Kernel.QUICK);
    }

    @AfterEach
    void stop() throws IOException {
        kernel.close();
    }

    @TestFactory
    List<DynamicTest> traps() throws Exception {
        kernel.run(Notebooks.SET_UP);
        valuesAreKeptOrTheirLossIsNamed();
        onlyTheCodeOnThePageIsJudged();
        aPercentSignInJavaIsJava();
        aMisspeltNameGetsTheNearest();
        whatIsLeftOpenIsFound();
        theOtherUsualErrorsAreExplained();
        return tests;
    }

    private void valuesAreKeptOrTheirLossIsNamed() {
        kernel.run("Grid g = Magic.square(3);\nList<Grid> all = List.of(g);");
        shows("import java.time.*;\nimport java.text.*;", "");
        shows("g.equals(Magic.square(3)) && all.get(0) == g", "true");
        kernel.run("spot", "record Spot(int x) {}\nSpot own = new Spot(1);");
        kernel.run("List<Spot> spots = List.of(own);");
        shows(Notebooks.SET_UP, "Gridwalk is ready.");
        shows("g.equals(Magic.square(3)) + \" \" + spots", "true [Spot[x=1]]");
        shows(
                kernel.run("spot", "record Spot(int x, int y) {}\nSpot own = new Spot(1, 2);"),
                "spots" + LOST + "Run cell [6] again.");
        kernel.run("record Mark(int x) {}\nMark mark = new Mark(1);");
        shows("record Mark(int x) { static int y; }", "mark" + LOST + "Run cell [10] again.");
        kernel.run("mark = new Mark(2);");
        shows("record Mark(int x) {}\nmark = new Mark(3);", "");
    }

    private void onlyTheCodeOnThePageIsJudged() {
        String right = "int myWrap(int p, int s, int n) { return Math.floorMod(p + s, n); }";
        String check = "Check.wrap((p, s, n) -> myWrap(p, s, n)).toString().contains(\"Right\")";
        kernel.run("answer", right);
        shows(check, "true");
        kernel.run("answer", "int mywrap(int p, int s, int n) { return 0; }");
        says(
                check,
                "myWrap is gone: its cell was changed and run again, and did not declare it this time. Did you mean mywrap?");
        for (String broken : List.of(right.replace(";", ""), right.replace("}", ""), "// " + right)) {
            kernel.run("answer", right);
            kernel.run("answer", broken);
            says(check, "myWrap is gone");
        }
        kernel.run("overload", "String kind(int n) { return \"old\"; }");
        kernel.run("overload", "String kind(long n) { return \"new\"; }");
        shows("kind(1)", "new");
        kernel.run("first", "int moved() { return 1; }");
        kernel.run("second", "int moved() { return 2; }");
        kernel.run("first", "int stays = 3;");
        kernel.run("int noId() { return 4; }");
        kernel.run("stays = 5;");
        kernel.run("first", "Magic.constant(-1);\nint stays = 3; // never reached");
        shows("moved() + \" \" + noId() + \" \" + stays", "2 4 5");
    }

    private void aPercentSignInJavaIsJava() {
        shows(
                "int n = 5, load = 4;\nint r = 17\n  %n;\nint s = (r + 5)\n%load;\nint t = 9\n% n;\n\"\" + r + s + t",
                "234");
        shows("\"\"\"\n%d %d\nx = %d\"\"\".formatted(1, 2, 3)", "1 2\nx = 3");
        shows("char quote = '\"'; /*\n%no magic */ String.format(\"x = %d\", 1) // y = %d", "x = 1");
        shows(
                "// a comment\n%jars ../lib/gridwalk*.jar\nList<String> jars = %jars ../lib/gridwalk.jar\njars.size()",
                "1");
        shows("""
                getKernelInstance().getMagics().registerCellMagic("echo", (arguments, body) -> {
                    System.out.print(body);
                    return null;
                });""", "");
        shows("%%echo\n%d", "%d");
        says("%laod x.jsh", "Undefined line magic 'laod'");
    }

    private void aMisspeltNameGetsTheNearest() {
        says("int total = 0;\ntotl + 1", "Line 2: Java finds no totl here. Did you mean total?");
        says("for (int index = 0; index < 1; index++) total += indx;", "Did you mean index?");
        says("Magic.sqare(3)", "Did you mean square?");
        says("Gird h = null;", "Did you mean Grid?");
        says("system.out.println(1);", "Did you mean System?");
        says("\"a\".length", "Did you mean length( )?");
        says("new int[1].length()", "Did you mean length without the ( )?");
        says("zebra + 1", "Java finds no zebra here. Is it spelt");
        says(
                "\nint slip(int position) {\n  return postion;\n}\nCheck.wrap((p, s, m) -> slip(p))",
                "Line 3: Java finds no postion here. Did you mean position?");
    }

    private void whatIsLeftOpenIsFound() {
        says("total = 1;\nvoid a() {\n  total++; // }\n", "The { in line 2 is never closed");
        says("void a() {\n  if (total > 0) {\n    total++;\n}", "A } is missing. Is it the one for the { in line 2?");
        says("void a() {\n  if (total > 0 {\n  }\n}", "The ( in line 2 is still open at the } in line 4.");
        says("void a() {\n}\n}", "The } in line 3 has nothing to close.");
        says("\n/* total", "The /* in line 2 is never closed");
        says("total +", "The code stops in the middle of a statement.");
    }

    private void theOtherUsualErrorsAreExplained() {
        says("int a(int x) {\n  if (x > 1) return 1;\n}", "Line 3: Java sees a way to reach this } without a return.");
        says("void a() {\n  int x = 1\n  int y;\n}", "Line 2: Is a ; missing here?");
        says("int x = 1\nint y = 2;", "Line 1: Is a ; missing here?");
        says("int q = \"a\";", "This gives a value of type String, where the type int is needed.");
        says("int q = 1.5;", "This gives a value of type double, where the type int is needed.");
        says("if (total = 1) {}", "Did you mean ==");
        says("if (total % 2 = 0) {}", "Did you mean ==");
        says("int a() { return; }", "Should a value follow this return?");
        String slider = "Live.show(Live.slider(\"k\", 1, 5, 1), k -> ";
        says(slider + "{ System.out.println(k); })", "Does the lambda give back a value?");
        says(slider + "System.out.println(k))", "Does the lambda give back a value?");
        CellResult late = kernel.run("String late() { return kind(1, 2); }\nlate()");
        tests.add(dynamicTest(
                "a wrong call inside a method", () -> assertContains("the right number of arguments", late.text())));
        says("Magic.constant()", "the right number of arguments");
        says("void a() { int x; x++; }", "before this variable has a value");
        says("void a() { int x; int x; }", "already declared");
        says("void a() { if (true); {} else {} }", "This else has no if.");
        says("void a() { total == 1; }", "nothing is done with it");
        says("void a() { return; total++; }", "This can never run.");
        says("String q = \"abc;", "no closing");
        says("String q = 'abc';", "Single quotes hold one character.");
        says("total.size()", "no dot can follow it");
        says("total[0]", "Only an array takes [ ].");
        says("1 < total < 3", "cannot join these two types");
        says("for (int i = 0; i < 1; i++) { Runnable run = () -> kind(i); }", "a local variable that changes");
        says("String.length()", "This belongs to an object");
        says("import java.sql.*;\nDate today = null;", "Line 2: Do two imports both offer Date?");
    }

    private void shows(String source, String text) {
        shows(kernel.run(source), text);
    }

    private void shows(CellResult cell, String text) {
        tests.add(dynamicTest("shows " + text, () -> {
            cell.assertClean();
            assertEquals(text, cell.text(), cell.source());
        }));
    }

    private void says(String source, String sentence) {
        CellResult cell = kernel.run(source);
        tests.add(dynamicTest(source, () -> assertContains(sentence, String.join(" ", cell.traceback()))));
    }
}

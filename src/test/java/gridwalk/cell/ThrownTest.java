package gridwalk.cell;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** What a student sees when a cell throws, and that none of it names the machinery. */
class ThrownTest extends CellsTestBase {
    @Test
    void anErrorIsItsMessageAndTheStudentsOwnLines() {
        run("int first() { return 0; }\nint at(int[] a, int i) {\n  int j = i + 1;\n  return a[j];\n}");
        assertEquals("""
                java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2
                    at line 4 of cell [1], in at:  return a[j];
                    at line 3:  at(new int[2], i);""", error("\nfor (int i = 0; i < 2; i++) {\n  at(new int[2], i);\n}"));
        assertEquals("""
                java.lang.StackOverflowError
                    at line 1, in deeper:  int deeper(int n) { return deeper(n + 1); }
                Too many calls were in progress. Does the recursion end, and soon enough?""", error("int deeper(int n) { return deeper(n + 1); }\ndeeper(0)"));
        says("n = -1, but n must be from 0 to 2,000\n    at line 1:", "TrappedKnight.initializeBoard(-1)");
        says(
                "Oops: mine\nCaused by java.io.IOException\n    at line 1, in new Oops:",
                "class Oops extends Exception { Oops() { super(\"mine\", new IOException()); } }\nthrow new Oops();");
        says("AssertionError: on", "void positive(int n) { assert n > 0 : \"on\"; }\npositive(0);");
    }

    @Test
    void nothingNamesAWrapper() {
        run("class Box { int n; }\nBox[] boxes = new Box[1];");
        says("Cannot read field \"n\" because \"boxes[0]\" is null", "boxes[0].n");
        says("\"named\" is null", "void f() { int[] named = null; named[0] = 1; }\nf();");
        says("class Box cannot be cast to class java.lang.String\n", "(String) (Object) new Box()");
        gives("Box Box", "Box.class.getName() + \" \" + new Box().toString().replaceAll(\"@.*\", \"\")");
        gives("1", "System.out.printf(\"%d\", 1);");
        gives(
                "java.lang.Exception\n\tat show(line 1 of cell [7])\n\tat line 2 of cell [7]",
                "void show() { new Exception().printStackTrace(System.out); }\nshow();");
        says("Line 2: A return must be inside a method.", "int n = 1;\nif (n > 0) return 0;");
        says("already declared", "{ int n; int n; }");
    }

    @Test
    void aThreadThatIsStoppedLeavesNoStackTrace() {
        run("""
                var said = new ByteArrayOutputStream();
                var terminal = System.err;
                var begun = new CountDownLatch(2);
                void nap() { try { Thread.sleep(100_000); } catch (InterruptedException e) { throw new Error(e); } }
                var busy = List.of(
                        new Thread(() -> { begun.countDown(); while (true) {} }),
                        new Thread(() -> { begun.countDown(); nap(); }));
                System.setErr(new PrintStream(said));
                for (Thread each : busy) { each.setDaemon(true); each.start(); }
                begun.await();""");
        evaluator.interrupt();
        gives("In thread \"quitter\": Your code called System.exit(3), which ends it here.", """
                var quitter = new Thread(() -> System.exit(3), "quitter");
                try {
                    for (Thread each : busy) each.join();
                    quitter.start();
                    quitter.join();
                } finally {
                    System.setErr(terminal);
                }
                said""");
    }

    @Test
    void whatANotebookLacksIsExplained() {
        says("A notebook has no console", "System.console().readLine()");
        says("A notebook cannot open a window", "throw new java.awt.HeadlessException();");
    }
}

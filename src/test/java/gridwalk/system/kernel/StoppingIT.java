package gridwalk.system.kernel;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import gridwalk.Notebooks;
import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import gridwalk.system.KernelOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that a student types costs the kernel. */
class StoppingIT {

    /** The method {@code runaways} gives the other threads a while to leave the cells' code, and counts the rest. */
    private static final String HELPERS = """
            int kept = 42;
            void press() { System.out.println("press Interrupt"); }
            long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
            void stubborn() { try { stubborn(); } finally { stubborn(); } }
            long runaways() throws InterruptedException {
                for (int tries = 0; ; tries++) {
                    long others = gridwalk.runtime.Watch.threadsIn(Thread.currentThread().getThreadGroup().getParent())
                            .stream().filter(gridwalk.runtime.Watch::isInACell).count() - 1;
                    if (others == 0 || tries == 100) return others;
                    Thread.sleep(100);
                }
            }""";

    private static final List<String> ENDLESS = List.of(
            "while (true) {}",
            "fib(99);",
            "stubborn();",
            "for (int i = 0; i < 2e9; i++) for (int j = 0; j < 2_000_000_000; j++) {}",
            "while (true) try { fib(99); } catch (Exception e) {}",
            "do try { while (true) {} } catch (Throwable t) {} while (true);",
            "while (true) try { Thread.sleep(100_000); } catch (InterruptedException e) {}",
            "LongStream.range(0, Long.MAX_VALUE).parallel().filter(i -> i < 0).count();",
            "Thread other = new Thread(() -> fib(99)); other.start(); other.join();",
            "Check.draw(() -> fib(99));");

    private static final String NAMED_LOCAL = "void f() { int[] named = null; named[0] = 1; }\nf();";
    private static final String FILLING_CHECK = "Check.ringEnd(ring -> { while (true) list.add(ring); })";

    private record Case(String cell, Consumer<CellResult> check) {}

    private final List<Case> cases = new ArrayList<>(List.of(new Case(Notebooks.SET_UP, cell -> {
        cell.assertClean();
        assertEquals("Gridwalk is ready.", cell.text());
    })));

    private void gives(String cell, String text) {
        cases.add(new Case(cell, result -> {
            result.assertClean();
            assertEquals(text, result.text());
        }));
    }

    private void says(String cell, String words) {
        cases.add(new Case(cell, result -> assertContains(words, result.text() + result.problems())));
    }

    private void isInterrupted(String statements) {
        says("{ press(); " + statements + " }", "Evaluation interrupted.");
        gives("runaways() + \" \" + kept", "0 42");
    }

    @TestFactory
    Stream<DynamicTest> underTheLauncher(@TempDir Path scratch) throws Exception {
        gives(HELPERS, "");
        says(NAMED_LOCAL, "\"named\" is null");
        ENDLESS.forEach(this::isInterrupted);
        gives("IntStream.range(0, 100).parallel().map(i -> i + 1).sum()", "5050");
        addChecks();
        addFloods();
        addValuesThatCannotBeDrawn();
        addFullHeaps();
        return run(scratch, KernelOptions.OVERRULING, "-Xmx256m");
    }

    private void addChecks() {
        gives("""
                long stepsOf(long budget, Runnable code) throws InterruptedException {
                    var leash = new gridwalk.runtime.Leash(budget);
                    var threads = Executors.newSingleThreadExecutor();
                    leash.start(threads, () -> { try { code.run(); } catch (Error stop) {} });
                    threads.shutdown();
                    threads.awaitTermination(1, TimeUnit.MINUTES);
                    return leash.steps();
                }
                stepsOf(1_000_000, () -> fib(20))""", "21893"); // 21,891 calls of fib, and the two lambdas
        gives("stepsOf(1_000_000, () -> fib(99)) / 100_000", "10"); // It is stopped within 16,384 steps of its budget.
        says(
                "Check.ringEnd(ring -> { try { while (true) {} } catch (Throwable t) { return 25; } })",
                "did not come back");
        gives("int right(int ring) { return (2 * ring + 1) * (2 * ring + 1); }", "");
        says("Check.draw(() -> Check.ringEnd(ring -> right(ring)))", "✓ Right");
        says("Check.ringEnd(ring -> Check.ringEnd(inner -> right(inner)) == null ? 0 : right(ring))", "✓ Right");
        gives("runaways()", "0");
    }

    private void addFloods() {
        gives("System.out.print(1); display(2); System.out.println(3); 4", "12\n3\n4");
        cases.add(new Case("for (int i = 1; i <= 60_000; i++) System.out.println(i);", cell -> {
            assertTrue(cell.text().startsWith("Output cut: a cell shows only its first 10,000 lines."));
            assertContains("\n9999\n10000\nThe last lines were:\n59996\n", cell.text());
        }));
        says("System.out.print(\"a\".repeat(600_000));", "its first 500,000 characters.");
        cases.add(new Case(
                "for (int i = 0; i < 3000; i++) { System.out.println(\"out\"); System.err.println(\"err\"); }",
                cell -> assertEquals(
                        6000 * "out\n".length(),
                        cell.text().length() + 1 + cell.problems().length())));
        cases.add(new Case("for (int i = 0; i < 2000; i++) display(7);", cell -> {
            assertEquals(1000, cell.text().lines().filter("7"::equals).count());
            assertContains("its first 1,000 outputs", cell.text());
        }));
        gives("{ String id = display(0); for (int i = 1; i <= 100_000; i++) updateDisplay(id, i); }", "100000");
        isInterrupted("while (true) System.out.println(kept);");
    }

    private void addValuesThatCannotBeDrawn() {
        says("List<Object> a = new ArrayList<>(), b = new ArrayList<>(List.of(a)); a.add(b); \"made\"", "made");
        says("a", "it holds itself");
        says("new Object() { public String toString() { return \"\" + this; } }", "keeps calling itself");
        says("new Object() { public String toString() { throw new Error(\"mine\"); } }", "Error: mine");
        says("new Object() { public String toString() { press(); while (true) {} } }", "Evaluation interrupted.");
        says(
                "new Picture() { public String html() { return null; } public String text() { return \"\"; } }",
                "html() returned null");
    }

    private void addFullHeaps() {
        gives("var list = new LinkedList<Object>();", "");
        says(FILLING_CHECK, "ran out of memory, and was stopped");
        says(FILLING_CHECK, "list.clear();");
        gives("list.clear();", "");
        says("while (true) list.add(new long[1000]);", "ran out of memory, and was stopped");
        gives("list = null;\nfib(25) + \" \" + kept", "75025 42");
    }

    @TestFactory
    Stream<DynamicTest> onTheStockSpec(@TempDir Path scratch) throws Exception {
        gives(HELPERS, "");
        gives("System.getProperty(\"jdk.attach.allowAttachSelf\", \"stock\")", "stock");
        says(NAMED_LOCAL, "\"named\" is null");
        gives("Trace.of(() -> fib(2)).step(1).variables()", "{n=2}");
        isInterrupted("while (true) {}");
        return run(scratch, "JUPYTER_PREFER_ENV_PATH", "1");
    }

    @TestFactory
    Stream<DynamicTest> whereJavaRefusesAgents(@TempDir Path scratch) throws Exception {
        says("Check.ringEnd(ring -> (2 * ring + 1) * (2 * ring + 1))", "✓ Right");
        says("Check.ringEnd(ring -> { new Semaphore(0).acquireUninterruptibly(); return 0; })", "did not come back");
        gives(
                "int f() { return 1; }\nint f() { return 2; }\nf()",
                "Line 2 declares f again, after line 1. A notebook allows that, but javac would refuse it.\n2");
        says("Trace.of(() -> 1)", "start JupyterLab with ./run");
        return run(scratch, KernelOptions.OVERRULING, KernelOptions.QUICK + " -XX:-EnableDynamicAgentLoading");
    }

    private Stream<DynamicTest> run(Path scratch, String variable, String value) throws Exception {
        List<CellResult> result;
        try (Kernel kernel = Kernel.besideLib(scratch, Map.of(variable, value))) {
            result = kernel.runAll(cases.stream().map(Case::cell).toList());
        }
        return IntStream.range(0, cases.size())
                .mapToObj(i -> dynamicTest(
                        cases.get(i).cell(), () -> cases.get(i).check().accept(result.get(i))));
    }
}

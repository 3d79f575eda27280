package gridwalk.system.kernel;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gridwalk.system.CellResult;
import gridwalk.system.Kernel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the evaluator leaves to the kernel. What a cell means is tested without one, in {@code gridwalk.cell}. */
class MagicsIT {
    @Test
    void ijavasMagicsAndMethodsWork(@TempDir Path scratch) throws Exception {
        Files.writeString(scratch.resolve("Tool.java"), "package own; public class Tool { public static int n = 7; }");
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "--release=17",
                        "-d",
                        scratch.toString(),
                        scratch.resolve("Tool.java").toString());
        Files.writeString(scratch.resolve("mine.jsh"), "\nint loaded() { return own.Tool.n; }");
        List<CellResult> results = CellResult.assertClean(Kernel.runInShared(List.of(
                "%classpath " + scratch + "\n%load " + scratch.resolve("mine.jsh") + "\nloaded()",
                "List<String> jars = %jars ../lib/gridwalk.jar\njars.size()",
                "getKernelInstance().getMagics().registerCellMagic(\"echo\", (arguments, body) -> { printf(\"%s\", body); return null; });",
                "%%echo\n%d",
                "display(eval(\"loaded() + 1\"));")));
        assertEquals(
                List.of("7", "1", "", "%d", "8"),
                results.stream().map(CellResult::text).toList());
    }

    @Test
    void whatIsNotThereIsNamed() {
        Kernel.runInShared(List.of("int deleted() { return 1; }"));
        List<CellResult> results = Kernel.runInShared(List.of(
                "%laod x.jsh", "%%file A.java\nclass A {}", "%load nothing.jsh", "deleted()", "new XYChart(5000, 10)"));
        assertContains("A Java notebook has no %laod.", results.get(0).problems());
        assertContains("begin the cell with %%program", results.get(1).problems());
        assertContains("There is no file nothing.jsh.", results.get(2).problems());
        assertContains("deleted is gone", results.get(3).problems());
        assertEquals(1, results.get(4).traceback().size(), "an error while drawing");
    }
}

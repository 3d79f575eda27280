package gridwalk.system.kernel;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import gridwalk.system.CellResult;
import gridwalk.system.Command;
import gridwalk.system.Kernel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From cells to a file, and from a file in a cell to a check. */
class SourceFileIT {
    @TempDir
    Path scratch;

    private Kernel kernel;

    @BeforeEach
    void start() throws IOException {
        kernel = Kernel.besideLib(scratch, Kernel.QUICK);
    }

    @AfterEach
    void stop() throws IOException {
        kernel.close();
    }

    @Test
    void methodsBecomeAProgramOrTheCellSaysWhyNot() throws Exception {
        kernel.run("%load ../lib/setup.jsh");
        kernel.run("""
                import static java.lang.Math.*;
                import java.util.Map.*;
                Grid items = Grid.square(1); // Only its name is like that of a parameter.
                var seen = new ArrayList<Entry<Integer, Integer>>(); // what was asked
                final int LOW = 1, HIGH = 9;
                record Span(int from, int to) {}
                int clamped(int n) { return 0; }""");
        kernel.run("""
                /** Keeps n in range. */
                private int clamped(int n) { return max(LOW, min(new Span(LOW, HIGH).to(), n)); }
                int sum(int... items) { return IntStream.of(items).map(n -> clamped(n)).sum() + seen.size(); }
                void main(String[] args) { System.out.println(sum(Integer.parseInt(args[0]), 20)); }
                int side() { return items.toArray().length; }
                long target() { return gridwalk.magic.Magic.constant(3); }
                void greet() { printf("hello"); }""");
        CellResult written = kernel.run("SourceFile.write(\"Sum.java\", \"main\");");
        CellResult other = kernel.run("SourceFile.write(\"Sum.java\", \"clamped\");");
        CellResult side = kernel.run("SourceFile.write(\"No.java\", \"side\");");
        CellResult target = kernel.run("SourceFile.write(\"No.java\", \"sum\", \"target\");");
        CellResult greet = kernel.run("SourceFile.write(\"No.java\", \"greet\");");
        kernel.run("%%program Long.java\n" + "// 100% padding\n".repeat(5000) + "void main() { IO.print(7\n%4); }");
        CellResult held = kernel.run("Program.read(\"Long.java\").run()");
        CellResult checked = kernel.run("""
                Program seven = Program.read("Long.java");
                Exercise.of(List.of("n"), Stream.of(Arguments.of(1)), in -> "7").check(in -> seven.run().output())""");

        Path folder = scratch.resolve("notebooks");
        assertContains("Sum.java holds seen, LOW, HIGH, Span, clamped, sum, main.", written.text());
        assertContains("Nothing was written", other.text());
        assertContains("items uses Grid", side.problems());
        assertContains("target uses gridwalk", target.problems());
        assertContains("greet uses printf", greet.problems());
        assertFalse(Files.exists(folder.resolve("No.java")));
        assertEquals("3", held.text().strip());
        assertContains("gave a wrong answer", checked.text());
        assertFalse(checked.text().contains("Your run"));

        String source = Files.readString(folder.resolve("Sum.java"));
        assertContains("(); // what was asked\n", source);
        assertContains("    /** Keeps n in range. */\n    private static int clamped", source);
        assertFalse(source.contains("Only its name"));
        Command.in(folder, "javac", "Sum.java").run().succeeded();
        assertEquals(
                "13",
                Command.in(folder, "java", "Sum", "4").run().succeeded().out().strip());
    }
}

package gridwalk.jupyter;

import static gridwalk.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From cells to a file, and from a file in a cell to a check. */
class SourceFileIT {
    @TempDir
    Path scratch;

    @Test
    void methodsBecomeAProgramOrTheCellSaysWhyNot() throws Exception {
        Session session = new Session();
        session.plan("%load ../lib/setup.jsh");
        session.plan("""
                import static java.lang.Math.*;
                import java.util.Map.*;
                Grid items = Grid.square(1); // Only its name is like that of a parameter.
                var seen = new ArrayList<Entry<Integer, Integer>>(); // what was asked
                final int LOW = 1, HIGH = 9;
                record Span(int from, int to) {}
                int clamped(int n) { return 0; }""");
        session.plan("""
                /** Keeps n in range. */
                private int clamped(int n) { return max(LOW, min(new Span(LOW, HIGH).to(), n)); }
                int sum(int... items) { return IntStream.of(items).map(n -> clamped(n)).sum() + seen.size(); }
                void main(String[] args) { System.out.println(sum(Integer.parseInt(args[0]), 20)); }
                int side() { return items.toArray().length; }
                long target() { return gridwalk.magic.Magic.constant(3); }
                void greet() { printf("hello"); }""");
        Supplier<NotebookCell> written = session.plan("SourceFile.write(\"Sum.java\", \"main\");");
        Supplier<NotebookCell> other = session.plan("SourceFile.write(\"Sum.java\", \"clamped\");");
        Supplier<NotebookCell> side = session.plan("SourceFile.write(\"No.java\", \"side\");");
        Supplier<NotebookCell> target = session.plan("SourceFile.write(\"No.java\", \"sum\", \"target\");");
        Supplier<NotebookCell> greet = session.plan("SourceFile.write(\"No.java\", \"greet\");");
        session.plan("%%program Long.java\n" + "// 100% padding\n".repeat(5000) + "void main() { IO.print(7\n%4); }");
        Supplier<NotebookCell> held = session.plan("Program.read(\"Long.java\").run()");
        Supplier<NotebookCell> checked = session.plan("""
                Program seven = Program.read("Long.java");
                Exercise.of(List.of("n"), Stream.of(Arguments.of(1)), in -> "7").check(in -> seven.run().output())""");
        session.run(scratch);

        Path folder = scratch.resolve("notebooks");
        assertContains(
                "Sum.java holds seen, LOW, HIGH, Span, clamped, sum, main.",
                written.get().text());
        assertContains("Nothing was written", other.get().text());
        assertContains("items uses Grid", side.get().problems());
        assertContains("target uses gridwalk", target.get().problems());
        assertContains("greet uses printf", greet.get().problems());
        assertFalse(Files.exists(folder.resolve("No.java")));
        assertEquals("3", held.get().text().strip());
        assertContains("gave a wrong answer", checked.get().text());
        assertFalse(checked.get().text().contains("Your run"));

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

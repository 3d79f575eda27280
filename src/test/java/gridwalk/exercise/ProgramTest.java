package gridwalk.exercise;

import static gridwalk.Fixtures.assertContains;
import static gridwalk.Fixtures.assertLacks;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gridwalk.exercise.Program.Run;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramTest {
    @TempDir
    Path folder;

    private Program saved(String source, Charset encoding) throws IOException {
        return Program.read(Files.writeString(folder.resolve("Hmwk6.java"), source, encoding)
                .toString());
    }

    private Program saved(String source) throws IOException {
        return saved(source, UTF_8);
    }

    private Program withMain(String body) throws IOException {
        return saved(
                "public class Hmwk6 {\nstatic int runs;\npublic static void main(String[] args) throws Exception {\n"
                        + body + "\n}}");
    }

    private static String verdictOn(Program program) {
        return Exercise.judgedBy(List.of("n"), Stream.of(Arguments.of(1)), Run.class, (in, run) -> Optional.empty())
                .check(in -> program.run(), Duration.ofSeconds(2))
                .text();
    }

    @Test
    void eachRunStartsAfreshWithItsOwnArgumentsAndInput() throws IOException {
        Program program = withMain("""
                System.out.println(++runs + args[0] + new java.util.Scanner(System.in).nextLine());
                System.err.print("e");
                System.setOut(null);
                assert false;""");
        assertEquals(new Run("1aé\n", "e", 0), program.withInput("é\n").run("a"));
        assertEquals(new Run("1by\n", "e", 0), program.withInput("y").run("b"));
    }

    @ParameterizedTest
    @CsvSource({
        "System.exit(3);",
        "Runtime.getRuntime().exit(3);",
        "Runtime.getRuntime().halt(3);",
        "java.util.stream.IntStream.of(3).forEach(System::exit);",
        "java.util.stream.IntStream.of(3).forEach(Runtime.getRuntime()::exit);",
        "try { System.exit(3); } catch (Throwable e) { System.out.print(2); System.exit(4); }",
        "try { System.exit(3); } finally { System.out.print(2); }"
    })
    void anExitEndsOnlyTheRun(String exit) throws IOException {
        assertEquals(
                new Run("1", "", 3), withMain("System.out.print(1);" + exit).run());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void everyEditorsFileIsTheSameProgram(String encoding, boolean hasMark) throws IOException {
        String source = (hasMark ? "\uFEFF" : "") + """
                package week.six; // Zoë’s
                class Helper { static String word() { return "é"; } }
                public class Hmwk6 { public static void main(String... args) { System.out.print(Helper.word()); } }
                """.replace("\n", "\r\n");
        assertEquals("é", saved(source, Charset.forName(encoding)).run().output());
    }

    @Test
    void aCompactFileRunsAndReadsItsOwnInput() throws IOException {
        assumeTrue(Runtime.version().feature() >= 25);
        Program program = saved("int runs; void main() { List.of(IO.readln(\"? \") + ++runs).forEach(IO::println); }");
        assertEquals("? a1\n", program.withInput("a\nleft over").run().output());
        assertEquals("? b1\n", program.withInput("b").run().output());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "int n = 1 | Line 4: ';' expected",
                "gridwalk.magic.Magic.constant(3); | A program must do without Gridwalk.",
                "Class.forName(\"gridwalk.magic.Magic\"); | threw ClassNotFoundException",
                "System.out.print(\"so far\"); args[0].length(); | Line 4 of Hmwk6.java threw ArrayIndexOutOfBounds",
                "System.out.print(\"so far\"); args[0].length(); | so far",
                "while (true) try { Thread.sleep(60_000); } catch (Throwable e) {} | did not come back",
                "while (true) System.out.print(\"x\".repeat(999)); | printed megabytes",
                "main(args); | overflowed the stack"
            })
    void aCheckSaysWhatWentWrong(String body, String words) throws IOException {
        assertContains(words, verdictOn(withMain(body)));
    }

    @Test
    void aSyntaxErrorHidesTheErrorsThatMayFollowFromIt() throws IOException {
        String verdict = verdictOn(withMain("int n = 1\n undeclared();"));
        assertContains("';' expected", verdict);
        assertLacks("cannot find symbol", verdict);
    }

    @Test
    void gridwalksOwnSolutionDoesNotFillInForAMissingOne() throws IOException {
        assertContains("Hmwk6.java has no class Hmwk6.", verdictOn(saved("")));
        assertContains("has no method public static void main", verdictOn(saved("class Hmwk6 {}")));
    }

    @Test
    void aMethodIsFoundByItsNameAndTypes() throws IOException {
        Program program = saved("""
                class Hmwk6 {
                    int calls;
                    int plus(int n) { return n + ++calls; }
                    static String plus(String text) { return text + "!"; }
                    int quit() { System.exit(0); return 0; }
                }""");
        assertEquals(3, program.call(int.class, "plus", 2));
        assertEquals(3, program.call(int.class, "plus", 2));
        assertEquals("a!", program.call(String.class, "plus", "a"));
        assertContains("has no method plus(long).", failureOf(() -> program.call(int.class, "plus", 2L)));
        assertContains(
                "must return String, but it returned int", failureOf(() -> program.call(String.class, "plus", 2)));
        assertContains("Line 5 of Hmwk6.java called System.exit", failureOf(() -> program.call(int.class, "quit")));
    }

    private static String failureOf(Runnable use) {
        return String.valueOf(assertThrows(RuntimeException.class, use::run).getMessage());
    }

    @Test
    void aMissingFileIsRefusedWithItsFolder() {
        assertContains(
                "must be saved in the folder " + folder,
                failureOf(() -> Program.read(folder.resolve("Absent.java").toString())));
    }
}

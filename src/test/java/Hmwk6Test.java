import static gridwalk.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("DefaultPackage") // Hmwk6 has no package.
class Hmwk6Test {
    private record Result(int status, List<String> out, List<String> err) {}

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "2 1 4 3 6 5 8 7 9, 2 7 6, 9 5 1, 4 3 8",
        "214365879, 2 7 6, 9 5 1, 4 3 8",
        "'2,1,4, 3,6,5 8,7,9', 2 7 6, 9 5 1, 4 3 8",
        "2 7 6 9 5 1 4 3 8, 2 9 4, 7 5 3, 6 1 8",
        "8 3 4 1 5 9 6 7 2, 2 7 6, 9 5 1, 4 3 8"
    })
    void printsTheFirstSquareAfterTheStartAndTheCount(String start, String top, String middle, String bottom) {
        assertEquals(new Result(0, List.of(top, middle, bottom, "Magic squares found: 8"), List.of()), run(start));
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0 numbers",
        "1 2 3, 3 numbers",
        "1 2 3 4 5 6 7 8 9 1, 10 numbers",
        "1 2 3 4 5 6 7 8 8, 8 is repeated",
        "0 1 2 3 4 5 6 7 8, 0 is out of range",
        "1 2 3 4 5 6 7 8 10, 10 is out of range",
        "1 2 3 4 five 6 7 8 9, \"five\" is not a number",
        "1 2 3 4 5 6 7 8 99999999999, \"99999999999\" is not a number"
    })
    void wrongArgumentsGetTheFaultAndTheUsage(String arguments, String fault) {
        Result result = run(arguments);
        assertEquals(2, result.status());
        assertEquals(List.of(), result.out());
        assertEquals(2, result.err().size());
        assertContains(fault, result.err().get(0));
        assertContains("Usage: java -cp lib/gridwalk.jar Hmwk6", result.err().get(1));
    }

    @ParameterizedTest
    @CsvSource({"2 1 4 3 6 5 8 7 9, 0", "1 2 3, 2"})
    void theRealCommandExitsWithItsStatus(String arguments, int status) throws Exception {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path classes = Path.of(
                Hmwk6.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder command = new ProcessBuilder(java.toString(), "-cp", classes.toString(), "Hmwk6");
        command.command().addAll(List.of(words(arguments)));
        // Java announces each of these on stderr.
        command.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));

        int actual = command.redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start()
                .waitFor();

        Result expected = run(arguments);
        assertEquals(
                new Result(status, expected.out(), expected.err()),
                new Result(actual, Files.readAllLines(out), Files.readAllLines(err)));
    }

    private static Result run(String arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Hmwk6.run(words(arguments), new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
        return new Result(
                status,
                out.toString(UTF_8).lines().toList(),
                err.toString(UTF_8).lines().toList());
    }

    private static String[] words(String line) {
        return line.isEmpty() ? new String[0] : line.split(" ", -1);
    }
}

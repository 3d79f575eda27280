package gridwalk;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.grid.Grid;
import gridwalk.internal.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/** Short ways to write numbers and boards, and the assertions that many tests share. */
public final class Fixtures {
    private Fixtures() {}

    /** Reads "1 2 3". */
    public static int[] ints(String numbers) {
        return Pattern.compile(" +")
                .splitAsStream(numbers.strip())
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    public static long[] longs(String numbers) {
        return Arrays.stream(ints(numbers)).asLongStream().toArray();
    }

    /** Reads "1 2 / 3 4". */
    public static int[][] rows(String board) {
        return Pattern.compile("/").splitAsStream(board).map(Fixtures::ints).toArray(int[][]::new);
    }

    public static Grid grid(String board) {
        return Grid.of(rows(board));
    }

    /** Returns 1 to n in a random order. */
    public static int[] shuffled(int n, Random random) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.rangeClosed(1, n).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Returns the files in a folder and below it, sorted. */
    public static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    public static void assertContains(String part, String text) {
        assertTrue(text.contains(part), () -> "no \"" + part + "\" in: " + Words.shortened(text, 1000));
    }

    public static void assertLacks(String part, String text) {
        assertFalse(text.contains(part), () -> "\"" + part + "\" in: " + Words.shortened(text, 1000));
    }

    public static void assertRefused(String reason, Executable call) {
        assertContains(
                reason, assertThrows(IllegalArgumentException.class, call).getMessage());
    }

    /** Asserts that the work stops on a thread that has been interrupted. */
    public static void assertCancelled(Executable work) {
        Thread.currentThread().interrupt();
        try {
            assertThrows(CancellationException.class, work);
        } finally {
            Thread.interrupted();
        }
    }
}

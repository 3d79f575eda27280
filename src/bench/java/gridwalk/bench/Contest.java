package gridwalk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;

/**
 * One piece of work, done by Gridwalk and by a baseline. To add one, write it in a file and list it in {@link Bench}.
 */
interface Contest {
    /** The project's folder, which the launcher names. */
    Path ROOT = Path.of(System.getProperty("gridwalk.root", "")).toAbsolutePath();

    /** Returns the word that selects it on the command line. */
    String name();

    /** Measures both sides, checks their answers, and returns its rows of the closing table. */
    List<Result> run() throws Exception;

    /** Runs a program that must succeed, and returns what it prints. */
    static String output(Path folder, String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed");
        }
        return output;
    }

    /** Stops the benchmark unless the two sides agree: the speed of a wrong answer is of no interest. */
    static void requireSame(String subject, Object ours, Object baseline) {
        if (!ours.equals(baseline)) {
            throw new IllegalStateException(
                    subject + ": Gridwalk gives " + ours + ", but the baseline gives " + baseline);
        }
    }
}

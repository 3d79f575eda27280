package gridwalk.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Streams;
import com.google.gson.Gson;
import com.google.gson.JsonParser;
import gridwalk.Notebooks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A real kernel, which runs one cell at a time. A cell's error is part of its result. */
public final class Kernel implements AutoCloseable {
    private static final Path DRIVER = Project.ORIGINAL.resolve("src/test/resources/drive_kernel.py");

    /** Environment variables for a kernel that computes little. Without them it runs as the launcher sets it up. */
    public static final Map<String, String> QUICK = Map.of(KernelOptions.VARIABLE, KernelOptions.QUICK);

    private static final Supplier<Kernel> SHARED = Shared.untilExit(() -> {
        Kernel kernel = besideLib(Shared.newFolder("kernel"), QUICK);
        kernel.run(Notebooks.SET_UP).assertClean();
        return kernel;
    });

    private final Path log;
    private final Process driver;

    /** Starts one in this folder, whatever is round it. */
    public Kernel(Path folder, Map<String, String> variables) throws IOException {
        log = Files.createTempFile("gridwalk", ".log");
        ProcessBuilder builder = new ProcessBuilder("python", DRIVER.toString())
                .directory(Files.createDirectories(folder).toFile())
                .redirectError(log.toFile());
        builder.environment().putAll(variables);
        driver = builder.start();
    }

    /** Starts one in scratch/notebooks, where the set-up line finds the project's lib. */
    public static Kernel besideLib(Path scratch, Map<String, String> variables) throws IOException {
        Files.createSymbolicLink(scratch.resolve("lib"), Project.ORIGINAL.resolve("lib"));
        return new Kernel(scratch.resolve("notebooks"), variables);
    }

    /**
     * Runs cells in the kernel that the tests share, after its set-up line, and then deletes them. Cells
     * that add imports, fill the heap or count on being the first need a kernel of their own.
     */
    public static synchronized List<CellResult> runInShared(List<String> cells) {
        return SHARED.get().runAndDelete(cells);
    }

    /** Runs these as new cells and then deletes them, so that nothing that they declared is left. */
    public List<CellResult> runAndDelete(List<String> cells) {
        List<String> ids = IntStream.range(0, cells.size())
                .mapToObj(index -> "cell-" + index)
                .toList();
        List<CellResult> results =
                Streams.zip(ids.stream(), cells.stream(), this::run).toList();
        send("", Map.of("deletedCells", ids));
        return results;
    }

    /** Runs a cell as a front end does that sends no id. */
    public CellResult run(String source) {
        return send(source, Map.of());
    }

    /** Runs the cell with this id, as JupyterLab does. */
    public CellResult run(String cellId, String source) {
        return send(source, Map.of("cellId", cellId));
    }

    public List<CellResult> runAll(List<String> cells) {
        return cells.stream().map(this::run).toList();
    }

    private CellResult send(String source, Map<String, ?> metadata) {
        try {
            driver.outputWriter(UTF_8)
                    .append(new Gson().toJson(Map.of("source", source, "metadata", metadata)) + "\n")
                    .flush();
            String reply = driver.inputReader(UTF_8).readLine();
            if (reply == null) {
                throw new AssertionError("no answer to:\n" + source + "\n" + Files.readString(log));
            }
            return new CellResult(
                    source, JsonParser.parseString(reply).getAsJsonArray().asList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The driver ends its kernel when its input ends. */
    @Override
    public void close() throws IOException {
        driver.getOutputStream().close();
        driver.onExit().join();
        Files.delete(log);
    }
}

package gridwalk.jupyter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs a notebook in a fresh, real kernel. A cell's error is kept in its outputs, and the run goes on. */
final class Kernel {
    private static final Path EXECUTE = Project.ORIGINAL.resolve("src/test/resources/execute.py");

    private Kernel() {}

    /** Runs in scratch/notebooks, beside a copy of lib. */
    static Notebook run(Notebook notebook, Path scratch) throws IOException, InterruptedException {
        return runIn(notebook, besideLib(scratch));
    }

    /** Does as {@link #run} does, with the optimising compiler on, for cells that compute for many seconds. */
    static Notebook runOptimised(Notebook notebook, Path scratch) throws IOException, InterruptedException {
        return execute(notebook, besideLib(scratch), "");
    }

    /** Runs in the given folder, whatever is round it. */
    static Notebook runIn(Notebook notebook, Path folder) throws IOException, InterruptedException {
        return execute(notebook, folder, KernelOptions.QUICK);
    }

    private static Path besideLib(Path scratch) throws IOException {
        Path lib = Files.createDirectories(scratch.resolve("lib"));
        for (Path file : Project.filesIn(Project.ORIGINAL.resolve("lib"))) {
            if (file.getParent().endsWith("lib") && !Files.exists(lib.resolve(file.getFileName()))) {
                Files.copy(file, lib.resolve(file.getFileName()));
            }
        }
        return scratch.resolve("notebooks");
    }

    private static Notebook execute(Notebook notebook, Path folder, String javaOptions)
            throws IOException, InterruptedException {
        Path file = Files.createDirectories(folder).resolve("scratch.ipynb");
        notebook.write(file);
        Command.in(folder, "python", EXECUTE.toString(), file.toString())
                .with(KernelOptions.VARIABLE, javaOptions)
                .run()
                .succeeded();
        return Notebook.read(file);
    }
}

package gridwalk.jupyter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs a notebook in a fresh, real kernel. A cell's error is kept in its outputs, and the run goes on. */
final class Kernel {
    private Kernel() {}

    /** Runs in scratch/notebooks, beside a copy of lib. */
    static Notebook run(Notebook notebook, Path scratch) throws IOException, InterruptedException {
        Path lib = Files.createDirectories(scratch.resolve("lib"));
        for (Path file : Project.filesIn(Project.ORIGINAL.resolve("lib"))) {
            if (file.getParent().endsWith("lib") && !Files.exists(lib.resolve(file.getFileName()))) {
                Files.copy(file, lib.resolve(file.getFileName()));
            }
        }
        return runIn(notebook, scratch.resolve("notebooks"));
    }

    /** Runs in the given folder, whatever is round it. */
    static Notebook runIn(Notebook notebook, Path folder) throws IOException, InterruptedException {
        Path file = Files.createDirectories(folder).resolve("scratch.ipynb");
        notebook.write(file);
        Command.in(folder, "--execute", "--inplace", "--allow-errors", file.toString())
                .through("python", "-m", "nbconvert", "--to=notebook")
                .run()
                .succeeded();
        return Notebook.read(file);
    }
}

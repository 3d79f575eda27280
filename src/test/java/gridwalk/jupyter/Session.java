package gridwalk.jupyter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A student's sitting at one kernel, in which a cell may be changed and run again. It is planned first, then run. */
final class Session {
    private static final Path EXECUTE = Project.ORIGINAL.resolve("src/test/resources/execute_with_ids.py");

    private final List<NotebookCell> planned = new ArrayList<>();
    private Notebook result = Notebook.of();

    /** Plans a run from a front end that sends no id. The supplier gives its outputs afterwards. */
    Supplier<NotebookCell> plan(String source) {
        int index = planned.size();
        planned.add(NotebookCell.code(source));
        return () -> result.cell(index);
    }

    /** Plans a run of the cell with this id. */
    Supplier<NotebookCell> plan(String cellId, String source) {
        Supplier<NotebookCell> outputs = plan(source);
        planned.get(planned.size() - 1).json().getAsJsonObject("metadata").addProperty("cellId", cellId);
        return outputs;
    }

    /** Runs in scratch/notebooks, beside the project's lib. */
    void run(Path scratch) throws IOException, InterruptedException {
        Files.createSymbolicLink(scratch.resolve("lib"), Project.ORIGINAL.resolve("lib"));
        Path folder = Files.createDirectories(scratch.resolve("notebooks"));
        Path file = folder.resolve("session.ipynb");
        new Notebook(planned).write(file);
        Command.in(folder, "python", EXECUTE.toString(), file.toString())
                .with(KernelOptions.VARIABLE, KernelOptions.QUICK)
                .run()
                .succeeded();
        result = Notebook.read(file);
    }
}

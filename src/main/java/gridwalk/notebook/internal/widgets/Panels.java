package gridwalk.notebook.internal.widgets;

import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.request.ExecuteRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The live panels of one kernel. Running a cell again closes those that it made before. */
public final class Panels {
    /** Nothing tells the kernel that an output is gone, so beyond this many the oldest panel becomes a still. */
    private static final int MAX_LIVE = 30;

    private record Entry(Object cell, String run, Panel panel) {}

    private final BaseKernel kernel;
    private final Supplier<Message<ExecuteRequest>> runningRequest;
    private final List<Entry> live = new ArrayList<>();

    public Panels(BaseKernel kernel, Supplier<Message<ExecuteRequest>> runningRequest) {
        this.runningRequest = runningRequest;
        this.kernel = kernel;
        ControlChannel.register(kernel.getCommManager());
    }

    /** Shows inputs in the running cell, above their picture. */
    public synchronized void open(PanelInputs inputs) {
        Message<ExecuteRequest> request = runningRequest.get();
        String code = request.getContent().getCode();
        // Front ends that send no cell id still send the same code when a cell is run again unchanged.
        Object cell = request.getNonNullMetadata().getOrDefault("cellId", code);
        String run = request.getHeader().getId();
        close(entry -> entry.cell().equals(cell) && !entry.run().equals(run));
        if (live.size() == MAX_LIVE) {
            close(live.get(0)::equals);
        }
        Panel panel = new Panel(kernel.getCommManager(), inputs);
        live.add(new Entry(cell, run, panel));
        panel.displayIn(kernel);
    }

    private void close(Predicate<Entry> isStale) {
        live.stream().filter(isStale).forEach(entry -> entry.panel().close());
        live.removeIf(isStale);
    }
}

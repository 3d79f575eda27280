package gridwalk.notebook.internal.widgets;

import static java.util.stream.Collectors.toSet;

import gridwalk.notebook.internal.kernel.KernelParts;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.request.ExecuteRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.SnippetEvent;

/** The live panels of one kernel. Running a cell again closes those that it made before. */
public final class Panels {
    /** Nothing tells the kernel that an output is gone, so beyond this many the oldest panel becomes a still. */
    private static final int MAX_LIVE = 30;

    /** A name, unless it follows a dot or opens a string. */
    private static final Pattern NAME =
            Pattern.compile("(?<![.\"\\p{javaJavaIdentifierPart}])\\p{javaJavaIdentifierPart}+");

    private record Entry(Object cell, String run, List<PersistentSnippet> uses, Panel panel) {}

    private final BaseKernel kernel;
    private final JShell shell;
    private final List<Entry> live = new ArrayList<>();

    public Panels(BaseKernel kernel) {
        this.kernel = kernel;
        ControlChannel.register(kernel.getCommManager());
        shell = KernelParts.shell(kernel);

        shell.onSnippetEvent(this::markOutdated);
    }

    /** Shows controls in the running cell, above whatever {@code valueAt} makes of their positions. */
    public synchronized void open(List<Knob> knobs, Function<int[], Object> valueAt) {
        Message<?> request = KernelParts.runningRequest(kernel);
        String code = ((ExecuteRequest) request.getContent()).getCode();
        // Front ends that send no cell id still send the same code when a cell is run again unchanged.
        Object cell = request.getNonNullMetadata().getOrDefault("cellId", code);
        String run = request.getHeader().getId();
        close(entry -> entry.cell().equals(cell) && !entry.run().equals(run));
        if (live.size() == MAX_LIVE) {
            close(live.get(0)::equals);
        }
        Panel panel = new Panel(kernel.getCommManager(), knobs, valueAt);
        live.add(new Entry(cell, run, declarationsNamedIn(code), panel));
        panel.displayIn(kernel);
    }

    /**
     * JShell compiles a changed declaration into a new class, and does the same to every declaration that uses it. It
     * reports each of them, but leaves statements alone, so a slider's lambda goes on calling the old class.
     */
    private synchronized void markOutdated(SnippetEvent event) {
        if (event.previousStatus().isDefined() && event.snippet() instanceof PersistentSnippet changed) {
            live.stream()
                    .filter(entry -> entry.uses().contains(changed))
                    .forEach(entry -> entry.panel().markOutdated(changed.name()));
        }
    }

    /** Returns the methods, classes and variables so far whose names are words of this code. */
    private List<PersistentSnippet> declarationsNamedIn(String code) {
        Set<String> names = NAME.matcher(code).results().map(MatchResult::group).collect(toSet());
        return Stream.of(shell.methods(), shell.types(), shell.variables())
                .<PersistentSnippet>flatMap(declarations -> declarations)
                .filter(declaration -> names.contains(declaration.name()))
                .toList();
    }

    private void close(Predicate<Entry> isStale) {
        live.stream().filter(isStale).forEach(entry -> entry.panel().close());
        live.removeIf(isStale);
    }
}

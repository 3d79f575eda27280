package gridwalk.notebook.internal;

import gridwalk.cell.Origins;
import gridwalk.cell.Script;
import gridwalk.cell.StaleDeclarations;
import gridwalk.cell.Variables;
import gridwalk.cell.export.Declarations;
import gridwalk.cell.hints.Hints;
import gridwalk.notebook.internal.kernel.CompileErrors;
import gridwalk.notebook.internal.kernel.GuardedRenderer;
import gridwalk.notebook.internal.kernel.KernelParts;
import gridwalk.notebook.internal.kernel.MagicLines;
import gridwalk.notebook.internal.kernel.ProgramMagic;
import gridwalk.notebook.internal.kernel.ShellPace;
import gridwalk.trace.internal.Sources;
import io.github.spencerpark.jupyter.channels.Loop;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.messages.request.ExecuteRequest;
import jdk.jshell.JShell;

/** Intercepts each cell before it runs, to record its source, drop its stale declarations and tell the grader. */
final class CellWatcher {
    private final BaseKernel kernel;
    private final JShell shell;
    private final Origins origins;
    private final Grading grading;
    private boolean hasSeenACell;

    private CellWatcher(BaseKernel kernel) {
        this.kernel = kernel;
        shell = KernelParts.shell(kernel);
        String running = ((ExecuteRequest) KernelParts.runningRequest(kernel).getContent()).getCode();
        // The kernel has already turned the set-up line into a call, which is running, and two empty statements.
        origins = new Origins(shell, cell(running, running.replaceAll("(?m)^[ \\t]*%load .*", "{};")));
        grading = new Grading(kernel, origins);
    }

    static void install(BaseKernel kernel) {
        ClassLoader cellClasses = CellWatcher.class.getClassLoader(); // JShell's one loader has the jar and the cells.
        CellWatcher watcher = new CellWatcher(kernel);
        KernelParts.setMagicParser(
                kernel, new ProgramMagic(new MagicLines(KernelParts.lineMagics(kernel)::contains, watcher::start)));
        Declarations.install(watcher.shell, watcher.origins);
        GuardedRenderer.install(kernel, watcher.grading::reportValue);
        Sources.setFinder(watcher.origins);
        Variables.keep(watcher.shell, watcher.origins, cellClasses, notice -> System.out.println(notice));
        CompileErrors errors = new CompileErrors(new Hints(watcher.shell, watcher.origins));
        KernelParts.setCompileErrorStyler(kernel, errors);
        watcher.shell.onSnippetEvent(event -> errors.printUnreported(watcher.shell, event));
    }

    /** The kernel's own thread starts a cell. A file is started by the snippet that loads it, on another thread. */
    private void start(String text, String java) {
        boolean isCell = Thread.currentThread() instanceof Loop;
        if (isCell) {
            if (!hasSeenACell) {
                ShellPace.quicken((Loop) Thread.currentThread());
            }
            hasSeenACell = true;
            grading.beginCell();
        }
        Script script = isCell ? cell(text, java) : file(text, java);
        origins.start(script);
        StaleDeclarations.drop(shell, origins, script);
    }

    private Script cell(String text, String java) {
        Object id = KernelParts.runningRequest(kernel).getNonNullMetadata().get("cellId");
        return new Script(text, java, id, KernelParts.runningCount(kernel), false, !Sources.isGrading());
    }

    private Script file(String text, String java) {
        boolean isSetUp = text.contains(Setup.class.getName());
        return new Script(text, java, null, KernelParts.runningCount(kernel), true, !isSetUp && !Sources.isGrading());
    }
}

package gridwalk.notebook.internal.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridwalk.notebook.internal.output.CellOutput;
import gridwalk.runtime.Capture;
import io.github.spencerpark.jupyter.channels.Loop;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.JupyterIO;
import io.github.spencerpark.jupyter.messages.publish.PublishStream.StreamType;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.function.BiConsumer;
import jdk.jshell.JShell;

/**
 * The standard streams, in place of the kernel's own. The kernel swaps those in and out round every cell, which would
 * take them from a {@link Capture} that is still running. These serve during cells and between them.
 */
public final class CellStreams {
    private final PrintStream out;
    private final PrintStream err;
    private final InputStream in;

    private CellStreams(JupyterIO cell, CellOutput output) {
        PrintStream terminal = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        out = Capture.routing(() -> cell.isAttached() ? cell.out : terminal);
        err = Capture.routing(() -> cell.isAttached() ? cell.err : terminal);
        in =
                new FilterInputStream(cell.in) { // A question must be on the page before the box for its answer.
                    @Override
                    public int read() throws IOException {
                        output.flush();
                        return super.read();
                    }

                    @Override
                    public int read(byte[] bytes, int offset, int length) throws IOException {
                        output.flush();
                        return super.read(bytes, offset, length);
                    }
                };
    }

    /** Sets the streams again after every cell, so a cell's own {@code System.setIn} ends with that cell. */
    public static void install(BaseKernel kernel, JShell shell) {
        CellOutput output = divertOutput(kernel.getIO());
        CellStreams streams = new CellStreams(kernel.getIO(), output);
        kernel.setShouldReplaceStdStreams(false);
        shell.onSnippetEvent(event -> {
            output.flush(); // What a statement printed comes before its value or its error.
            if (Thread.currentThread() instanceof Loop requests) {
                requests.doNext(streams::putInPlace); // It runs after this request, and before the next.
            }
        });
    }

    private static CellOutput divertOutput(JupyterIO io) {
        CellOutput output = new CellOutput((ShellReplyEnvironment) Hidden.get(io.display, "env"));
        BiConsumer<ShellReplyEnvironment, String> out = (cell, text) -> output.print(StreamType.OUT, text);
        BiConsumer<ShellReplyEnvironment, String> err = (cell, text) -> output.print(StreamType.ERR, text);
        Hidden.set(Hidden.get(io, "jupyterOut"), "write", out);
        Hidden.set(Hidden.get(io, "jupyterErr"), "write", err);
        Hidden.set(io, "display", output);
        output.start();
        return output;
    }

    private void putInPlace() {
        System.setOut(out);
        System.setErr(err);
        System.setIn(in);
    }
}

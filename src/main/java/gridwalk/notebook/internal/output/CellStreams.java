package gridwalk.notebook.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridwalk.runtime.Capture;
import io.github.spencerpark.jupyter.channels.JupyterInputStream;
import io.github.spencerpark.jupyter.channels.JupyterOutputStream;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import io.github.spencerpark.jupyter.messages.publish.PublishStream.StreamType;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;

/** The standard streams. They serve during cells and between them, since a {@link Capture} may outlast its cell. */
public final class CellStreams {
    private final CellOutput output;
    private final PrintStream terminal = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    private volatile PrintStream cellOut = terminal;
    private volatile PrintStream cellErr = terminal;
    private final PrintStream out = Capture.routing(() -> cellOut);
    private final PrintStream err = Capture.routing(() -> cellErr);

    @SuppressWarnings("InputStreamSlowMultibyteRead") // The superclass has that method, and it calls this one.
    private final JupyterInputStream in = new JupyterInputStream(UTF_8) {
        /** A question must be on the page before the box for its answer. */
        @Override
        public synchronized int read() {
            output.flush();
            return super.read();
        }
    };

    public CellStreams(CellOutput output) {
        this.output = output;
    }

    /** Connects the streams to a cell. */
    public void begin(ShellReplyEnvironment cell, boolean mayAsk) {
        output.begin(cell);
        cellOut = printingTo(cell, StreamType.OUT);
        cellErr = printingTo(cell, StreamType.ERR);
        in.setEnv(cell);
        in.setEnabled(mayAsk);
        putInPlace();
    }

    /** Sends what is left of a cell's output. A cell's own {@code System.setOut} or {@code setIn} ends with it. */
    public void end(ShellReplyEnvironment cell) {
        cellOut.flush();
        cellErr.flush();
        cellOut = terminal;
        cellErr = terminal;
        output.end();
        in.retractEnv(cell);
        putInPlace();
    }

    /** Makes these the streams of {@code System}. */
    public void putInPlace() {
        System.setOut(out);
        System.setErr(err);
        System.setIn(in);
    }

    private PrintStream printingTo(ShellReplyEnvironment cell, StreamType type) {
        return new PrintStream(new JupyterOutputStream(cell, (any, text) -> output.print(type, text)), true, UTF_8);
    }
}

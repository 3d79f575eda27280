package gridwalk.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.function.Supplier;

/**
 * Runs a student's code on a thread of its own, and keeps what it writes to stdout and stderr. The threads that it
 * starts write here too, for as long as they live. What any other thread prints goes where it always did.
 */
public final class Capture implements AutoCloseable {
    /** How much one call may print. */
    public static final int MAX_BYTES = 4_000_000;

    /** Where the calling thread prints, if it belongs to a capture. */
    private static final ThreadLocal<PrintStream> OWN_STREAM = new InheritableThreadLocal<>();

    private static int openCaptures;
    private static Runnable restoreStreams = () -> {};

    /** Ends a loop that prints for ever, before its text fills the memory. */
    public static final class Flood extends Error {
        private static final long serialVersionUID = 1;
    }

    private final class Sink extends OutputStream {
        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] buffer, int offset, int length) {
            if (bytes.size() > MAX_BYTES) {
                throw new Flood();
            }
            bytes.write(buffer, offset, length);
        }
    }

    private static final class Bytes extends ByteArrayOutputStream {
        synchronized String text(int from, int to) {
            return new String(buf, from, to - from, UTF_8);
        }
    }

    private final Bytes bytes = new Bytes();
    private final PrintStream stream = new PrintStream(new Sink(), true, UTF_8);

    /** A parallel stream runs in the pool of the thread that starts it, so this keeps it off the common pool. */
    private final ForkJoinPool pool;

    /** Opens a capture whose threads have this name. */
    public Capture(String threadName) {

        pool = new ForkJoinPool(
                Runtime.getRuntime().availableProcessors(),
                owner -> new ForkJoinWorkerThread(owner) {
                    @Override
                    protected void onStart() {
                        setName(threadName);
                        OWN_STREAM.set(stream);
                    }
                },
                null,
                false);
        borrowStreams();
    }

    /** Starts the code on one of this capture's daemon threads. */
    public void start(Runnable code) {
        pool.execute(code);
    }

    /** Returns the code with this capture round it, for a new thread of the caller's own. */
    public Runnable capturing(Runnable code) {
        return () -> {
            OWN_STREAM.set(stream);
            code.run();
        };
    }

    /**
     * Returns a stream that can be System.out or System.err. It sends a captured thread's text to its capture, even
     * one that has been closed, and all other text to {@code otherwise}.
     */
    public static PrintStream routing(Supplier<PrintStream> otherwise) {
        return new ForwardingPrintStream(() -> Objects.requireNonNullElseGet(OWN_STREAM.get(), otherwise));
    }

    /** Returns what has been printed so far. */
    public String text() {
        return bytes.toString(UTF_8);
    }

    /** Forgets what has been printed so far. */
    public void clear() {
        bytes.reset();
    }

    /** Returns how many bytes have been printed so far. It is cheap enough to ask at every line of a trace. */
    public int size() {
        return bytes.size();
    }

    /** Returns what has been printed after the first {@code from} bytes, up to but not including byte {@code to}. */
    public String text(int from, int to) {
        return bytes.text(from, to);
    }

    /** Lets the threads end once they have no work. It does not stop the code. */
    @Override
    public void close() {
        pool.shutdown();
        returnStreams();
    }

    private static synchronized void borrowStreams() {
        if (openCaptures++ == 0) {
            PrintStream out = System.out;
            PrintStream err = System.err;
            System.setOut(routing(() -> out));
            System.setErr(routing(() -> err));
            restoreStreams = () -> {
                System.setOut(out);
                System.setErr(err);
            };
        }
    }

    private static synchronized void returnStreams() {
        if (--openCaptures == 0) {
            restoreStreams.run();
        }
    }
}

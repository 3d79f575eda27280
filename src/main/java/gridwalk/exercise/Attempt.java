package gridwalk.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridwalk.exercise.internal.Failures;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One call of a student's code, made on a thread of its own so that nothing it does can take the notebook with it.
 *
 * @param answer what it returned
 * @param failure what it threw instead; a {@link TimeoutException} if it did not come back
 * @param printed what it wrote to stdout and stderr
 */
record Attempt<T>(@Nullable T answer, @Nullable Throwable failure, String printed) {
    private static final int MAX_PRINTED_BYTES = 4_000_000;

    /** Ends a loop that prints for ever, which is the one kind of endless loop that can be ended. */
    private static final class Flood extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final class Capture extends OutputStream {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] buffer, int offset, int length) {
            if (bytes.size() > MAX_PRINTED_BYTES) {
                throw new Flood();
            }
            bytes.write(buffer, offset, length);
        }
    }

    /** Runs the code. Calls take turns, since each borrows System.out and System.err. */
    static synchronized <T> Attempt<T> of(Supplier<T> code, Duration patience) {
        FutureTask<T> task = new FutureTask<>(code::get);
        Thread thread = new Thread(task, "gridwalk-check");
        thread.setDaemon(true);
        Capture capture = new Capture();
        PrintStream out = System.out;
        PrintStream err = System.err;
        System.setOut(new PrintStream(capture, true, UTF_8));
        System.setErr(System.out);
        try {
            thread.start();
            T answer = task.get(patience.toMillis(), TimeUnit.MILLISECONDS);
            return new Attempt<>(answer, null, capture.bytes.toString(UTF_8));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException cause && Failures.isUnknownName(cause)) {
                throw cause; // only the kernel can say which name it is
            }
            return new Attempt<>(null, e.getCause(), capture.bytes.toString(UTF_8));
        } catch (TimeoutException e) {
            return new Attempt<>(null, e, capture.bytes.toString(UTF_8));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            task.cancel(true);
            System.setOut(out);
            System.setErr(err);
        }
    }

    boolean isUntouchedStub() {
        return failure instanceof NotAttempted;
    }

    /** Finishes the sentence "your method …" for a call that gave no answer. */
    String describeFailure() {
        if (failure instanceof TimeoutException) {
            return "did not come back. Look for a loop whose condition never becomes false. Java cannot stop such a"
                    + " loop, so choose Kernel ▸ Restart Kernel, mend it, and run the cells again.";
        }
        if (failure instanceof Flood) {
            return "printed megabytes and was stopped. Look for a loop that never ends.";
        }
        return Failures.describe(failure);
    }
}

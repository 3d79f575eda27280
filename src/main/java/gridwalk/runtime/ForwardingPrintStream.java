package gridwalk.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands each call to whichever stream is the target at that moment. Forwarding only the bytes would not do: all threads
 * would share this stream's lock and buffers, and a stack overflow in mid-line would leave its text to the next caller.
 */
@SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for two overrides.
final class ForwardingPrintStream extends PrintStream {
    private final Supplier<PrintStream> target;

    ForwardingPrintStream(Supplier<PrintStream> target) {
        super(OutputStream.nullOutputStream(), false, UTF_8);
        this.target = target;
    }

    @Override
    public void write(int value) {
        target.get().write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        target.get().write(bytes, offset, length);
    }

    @Override
    public void print(boolean value) {
        target.get().print(value);
    }

    @Override
    public void print(char value) {
        target.get().print(value);
    }

    @Override
    public void print(int value) {
        target.get().print(value);
    }

    @Override
    public void print(long value) {
        target.get().print(value);
    }

    @Override
    public void print(float value) {
        target.get().print(value);
    }

    @Override
    public void print(double value) {
        target.get().print(value);
    }

    @Override
    public void print(char[] value) {
        target.get().print(value);
    }

    @Override
    public void print(@Nullable String value) {
        target.get().print(value);
    }

    @Override
    public void print(@Nullable Object value) {
        target.get().print(value);
    }

    @Override
    public void println() {
        target.get().println();
    }

    @Override
    public void println(boolean value) {
        target.get().println(value);
    }

    @Override
    public void println(char value) {
        target.get().println(value);
    }

    @Override
    public void println(int value) {
        target.get().println(value);
    }

    @Override
    public void println(long value) {
        target.get().println(value);
    }

    @Override
    public void println(float value) {
        target.get().println(value);
    }

    @Override
    public void println(double value) {
        target.get().println(value);
    }

    @Override
    public void println(char[] value) {
        target.get().println(value);
    }

    @Override
    public void println(@Nullable String value) {
        target.get().println(value);
    }

    @Override
    public void println(@Nullable Object value) {
        target.get().println(value);
    }

    @Override
    public PrintStream format(String format, Object... values) {
        target.get().format(format, values);
        return this;
    }

    @Override
    public PrintStream format(Locale locale, String format, Object... values) {
        target.get().format(locale, format, values);
        return this;
    }

    @Override
    public void flush() {
        target.get().flush();
    }

    @Override
    public void close() {
        target.get().close();
    }
}

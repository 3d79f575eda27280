package gridwalk.exercise.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridwalk.runtime.Capture;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Keeps what a program writes to one stream, up to a check's limit. */
final class Screen extends OutputStream {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    PrintStream printer() {
        return new PrintStream(this, true, UTF_8);
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] buffer, int offset, int length) {
        if (bytes.size() > Capture.MAX_BYTES) {
            throw new Capture.Flood();
        }
        bytes.write(buffer, offset, length);
    }

    /** Returns the text so far, with the same line ends on every system. */
    String text() {
        return bytes.toString(UTF_8).replace("\r\n", "\n");
    }
}

package gridwalk.exercise.internal.program;

import com.google.common.io.Resources;
import gridwalk.runtime.Guard;
import gridwalk.runtime.Ticks;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Loads a copy of a program's classes, with fresh static fields. They see the JDK, Terminal, Ticks and Guard. */
final class ProgramLoader extends ClassLoader {
    /** Marks the program's frames in a stack trace. */
    static final String NAME = "program";

    private static final byte[] TERMINAL = readTerminal();

    private final Map<String, byte[]> classes;

    ProgramLoader(Map<String, byte[]> classes) {
        super(NAME, getPlatformClassLoader());
        this.classes = classes;

        clearAssertionStatus(); // A plain java command leaves assert off.
    }

    private static byte[] readTerminal() {
        try {
            return Resources.toByteArray(Resources.getResource(Terminal.class, "Terminal.class"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives this copy its terminal. */
    void connect(InputStream in, PrintStream out, PrintStream err, IntConsumer exit) {
        try {
            defineClass(Terminal.class.getName(), TERMINAL, 0, TERMINAL.length)
                    .getMethod("open", InputStream.class, PrintStream.class, PrintStream.class, IntConsumer.class)
                    .invoke(null, in, out, err, exit);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Terminal.open is missing", e);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (Class<?> shared : List.of(Ticks.class, Guard.class)) { // These come first, so no program can replace them.
            if (name.equals(shared.getName())) {
                return shared;
            }
        }
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}

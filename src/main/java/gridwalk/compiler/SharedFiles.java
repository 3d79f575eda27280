package gridwalk.compiler;

import java.io.IOException;
import java.io.UncheckedIOException;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * A file manager for each thread that compiles one thing after another. A new one reads the index of every jar again,
 * and JShell never closes its own.
 */
public final class SharedFiles {
    private static final ThreadLocal<StandardJavaFileManager> OF_THIS_THREAD = ThreadLocal.withInitial(
            () -> ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, null));

    private SharedFiles() {}

    /** Returns the calling thread's, with this JVM's class path. Whatever used it before must have finished. */
    public static StandardJavaFileManager take() {
        try {
            OF_THIS_THREAD.get().setLocation(StandardLocation.CLASS_PATH, null);
            return OF_THIS_THREAD.get();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

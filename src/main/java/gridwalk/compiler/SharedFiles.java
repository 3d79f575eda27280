package gridwalk.compiler;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * File managers for each thread that compiles one thing after another. A new one reads the index of every jar again,
 * and JShell never closes its own.
 */
public final class SharedFiles {
    private static final ThreadLocal<StandardJavaFileManager> WITH_CLASS_PATH =
            ThreadLocal.withInitial(SharedFiles::newManager);
    private static final ThreadLocal<JavaFileManager> JDK_ALONE = ThreadLocal.withInitial(JdkFiles::new);

    private SharedFiles() {}

    /** Returns the calling thread's, with this JVM's class path. Whatever used it before must have finished. */
    public static StandardJavaFileManager take() {
        try {
            WITH_CLASS_PATH.get().setLocation(StandardLocation.CLASS_PATH, null);
            return WITH_CLASS_PATH.get();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the calling thread's that has no class path. */
    static JavaFileManager ofTheJdk() {
        return JDK_ALONE.get();
    }

    private static StandardJavaFileManager newManager() {
        return ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, null);
    }

    /** Lists each package once, since the JDK does not change. Listing is much of what a small file costs. */
    private static final class JdkFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
        private final Map<List<Object>, Iterable<JavaFileObject>> listings = new HashMap<>();

        JdkFiles() {
            super(newManager());
            try {
                fileManager.setLocation(StandardLocation.CLASS_PATH, List.of());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
                throws IOException {
            List<Object> key = List.of(location, packageName, Set.copyOf(kinds), recurse);
            Iterable<JavaFileObject> listing = listings.get(key);
            if (listing == null) {
                listing = super.list(location, packageName, kinds, recurse);
                listings.put(key, listing);
            }
            return listing;
        }
    }
}

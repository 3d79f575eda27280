package gridwalk.runtime;

import java.lang.instrument.Instrumentation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The JVM's leave to rewrite classes, which a notebook's set-up asks for. */
public final class Agent {
    private static volatile @Nullable Instrumentation instrumentation;

    private Agent() {}

    /** Takes over the leave that the JVM gave. */
    public static void install(Instrumentation granted) {
        instrumentation = granted;
    }

    /** Returns the leave, unless this is no notebook or its JVM refused. */
    public static Optional<Instrumentation> instrumentation() {
        return Optional.ofNullable(instrumentation);
    }

    /** Returns whether a class of this name, with dots or with slashes, was compiled from a cell. */
    public static boolean isFromACell(@Nullable String className) {
        return className != null && (className.startsWith("REPL/") || className.startsWith("REPL."));
    }
}

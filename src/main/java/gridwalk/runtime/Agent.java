package gridwalk.runtime;

import java.lang.instrument.Instrumentation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds the {@link Instrumentation} of the Java agent that the set-up line attaches to rewrite cells' classes. */
public final class Agent {
    private static volatile @Nullable Instrumentation instrumentation;

    private Agent() {}

    /** Stores the instrumentation, once the agent has been attached. */
    public static void install(Instrumentation granted) {
        instrumentation = granted;
    }

    /** Returns the instrumentation, or nothing outside a notebook or in a JVM that refuses agents. */
    public static Optional<Instrumentation> instrumentation() {
        return Optional.ofNullable(instrumentation);
    }

    /** Returns whether a class of this name, with dots or with slashes, was compiled from a cell. */
    public static boolean isFromACell(@Nullable String className) {
        return className != null && (className.startsWith("REPL/") || className.startsWith("REPL."));
    }
}

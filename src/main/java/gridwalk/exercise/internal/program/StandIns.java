package gridwalk.exercise.internal.program;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Programs in memory that {@code Program.read} takes in place of files, so no model answer is left on disk. */
public final class StandIns {
    private static final Map<String, Executable> BY_FILE = new ConcurrentHashMap<>();

    private StandIns() {}

    /** Has this program stand in for a file from now on. */
    public static void put(String file, Executable program) {
        BY_FILE.put(file, program);
    }

    /** Returns the program that stands in for a file, if one does. */
    public static Optional<Executable> of(String file) {
        return Optional.ofNullable(BY_FILE.get(file));
    }
}

package gridwalk.exercise.internal.program;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can be done with a program. Either method throws a {@link ProgramFailure} if it has no result. */
public interface Executable {
    /** What a run of {@code main} wrote to each stream, and its exit status. */
    record Ending(String output, String errors, int status) {}

    /** Runs {@code main} in a fresh copy of the program. */
    Ending run(String input, List<String> arguments);

    /** Calls a method, on a new object unless it is static. */
    @Nullable
    Object call(String method, Object[] arguments);
}

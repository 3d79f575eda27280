package gridwalk.cell;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a cell did not run to its end. Its message is the lines to show, and its cause is what the cell's code threw. */
public final class CellFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What kind of thing went wrong. */
    public enum Kind {
        /** Some code does not compile, or must not run. */
        COMPILE_ERROR,
        THROWN,
        INTERRUPTED
    }

    private final Kind kind;

    CellFailure(Kind kind, List<String> lines, @Nullable Throwable cause) {
        super(String.join("\n", lines), cause, false, false);
        this.kind = kind;
    }

    /** Makes the failure of a cell that is refused with these sentences. */
    public CellFailure(String sentences) {
        this(Kind.COMPILE_ERROR, List.of(sentences), null);
    }

    /** Returns what kind of thing went wrong. */
    public Kind kind() {
        return kind;
    }

    /** Returns the name of what was thrown, or of the kind. */
    public String name() {
        Throwable thrown = getCause();
        return thrown != null
                ? thrown.getClass().getSimpleName()
                : kind == Kind.INTERRUPTED ? "Interrupted" : "CompileError";
    }

    /** Returns the lines to show. The first says what went wrong. */
    public List<String> lines() {
        return String.valueOf(getMessage()).lines().toList();
    }
}

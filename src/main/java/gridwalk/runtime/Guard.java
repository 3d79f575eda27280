package gridwalk.runtime;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the grader weaves into a submission, before each call that is not allowed or that names a file. */
public final class Guard {
    private static final Path OWN_FOLDER = Path.of("").toAbsolutePath();

    private static volatile @Nullable String lastRefused;

    /** Ends code that may not go on. It is an {@code Error}, so that a {@code catch} does not hide the reason. */
    @SuppressWarnings("OverrideThrowableToString") // A student is shown the sentence without the name of this class.
    public static final class Refused extends Error {
        private static final long serialVersionUID = 1;

        private Refused(String what) {
            super(what);
        }

        /** Finishes the sentence "your code …". */
        public String describe() {
            return "used " + getMessage() + ", which is not allowed when work is graded.";
        }

        @Override
        public String toString() {
            return "Your code " + describe();
        }
    }

    private Guard() {}

    /** Refuses the use of this member. */
    @SuppressWarnings("DoNotCallSuggester") // Woven code calls it.
    public static void refuse(String member) {
        lastRefused = member;
        throw new Refused(member);
    }

    /** Refuses a name, a {@code File} or a {@code Path} that leads out of the working folder. */
    public static void checkFile(@Nullable Object file) {
        // Only the JDK's own classes can be trusted to name the same file twice.
        if (file != null && (file.getClass().getClassLoader() != null || !isInside(file.toString()))) {
            refuse("a file outside its own folder");
        }
    }

    /** No submission can make a link, so the text of a path says where it leads. */
    private static boolean isInside(String name) {
        try {
            return new File(name).toPath().toAbsolutePath().normalize().startsWith(OWN_FOLDER);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** Returns what was refused last, if anything has been since this was last asked. */
    public static Optional<String> takeLastRefused() {
        Optional<String> last = Optional.ofNullable(lastRefused);
        lastRefused = null;
        return last;
    }
}

package gridwalk.exercise;

import com.google.common.primitives.Primitives;
import gridwalk.exercise.internal.program.Compilation;
import gridwalk.exercise.internal.program.CompiledProgram;
import gridwalk.exercise.internal.program.Executable;
import gridwalk.exercise.internal.program.ProgramFailure;
import gridwalk.exercise.internal.program.SourceFiles;
import gridwalk.exercise.internal.program.StandIns;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.view.Picture;
import gridwalk.view.internal.paint.Html;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code .java} file, compiled as plain {@code javac} would compile it: it can use the JDK, and nothing of Gridwalk.
 * Inside a check it has the same limits as a cell's code.
 *
 * <pre>{@code
 * Program sum = Program.read("Sum.java");
 * Exercise.of(List.of("a", "b"), Stream.of(Arguments.of("2", "3")), in -> "5")
 *         .check(in -> sum.run(in.get(0, String.class), in.get(1, String.class)).output().strip())
 * }</pre>
 *
 * <p>Every method refuses a null argument with an {@link IllegalArgumentException}.
 */
public final class Program {
    /**
     * What came of running {@code main}. Lines end in {@code \n} on every system.
     *
     * @param output what it wrote to {@code System.out}
     * @param errors what it wrote to {@code System.err}
     * @param status what it gave to {@code System.exit}, or 0
     */
    public record Run(String output, String errors, int status) implements Picture {
        private static final int MAX_SHOWN = 2000;

        /**
         * Makes one.
         *
         * @throws IllegalArgumentException if a text is null
         */
        public Run {
            Require.present("output", output);
            Require.present("errors", errors);
        }

        @Override
        public String text() {
            String printed = output.isBlank() ? "(nothing on System.out)" : shown(output);
            return printed
                    + (errors.isBlank() ? "" : "\nOn System.err:\n" + shown(errors))
                    + (status == 0 ? "" : "\nExit status: " + status);
        }

        @Override
        public String html() {
            return Html.preformatted(text());
        }

        private static String shown(String printed) {
            return Words.shortened(printed.stripTrailing(), MAX_SHOWN);
        }
    }

    private final String file;
    private final Executable executable;
    private final String input;

    private Program(String file, Executable executable, String input) {
        this.file = file;
        this.executable = executable;
        this.input = input;
    }

    /**
     * Compiles a file as it is now. If a {@code %%program} cell with this name has been run, its text is taken in place
     * of the file. A compile error is reported when the program is used, so that a check can give a verdict on it.
     *
     * @param file a path from the notebook's folder, such as {@code "Hmwk6.java"}
     * @throws IllegalArgumentException if the file is not named for a class, cannot be read, or is larger than 1 MB
     */
    public static Program read(String file) {
        String className = SourceFiles.classNameOf(file);
        Executable executable = StandIns.of(file)
                .orElseGet(() -> new CompiledProgram(
                        Compilation.of(className, textOf(file)).files()));
        return new Program(file, executable, "");
    }

    private static String textOf(String file) {
        Path path = Path.of(file).toAbsolutePath();
        if (!Files.isRegularFile(path)) {
            throw new IllegalArgumentException(
                    path.getFileName() + " must be saved in the folder " + path.getParent() + ", but it is not there");
        }
        try {
            return SourceFiles.read(path);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    file + " must be a source file that can be read, but " + e.getMessage(), e);
        }
    }

    /** Returns this program with a text for {@link #run} to read from {@code System.in}. At first there is none. */
    public Program withInput(String text) {
        return new Program(file, executable, Require.present("text", text));
    }

    /**
     * Runs {@code main} as the {@code java} command would: static fields start afresh, and {@code System.exit} ends
     * only this run. It does not wait for threads that {@code main} leaves running.
     *
     * @throws RuntimeException if the file does not compile, has no {@code main}, or throws. The message has the line.
     */
    public Run run(String... arguments) {
        Stream.of(Require.present("arguments", arguments)).forEach(each -> Require.present("each argument", each));
        OwnRun.giveUp();
        Executable.Ending ending = executable.run(input, List.of(arguments));
        return new Run(ending.output(), ending.errors(), ending.status());
    }

    /**
     * Calls a method of the file's class, on a new object unless the method is static. Static fields keep their values
     * from one call to the next.
     *
     * @param type the type of the result
     * @param arguments values of the parameters' own types: an {@code int} is not taken for a {@code long}
     * @throws RuntimeException if the file does not compile or has no such method, or the method throws, exits, or
     *     returns null or another type
     */
    public <T> T call(Class<T> type, String method, Object... arguments) {
        Class<T> boxed = Primitives.wrap(Require.present("type", type));
        Stream.of(Require.present("arguments", arguments)).forEach(each -> Require.present("each argument", each));
        OwnRun.giveUp();
        Object result = executable.call(Require.present("method", method), arguments);
        if (!boxed.isInstance(result)) {
            throw new ProgramFailure(
                    ProgramFailure.Kind.WRONG_TYPE,
                    method + " must return " + type.getSimpleName() + ", but it returned " + typeOf(result) + ".");
        }
        return boxed.cast(result);
    }

    private static String typeOf(@Nullable Object value) {
        return value == null ? "null" : Primitives.unwrap(value.getClass()).getSimpleName();
    }

    @Override
    public String toString() {
        return "the program " + file;
    }
}

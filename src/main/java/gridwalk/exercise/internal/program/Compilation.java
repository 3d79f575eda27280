package gridwalk.exercise.internal.program;

import static java.util.stream.Collectors.joining;

import gridwalk.compiler.Bytecode;
import gridwalk.compiler.Bytecode.ClassPath;
import gridwalk.compiler.SourceText;
import gridwalk.internal.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * What {@code javac} makes of one source file, with nothing but the JDK to draw on.
 *
 * @param className the class that the file is named for
 * @param classes each class's bytes, by its full name
 */
public record Compilation(
        String className,
        String source,
        Map<String, byte[]> classes,
        List<Diagnostic<? extends JavaFileObject>> errors) {
    private static final int MAX_ERRORS_SHOWN = 3;
    private static final int MAX_LINE = 200;

    /** Compiles a file's text in memory. */
    public static Compilation of(String className, String source) {
        Bytecode bytecode = Bytecode.compile(List.of(new SourceText(className, source)), ClassPath.NOTHING);
        return new Compilation(className, source, bytecode.classes(), bytecode.errors());
    }

    /** Returns what it takes to run it. */
    public ProgramFiles files() {
        return new ProgramFiles(className, classes, complaint().orElse(""));
    }

    /** Returns the file's name, without a folder. */
    public String fileName() {
        return SourceFiles.fileNameOf(className);
    }

    /** Returns the first errors, each with its line, unless the file compiles. */
    public Optional<String> complaint() {
        if (errors.isEmpty()) {
            return Optional.empty();
        }
        boolean usesGridwalk =
                errors.stream().anyMatch(error -> error.getMessage(Locale.ROOT).contains("package gridwalk"));
        return Optional.of(fileName() + " does not compile."
                + (usesGridwalk ? " A program must do without Gridwalk." : "")
                + errors.stream().limit(MAX_ERRORS_SHOWN).map(this::describe).collect(joining()));
    }

    private String describe(Diagnostic<?> error) {
        String line = source.lines()
                .skip(Math.max(0, error.getLineNumber() - 1))
                .findFirst()
                .orElse("");
        return "\nLine " + error.getLineNumber() + ": "
                + error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ")
                + "\n    " + Words.shortened(line.strip(), MAX_LINE);
    }
}

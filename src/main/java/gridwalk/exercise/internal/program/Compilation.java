package gridwalk.exercise.internal.program;

import static java.util.stream.Collectors.joining;

import gridwalk.internal.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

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

    /** Joining strings inline spares each freshly loaded copy of a class the linking of its call sites. */
    private static final List<String> OPTIONS = List.of("-proc:none", "-g", "-XDstringConcat=inline");

    /** Compiles a file's text in memory. */
    public static Compilation of(String className, String source) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        Map<String, byte[]> classes = new HashMap<>();
        try (StandardJavaFileManager disk = compiler.getStandardFileManager(null, null, null)) {
            disk.setLocation(StandardLocation.CLASS_PATH, List.of());
            List<JavaFileObject> files = List.of(inMemory(className, source));
            compiler.getTask(Writer.nullWriter(), writingTo(classes, disk), found, OPTIONS, null, files)
                    .call();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<Diagnostic<? extends JavaFileObject>> errors = found.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        return new Compilation(className, source, classes, errors);
    }

    private static JavaFileObject inMemory(String className, String source) {
        URI name = URI.create("memory:/" + SourceFiles.fileNameOf(className));
        return new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
            @Override
            public String getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }
        };
    }

    private static JavaFileManager writingTo(Map<String, byte[]> classes, JavaFileManager disk) {
        return new ForwardingJavaFileManager<>(disk) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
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

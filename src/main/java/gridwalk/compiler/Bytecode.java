package gridwalk.compiler;

import com.google.common.collect.Iterables;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * What javac makes of some source files, in memory.
 *
 * @param classes each class file, by its class's binary name. The compiler writes none after the first error.
 */
public record Bytecode(Map<String, byte[]> classes, List<Diagnostic<? extends JavaFileObject>> errors) {
    /** What the code may use besides the JDK. */
    public enum ClassPath {
        NOTHING,
        OF_THIS_JVM
    }

    private static final List<String> OPTIONS = List.of(
            "-proc:none",
            "-g",
            "-Xmaxerrs",
            "100000",
            // Otherwise each freshly loaded copy of a class would link its string concatenations again.
            "-XDstringConcat=inline");

    /** With this, one pass finds every faulty file. It also reports errors that only follow from an earlier one. */
    private static final List<String> PAST_ERRORS = List.of("--should-stop=ifError=FLOW");

    /** Compiles the files together. */
    public static Bytecode compile(List<SourceText> files, ClassPath classPath) {
        return compile(files, classPath, OPTIONS);
    }

    private static Bytecode compile(List<SourceText> files, ClassPath classPath, Iterable<String> options) {
        JavaFileManager disk = classPath == ClassPath.NOTHING ? SharedFiles.ofTheJdk() : SharedFiles.take();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        Map<String, byte[]> classes = new HashMap<>();
        ToolProvider.getSystemJavaCompiler()
                .getTask(Writer.nullWriter(), writingTo(classes, disk), found, options, null, files)
                .call();
        return new Bytecode(
                classes,
                found.getDiagnostics().stream()
                        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                        .toList());
    }

    /**
     * Compiles the required files and as many of the optional ones as compile, which is far quicker than one by one.
     * The result has errors only if a required file has.
     */
    public static Bytecode compileAllThatCan(
            List<SourceText> required, List<SourceText> optional, ClassPath classPath) {
        Set<SourceText> kept = new LinkedHashSet<>(optional);
        while (true) {
            Bytecode result = compile(
                    Stream.concat(required.stream(), kept.stream()).toList(),
                    classPath,
                    Iterables.concat(OPTIONS, PAST_ERRORS));
            List<Diagnostic<? extends JavaFileObject>> fatal = result.errors.stream()
                    .filter(error -> !kept.contains(error.getSource()))
                    .toList();
            if (result.errors.isEmpty() || !fatal.isEmpty()) {
                return new Bytecode(result.classes, fatal);
            }
            result.errors.forEach(error -> kept.remove(error.getSource()));
        }
    }

    /** Returns a loader of these classes, which passes each through {@code rewrite}. They can use Gridwalk's. */
    public ClassLoader loader(UnaryOperator<byte[]> rewrite) {
        return new ClassLoader(Bytecode.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] compiled = classes.get(name);
                if (compiled == null) {
                    throw new ClassNotFoundException(name);
                }
                byte[] bytes = rewrite.apply(compiled);
                return defineClass(name, bytes, 0, bytes.length);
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
}

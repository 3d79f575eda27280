package gridwalk.classroom.internal;

import gridwalk.trace.internal.stop.TickWeaver;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles many classes in one batch, in memory, and loads them with {@code assert} on and their steps counted. */
final class CompiledClasses extends ClassLoader {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-Xmaxerrs", "100000", "-XDstringConcat=inline");

    private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();

    /** Compiles the base, and those of the others that can be compiled. */
    CompiledClasses(SourceText base, List<SourceText> others) throws Refusal {
        super(CompiledClasses.class.getClassLoader());
        setDefaultAssertionStatus(true);
        List<SourceText> files = new ArrayList<>(others);
        files.add(0, base);
        for (var errors = compile(files); !errors.isEmpty(); errors = compile(files)) {
            for (Diagnostic<? extends JavaFileObject> error : errors) {
                if (error.getSource() == null || base.equals(error.getSource())) {
                    throw new Refusal("its cells do not compile as one class: "
                            + error.getMessage(Locale.ROOT).replaceAll("\\s+", " "));
                }
                files.remove(error.getSource());
            }
        }
    }

    /** Returns the errors. The compiler writes no class after the first of them. */
    private List<Diagnostic<? extends JavaFileObject>> compile(List<SourceText> files) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager manager = new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                        classes.put(name, bytes);
                        return bytes;
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        classes.clear();
        compiler.getTask(null, manager, found, OPTIONS, null, files).call();
        return found.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }

    boolean has(String name) {
        return classes.containsKey(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ByteArrayOutputStream compiled = classes.get(name);
        if (compiled == null) {
            throw new ClassNotFoundException(name);
        }
        byte[] bytes = TickWeaver.weave(compiled.toByteArray(), Steps.class);
        return defineClass(name, bytes, 0, bytes.length);
    }
}

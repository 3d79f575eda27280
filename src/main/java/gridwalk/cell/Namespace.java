package gridwalk.cell;

import gridwalk.cell.classes.CellClasses;
import gridwalk.cell.classes.CompileOnly;
import gridwalk.cell.text.Fragment;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.tools.StandardJavaFileManager;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;

/** What the cells have declared: JShell's snippets, the fragment that each came from, and their classes. */
final class Namespace {
    final CellClasses classes;
    final JShell shell;
    final ClassLines lines = new ClassLines();

    private final Map<Snippet, Fragment> origins = new HashMap<>();
    private final Set<String> jars = new HashSet<>();

    Namespace(ClassLoader libraries, UnaryOperator<StandardJavaFileManager> files) {
        classes = new CellClasses(libraries);
        shell = JShell.builder()
                .executionEngine(new CompileOnly(classes), Map.of())
                .fileManager(files)
                .compilerOptions("-g") // Traces and null pointer messages need the names of locals.
                .build();
        followLibraries();
    }

    /** The kernel's magics add jars to the loader, and the compiler must see them too. */
    void followLibraries() {
        if (classes.getParent() instanceof URLClassLoader libraries) {
            for (URL jar : libraries.getURLs()) {
                if (jars.add(jar.toString())) {
                    shell.addToClasspath(Path.of(URI.create(jar.toString())).toString());
                }
            }
        }
    }

    /** Compiles a fragment, and returns its snippets: one, or one for each variable of {@code int a, b;}. */
    List<Snippet> compile(Fragment fragment) {
        followLibraries();
        List<Snippet> snippets = shell.eval(fragment.source()).stream()
                .filter(event -> event.causeSnippet() == null)
                .map(SnippetEvent::snippet)
                .toList();
        snippets.forEach(snippet -> origins.put(snippet, fragment));
        noteLines(snippets);
        return snippets;
    }

    /** Notes the lines of whatever has been compiled since the last link, and of these snippets. */
    void noteLines(List<Snippet> fresh) {
        Set<String> changed = new HashSet<>(classes.newlyCompiled());
        List<Snippet> compiled = Stream.concat(declarations(), fresh.stream())
                .filter(snippet -> snippet.kind() != Snippet.Kind.IMPORT && isDefined(snippet))
                .toList();
        // JShell reports nothing of a class that came out as it was, though it may now belong to another cell.
        compiled.stream().filter(fresh::contains).map(this::wrapperOf).forEach(changed::add);
        Map<String, Map<SnippetWrapper, Fragment>> byClass = new HashMap<>();
        for (Snippet snippet : compiled) {
            SnippetWrapper wrapper = shell.sourceCodeAnalysis().wrapper(snippet);
            if (changed.contains(wrapper.fullClassName())) {
                originOf(snippet)
                        .ifPresent(origin -> byClass.computeIfAbsent(
                                        wrapper.fullClassName(), name -> new LinkedHashMap<>())
                                .put(wrapper, origin));
            }
        }
        byClass.forEach(lines::put);
    }

    /** Returns the methods, types and named variables in force, with those that wait for an undeclared name. */
    Stream<DeclarationSnippet> declarations() {
        return shell.snippets()
                .filter(snippet ->
                        isDeclaration(snippet) && shell.status(snippet).isActive())
                .map(DeclarationSnippet.class::cast);
    }

    /** JShell also makes a variable of each expression's value. */
    static boolean isDeclaration(Snippet snippet) {
        return snippet instanceof DeclarationSnippet declaration
                && snippet.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND
                && !declaration.name().isEmpty();
    }

    Optional<Fragment> originOf(Snippet snippet) {
        return Optional.ofNullable(origins.get(snippet));
    }

    boolean isDefined(Snippet snippet) {
        return shell.status(snippet).isDefined();
    }

    /** Returns whether it uses a name that is not declared, or no longer fits one that has changed. */
    boolean isWaiting(Snippet snippet) {
        return shell.status(snippet).isActive() && shell.status(snippet) != Snippet.Status.VALID;
    }

    String wrapperOf(Snippet snippet) {
        return shell.sourceCodeAnalysis().wrapper(snippet).fullClassName();
    }

    Class<?> classOf(Snippet snippet) {
        try {
            return classes.loadClass(wrapperOf(snippet));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("JShell compiled no class for " + snippet.source(), e);
        }
    }
}

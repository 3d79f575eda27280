package gridwalk.cell;

import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Import;
import gridwalk.cell.text.Script;
import gridwalk.cell.text.Splitter;
import gridwalk.cell.text.Token;
import gridwalk.cell.text.Vocabulary;
import gridwalk.compiler.SharedFiles;
import gridwalk.runtime.Watch;
import gridwalk.trace.internal.Sources;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;

/**
 * Runs a notebook's cells. It sees each cell whole, and decides what it means. One thread at a time may use it, but any
 * thread may call {@link #interrupt} and {@link #plain}.
 */
public final class Evaluator implements AutoCloseable {
    private static final Duration PATIENCE_FOR_THREADS = Duration.ofSeconds(10);

    private static volatile @Nullable Evaluator current;

    final Host host;
    final Namespace namespace;
    final KnownCells page = new KnownCells();
    final Standings standings;
    final Variables variables;
    final Imports imports;
    final Runner runner;
    final Faults faults;
    final Postponed postponed = new Postponed();

    /** What takes the statements, if they are not to be run here. */
    final @Nullable AheadOfTime deferred;

    private Script cell = new Script("", "the set-up", null, true);

    /** Makes one whose cells can use the JDK, these libraries and these imports besides the standard ones. */
    public Evaluator(Host host, ClassLoader libraries, List<Import> hostsImports) {
        this(host, libraries, hostsImports, null);
        Watch.start(thread -> false);
    }

    Evaluator(Host host, ClassLoader libraries, List<Import> hostsImports, @Nullable AheadOfTime deferred) {
        this.host = host;
        this.deferred = deferred;
        namespace = new Namespace(libraries, own -> deferred == null ? own : SharedFiles.take());
        standings = new Standings(namespace, page);
        variables = new Variables(namespace, standings);
        imports = new Imports(
                namespace,
                Stream.concat(Vocabulary.STANDARD.stream(), hostsImports.stream())
                        .toList());
        runner = new Runner(namespace.classes);
        faults = new Faults(namespace, imports);
        if (deferred != null) {
            standings.freeze();
        }
    }

    /** Returns the one that ran a cell last. A kernel has only one. */
    public static Optional<Evaluator> current() {
        return Optional.ofNullable(current);
    }

    /** Carries out a magic that stands inside a statement, as in {@code var added = %jars mine.jar}. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The cell says which type it expects.
    public static <T> @Nullable T magic(String line) throws Exception {
        return (T) current().orElseThrow().host.magic(line);
    }

    /**
     * Runs a cell, and has the host show the value of its last line.
     *
     * @throws CellFailure if it does not run to its end; what came before the fault has taken effect
     */
    public void run(Script script) {
        current = this;
        Sources.setFinder(namespace.lines);
        cell = script;
        runner.beginCell();
        try {
            new CellRun(this, script, script).run(host::show);
            if (!runner.awaitThreads(PATIENCE_FOR_THREADS)) {
                host.note("A thread of this cell is still running. Kernel ▸ Interrupt Kernel stops it.");
            }
        } catch (CancellationException e) {
            throw new CellFailure(CellFailure.Kind.INTERRUPTED, List.of("Evaluation interrupted."), null);
        } finally {
            variables.losses().forEach(host::note);
        }
    }

    void compile(Script script) {
        cell = script;
        new CellRun(this, script, script).run(host::show);
    }

    /** Runs some code as part of the running cell, and returns the value of its last line. */
    public @Nullable Object load(String name, String code) {
        @Nullable Object[] value = {null};
        new CellRun(this, new Script(code, name, null, cell.isShown()), cell).run(last -> value[0] = last);
        return value[0];
    }

    /** Says that these cells have been deleted. What they declared goes before the next cell runs any code. */
    public void forget(Collection<?> cellIds) {
        page.remove(cellIds);
    }

    /** Adds Gridwalk's names, as the set-up line does. */
    public void importGridwalk() {
        imports.offer(Vocabulary.GRIDWALK);
        settle();
    }

    /** Declares all that the stock kernel's JShell holds. Variables keep their values where they can. */
    public void adopt(JShell other, ClassLoader itsClasses) {
        // The kernel's start-up script ends by declaring printf.
        List<Snippet> fromCells = other.snippets()
                .dropWhile(each -> each.kind() == Snippet.Kind.IMPORT)
                .skip(1)
                .toList();
        for (Snippet snippet : fromCells) {
            boolean isKept = snippet.kind() == Snippet.Kind.IMPORT || Namespace.isDeclaration(snippet);
            if (isKept && other.status(snippet).isActive()) {
                Script alone = new Script(snippet.source(), "the cell above the set-up line", null, true);
                Fragment fragment = split(alone).get(0);
                if (!(snippet instanceof VarSnippet variable)) {
                    namespace.compile(fragment);
                } else if (other.status(snippet).isDefined()) {
                    String wrapper = other.sourceCodeAnalysis().wrapper(snippet).fullClassName();
                    variables.declare(fragment, Variables.fieldOf(classNamed(wrapper, itsClasses), variable));
                }
            }
        }
        settle();
    }

    private static Class<?> classNamed(String name, ClassLoader loader) {
        try {
            return loader.loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the kernel has lost the class of a variable", e);
        }
    }

    /** Stops the running cell, and any thread that runs a cell's code. */
    public void interrupt() {
        runner.interrupt();
    }

    /** Returns text that a cell's code has made, without the names of JShell's wrappers. */
    public String plain(String text) {
        return namespace.lines.plain(text);
    }

    /** Returns the JShell, for completion and documentation of this code. */
    public JShell shellFor(String code) {
        namespace.followLibraries();
        imports.settle(Token.allIn(code).stream().map(Token::text).toList());
        settle();
        return namespace.shell;
    }

    /** Returns the methods, types and variables in force, in the order of their declaration, with their fragments. */
    public Map<DeclarationSnippet, Fragment> declarations() {
        Map<DeclarationSnippet, Fragment> all = new LinkedHashMap<>();
        namespace.declarations().forEach(each -> namespace.originOf(each).ifPresent(origin -> all.put(each, origin)));
        return all;
    }

    /** Returns the import that supplies this name. An import of one name hides a wildcard's. */
    public Optional<Import> importOf(String name) {
        return imports.all().stream()
                .sorted(Comparator.comparing(Import::isWildcard))
                .flatMap(each -> each.narrowedTo(name, namespace.classes).stream())
                .findFirst();
    }

    List<Fragment> split(Script script) {
        return Splitter.split(script, namespace.shell.sourceCodeAnalysis());
    }

    /** Brings the running code and the variables into line with what JShell has just compiled. */
    void settle() {
        standings.link();
        if (deferred == null) {
            variables.keep();
        } else {
            deferred.noteVersions();
        }
    }

    @Override
    public void close() {
        runner.close();
        namespace.shell.close();
    }
}

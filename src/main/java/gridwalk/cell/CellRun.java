package gridwalk.cell;

import com.google.common.base.Throwables;
import gridwalk.cell.classes.Wrappers;
import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Fragment.Kind;
import gridwalk.cell.text.Script;
import gridwalk.trace.Trace;
import gridwalk.trace.internal.record.Recording;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.Snippet;
import jdk.jshell.Snippet.Status;
import jdk.jshell.Snippet.SubKind;
import jdk.jshell.TypeDeclSnippet;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;

/**
 * One run of a script. Its fragments are taken from the top, as far as the first fault. As in a class, a method or a
 * type may be used above its declaration, so that is taken early.
 */
final class CellRun {
    private final Evaluator evaluator;
    private final Namespace namespace;
    private final Script script;
    private final Script cell;
    private final List<Fragment> fragments;

    /** The fragments that have not been begun. */
    private final List<Fragment> pending;

    /** The fragments that have been compiled. */
    private final List<Fragment> done = new ArrayList<>();

    private @Nullable Object lastValue;

    /** The script is the running cell, or a file that it loads. */
    CellRun(Evaluator evaluator, Script script, Script cell) {
        this.evaluator = evaluator;
        this.script = script;
        this.cell = cell;
        namespace = evaluator.namespace;
        fragments = evaluator.split(script);
        pending = new ArrayList<>(fragments);
    }

    void run(Consumer<Object> show) {
        evaluator.page.put(script, fragments);
        evaluator.postponed.removeIf(fragment -> !evaluator.page.isLatest(fragment.script()));
        try {
            if (script.isTraced() && evaluator.deferred == null) {
                takeAllTraced();
            } else {
                takeAll();
            }
            evaluator.postponed.failIfAny(fragments::contains);
            refuseWrongCalls();
        } catch (CellFailure failure) {
            if (failure.kind() == CellFailure.Kind.COMPILE_ERROR) {
                evaluator.postponed.failIfAny(fragments::contains); // That fault came first, and may be the cause.
            }
            throw failure;
        } finally {
            dropStale(script.equals(cell));
        }
        if (evaluator.deferred == null) {
            new Remarks(evaluator, fragments, cell).all().forEach(evaluator.host::note);
        }
        Object value = lastValue;
        if (value != null) {
            guarded(() -> {
                show.accept(value);
                return null;
            });
        }
    }

    private void takeAll() {
        while (!pending.isEmpty()) {
            take(pending.remove(0));
        }
    }

    /** What the cell's code throws is part of its trace. Any other fault is reported as in any cell. */
    private void takeAllTraced() {
        List<CellFailure> faults = new ArrayList<>();
        lastValue = guarded(() -> Trace.of(() -> {
            try {
                takeAll();
            } catch (CellFailure failure) {
                if (failure.getCause() == null) {
                    faults.add(failure);
                } else {
                    Throwables.throwIfUnchecked(failure.getCause());
                    throw (Exception) failure.getCause();
                }
            }
        }));
        if (!faults.isEmpty()) {
            throw faults.get(0);
        }
    }

    /** JShell lets a call with the wrong arguments wait, as it does an undeclared name, in case an overload follows. */
    private void refuseWrongCalls() {
        evaluator.declarations().forEach((declaration, origin) -> {
            if (fragments.stream().anyMatch(origin::isAt)
                    && namespace.shell.diagnostics(declaration).anyMatch(Diag::isError)
                    && namespace
                            .shell
                            .unresolvedDependencies(declaration)
                            .findAny()
                            .isEmpty()) {
                throw evaluator.faults.refused(declaration, cell);
            }
        });
    }

    private void take(Fragment fragment) {
        for (Optional<Fragment> needed = neededBy(fragment); needed.isPresent(); needed = neededBy(fragment)) {
            pending.remove(needed.get());
            take(needed.get());
        }
        evaluator.runner.checkInterrupt();
        lastValue = null;
        switch (fragment.kind()) {
            case MAGIC -> magic(fragment);
            case PACKAGE -> evaluator.imports.notePackage(fragment);
            case IMPORT -> importNames(fragment);
            case TYPE, METHOD -> declare(fragment);
            case VARIABLE, STATEMENT, EXPRESSION, MALFORMED -> execute(fragment);
        }
    }

    /** Nothing is moved above an import or a magic, which it may need. */
    private Optional<Fragment> neededBy(Fragment user) {
        return pending.stream()
                .takeWhile(later ->
                        user.kind() != Kind.IMPORT && later.kind() != Kind.IMPORT && later.kind() != Kind.MAGIC)
                .filter(later -> later.isMember() && user.kind() != Kind.MAGIC)
                .filter(later -> later.names().stream()
                        .allMatch(name -> user.mentions(name) && !user.names().contains(name)))
                .filter(later ->
                        done.stream().noneMatch(earlier -> earlier.names().equals(later.names())))
                .findFirst();
    }

    private void magic(Fragment fragment) {
        try {
            evaluator.host.magic(fragment.source());
        } catch (CellFailure | CancellationException passedOn) {
            throw passedOn;
        } catch (Exception e) {
            throw evaluator.faults.thrown(e, cell);
        }
    }

    private void importNames(Fragment line) {
        if (!evaluator.imports.isNeedless(line)) {
            compile(line).forEach(this::require);
            evaluator.imports.settleAfter(line);
            evaluator.settle();
        }
    }

    private void declare(Fragment fragment) {
        Fragment lenient = Leniency.applyTo(fragment, fragments);
        Snippet snippet = compile(lenient).get(0);
        if (!evaluator.faults.missingClasses(snippet).isEmpty() && fragment.mentions("Override")) {
            snippet = compile(Leniency.withoutOverrides(lenient)).get(0);
        }
        if (!isAccepted(snippet)) {
            postpone(fragment, snippet);
        }
    }

    /** The fault is reported at once, unless the rest of this script may mend it. */
    private void postpone(Fragment fragment, Snippet refused) {
        List<String> missing = evaluator.faults.missingClasses(refused);
        List<String> awaited = fragment.words().stream()
                .distinct()
                .filter(word -> !fragment.names().contains(word))
                .filter(word -> missing.contains(word)
                        || isToBeDeclared(word)
                        || evaluator.imports.offeredAs(word).isPresent())
                .toList();
        CellFailure failure = evaluator.faults.refused(refused, cell);
        evaluator.postponed.add(new Postponed.Entry(fragment, awaited, failure));
        if (awaited.stream().noneMatch(this::isToBeDeclared)) {
            throw failure;
        }
    }

    private boolean isToBeDeclared(String name) {
        return fragments.stream()
                .anyMatch(other -> other.names().contains(name) && done.stream().noneMatch(other::isAt));
    }

    private void execute(Fragment fragment) {
        evaluator.faults.refuseOutright(fragment, cell);
        dropStale(false);
        List<Snippet> snippets = compile(Leniency.withoutStatic(fragment));
        for (Snippet snippet : snippets) {
            require(snippet);
            if (!snippet.subKind().isExecutable()) {
                continue;
            }
            if (evaluator.deferred != null) {
                evaluator.deferred.defer(snippet, fragment, hasValue(snippet));
            } else {
                Object value = invoke(snippet);
                lastValue = hasValue(snippet) && isWorthShowing(fragment, value) ? value : null;
            }
            if (snippet.subKind() == SubKind.TEMP_VAR_EXPRESSION_SUBKIND) {
                namespace.shell.drop(snippet); // Otherwise every later snippet would import it.
            }
        }
    }

    private @Nullable Object invoke(Snippet snippet) {
        evaluator.standings.note(snippet);
        Class<?> wrapper = namespace.classOf(snippet);
        if (script.isTraced()) {
            Recording.includeStatement(wrapper);
        }
        boolean hasEnded = false;
        try {
            Object value = guarded(() -> {
                Method statement = wrapper.getDeclaredMethod(Wrappers.STATEMENT);
                statement.setAccessible(true);
                return MethodHandles.lookup().unreflect(statement).invoke();
            });
            hasEnded = true;
            return value;
        } finally {
            if (snippet instanceof VarSnippet variable && (!hasEnded || !Namespace.isDeclaration(variable))) {
                evaluator.variables.clear(variable);
            }
        }
    }

    private @Nullable Object guarded(Runner.Code code) {
        try {
            return evaluator.runner.run(code);
        } catch (ExecutionException e) {
            throw evaluator.faults.thrown(Objects.requireNonNull(e.getCause()), cell);
        }
    }

    private static boolean hasValue(Snippet snippet) {
        return snippet.subKind() == SubKind.VAR_VALUE_SUBKIND
                || snippet.subKind() == SubKind.TEMP_VAR_EXPRESSION_SUBKIND;
    }

    /** What {@code printf} and {@code display} return is only there for chaining and updating. */
    private static boolean isWorthShowing(Fragment fragment, @Nullable Object value) {
        boolean isDisplayId =
                fragment.source().startsWith("display(") && value instanceof String id && id.matches("[-0-9a-f]{36}");
        return !(value instanceof PrintStream || value instanceof PrintWriter) && !isDisplayId;
    }

    private List<Snippet> compile(Fragment fragment) {
        for (String type : evaluator.imports.prepareFor(fragment)) {
            evaluator.host.note("This import takes the place of the notebook's own " + type + ".");
        }
        evaluator.postponed.removeIf(
                other -> other.isMember() && other.names().equals(fragment.names()) && !fragments.contains(other));
        List<Snippet> snippets = namespace.compile(fragment);
        evaluator.settle();
        if (snippets.stream().allMatch(this::isAccepted)) {
            done.add(fragment);
            evaluator.page.markCompiled(fragment);
            evaluator.postponed.takeWaitingFor(fragment.names()).forEach(this::retry);
        }

        return snippets;
    }

    /** A fragment of an earlier cell has had its error shown there. */
    private void retry(Fragment fragment) {
        try {
            declare(fragment);
        } catch (CellFailure failure) {
            if (fragments.contains(fragment)) {
                throw failure;
            }
        }
    }

    private boolean isAccepted(Snippet snippet) {
        Status status = namespace.shell.status(snippet);
        return status != Status.REJECTED && (status.isDefined() || snippet.kind() != Snippet.Kind.VAR);
    }

    private void require(Snippet snippet) {
        if (!isAccepted(snippet)) {
            throw evaluator.faults.refused(snippet, cell);
        }
    }

    /**
     * Drops what is no longer on the page, unless this cell is still to declare it again: that keeps its class. If the
     * cell has ended short of that, a method goes, a type is suspended, and a variable keeps its value.
     */
    private void dropStale(boolean hasEnded) {
        List<DeclarationSnippet> stale = namespace
                .declarations()
                .filter(each -> namespace
                        .originOf(each)
                        .filter(origin -> !evaluator.page.has(origin))
                        .isPresent())
                .toList();
        for (DeclarationSnippet declaration : stale) {
            Fragment origin = namespace.originOf(declaration).orElseThrow();
            if (!evaluator.page.isStillToCome(declaration.name(), origin)
                    || (hasEnded && declaration.kind() == Snippet.Kind.METHOD)) {
                namespace.shell.drop(declaration);
            } else if (hasEnded && declaration instanceof TypeDeclSnippet) {
                evaluator.standings.suspend(declaration);
            }
        }
        if (!stale.isEmpty()) {
            evaluator.settle();
        }
    }
}

package gridwalk.cell;

import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Import;
import gridwalk.cell.text.Script;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Snippet;

/**
 * An evaluator that compiles cells as the kernel's does, but runs nothing: it hands over their classes and statements
 * for another JVM to run. No class changes once it is compiled, so each version of a declaration keeps its meaning.
 */
public final class AheadOfTime implements AutoCloseable {
    private final Evaluator evaluator;
    private final Map<DeclarationSnippet, List<String>> versions = new LinkedHashMap<>();
    private final List<Statement> statements = new ArrayList<>();

    /** Code to run: a statement, an expression, or a variable's initializer. */
    public record Statement(String wrapper, Fragment origin, boolean hasValue) {}

    /** What a cell gave, as far as its first compile error. */
    public record Compiled(List<Statement> statements, Optional<CellFailure> failure) {}

    /**
     * A method, a type or a variable that is in force.
     *
     * @param versions the wrappers that it has been compiled into, oldest first
     */
    public record Declared(String name, Fragment origin, List<String> versions) {}

    /** The host is asked only to carry out magics. A thread can have one open at a time. */
    public AheadOfTime(Host host, ClassLoader libraries, List<Import> hostsImports) {
        evaluator = new Evaluator(host, libraries, hostsImports, this);
    }

    /** Compiles the next cell. */
    public Compiled compile(Script cell) {
        statements.clear();
        try {
            evaluator.compile(cell);
            return new Compiled(List.copyOf(statements), Optional.empty());
        } catch (CellFailure failure) {
            return new Compiled(List.copyOf(statements), Optional.of(failure));
        }
    }

    /** Compiles some code as part of the cell, as {@code %load} does. */
    public void load(String name, String code) {
        evaluator.load(name, code);
    }

    /** Adds Gridwalk's names, as the set-up line does. */
    public void importGridwalk() {
        evaluator.importGridwalk();
    }

    /** Returns the declarations in force. */
    public List<Declared> declarations() {
        List<Declared> all = new ArrayList<>();
        evaluator
                .declarations()
                .forEach((snippet, origin) -> all.add(
                        new Declared(snippet.name(), origin, List.copyOf(versions.getOrDefault(snippet, List.of())))));
        return all;
    }

    /** Calls the action with the versions of each variable that there has ever been. */
    public void forEachVariable(BiConsumer<String, List<String>> action) {
        versions.forEach((snippet, wrappers) -> {
            if (snippet.kind() == Snippet.Kind.VAR) {
                action.accept(snippet.name(), wrappers);
            }
        });
    }

    /** Returns why a declaration waits, or "" if it does not. */
    public String whyWaiting(Declared declared) {
        return evaluator.declarations().entrySet().stream()
                .filter(each -> each.getValue().isAt(declared.origin()) && evaluator.namespace.isWaiting(each.getKey()))
                .findFirst()
                .map(each -> String.join(
                        "\n",
                        evaluator.faults.explain(
                                each.getKey(), declared.origin().script())))
                .orElse("");
    }

    /** Returns every class so far, ready to be defined, by its binary name. */
    public Map<String, byte[]> classes() {
        return evaluator.namespace.classes.allLinked();
    }

    /** Returns the cells' lines in those classes. */
    public ClassLines lines() {
        return evaluator.namespace.lines;
    }

    void defer(Snippet statement, Fragment origin, boolean hasValue) {
        statements.add(new Statement(evaluator.namespace.wrapperOf(statement), origin, hasValue));
    }

    void noteVersions() {
        Namespace namespace = evaluator.namespace;
        namespace.declarations().filter(namespace::isDefined).forEach(declaration -> {
            List<String> known = versions.computeIfAbsent(declaration, any -> new ArrayList<>());
            String wrapper = namespace.wrapperOf(declaration);
            known.remove(wrapper);
            known.add(wrapper);
        });
    }

    @Override
    public void close() {
        evaluator.close();
    }
}

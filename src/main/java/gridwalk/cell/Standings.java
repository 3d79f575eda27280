package gridwalk.cell;

import static java.util.stream.Collectors.joining;

import gridwalk.cell.classes.Standing;
import gridwalk.cell.classes.Standing.State;
import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Script;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.TypeDeclSnippet;

/** Decides which of the classes that have ever been compiled may still run, and what the others say. */
final class Standings {
    private final Namespace namespace;
    private final KnownCells page;

    /** The newest snippet that each wrapper has held. */
    private final Map<String, Snippet> held = new HashMap<>();

    /** Types whose cell has since been given a syntax error. They stay declared, so that their objects are kept. */
    private final Set<Snippet> suspended = new HashSet<>();

    private final Set<String> current = new HashSet<>();
    private boolean isFrozen;

    Standings(Namespace namespace, KnownCells page) {
        this.namespace = namespace;
        this.page = page;
    }

    void suspend(Snippet type) {
        suspended.add(type);
    }

    /** From now on compiled code keeps the meaning that it had, whatever is declared later. */
    void freeze() {
        isFrozen = true;
        namespace.classes.stopRevising();
    }

    /** Notes a statement, since a lambda in it may have to be named later. */
    void note(Snippet statement) {
        held.put(namespace.wrapperOf(statement), statement);
    }

    /** Brings the running code into line with the declarations. */
    void link() {
        namespace.noteLines(List.of());
        Map<String, Standing> standings = new HashMap<>();
        namespace.declarations().filter(namespace::isDefined).forEach(declaration -> {
            String wrapper = namespace.wrapperOf(declaration);
            held.put(wrapper, declaration);
            standings.merge(
                    wrapper,
                    standingOf(declaration),
                    (one, other) -> one.reason().isEmpty() ? other : one);
        });
        current.clear();
        current.addAll(standings.keySet());
        held.forEach((wrapper, snippet) -> {
            if (!isFrozen && isGone(wrapper) && snippet instanceof DeclarationSnippet gone) {
                standings.put(wrapper, standingOfGone(wrapper, gone));
            }
        });
        namespace.classes.link(standings);
    }

    /** Returns whether a wrapper's declaration has been replaced or removed. */
    boolean isGone(String wrapper) {
        Snippet snippet = held.get(wrapper);
        return snippet != null && Namespace.isDeclaration(snippet) && !current.contains(wrapper);
    }

    private Standing standingOf(DeclarationSnippet declaration) {
        State ifUnfit = declaration instanceof TypeDeclSnippet ? State.BLOCKED : State.CURRENT;
        if (suspended.contains(declaration)
                && namespace.originOf(declaration).filter(page::has).isEmpty()) {
            return new Standing(ifUnfit, hasAnError(declaration));
        } else if (namespace.isWaiting(declaration)) {
            String missing = namespace.shell.unresolvedDependencies(declaration).collect(joining(", "));
            String why = missing.isEmpty() ? "it no longer compiles" : "Java finds no " + missing;
            return new Standing(ifUnfit, declaration.name() + " cannot run, because " + why + ".");
        }
        return Standing.CURRENT;
    }

    private String hasAnError(DeclarationSnippet declaration) {
        String cell = namespace
                .originOf(declaration)
                .flatMap(origin -> page.cellNowOf(origin.script()))
                .map(Script::name)
                .orElse("its cell");
        return "%s was changed, and %s did not run to its end. Mend that cell and run it again."
                .formatted(declaration.name(), cell);
    }

    private Standing standingOfGone(String wrapper, DeclarationSnippet gone) {
        boolean isType = gone instanceof TypeDeclSnippet;
        String cells = namespace.classes.usersOf(wrapper).stream()
                .flatMap(user -> Optional.ofNullable(held.get(user)).stream())
                .filter(user -> user.kind() != Snippet.Kind.METHOD && user.kind() != Snippet.Kind.TYPE_DECL)
                .flatMap(user -> namespace.originOf(user).stream())
                .map(Fragment::script)
                .filter(page::isLatest)
                .map(Script::name)
                .distinct()
                .sorted()
                .collect(joining(" and "));
        String reason = isType
                ? "This object is of an earlier %s, which has since been changed or removed. Run %s again."
                : "This code uses an earlier %s, which has since been changed or removed. Run %s again.";
        return new Standing(
                isType ? State.BLOCKED : State.RETIRED,
                reason.formatted(gone.name(), cells.isEmpty() ? "the cell that made it" : cells));
    }
}

package gridwalk.notebook.internal;

import static java.util.stream.Collectors.toSet;

import gridwalk.notebook.internal.kernel.Hidden;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.jshell.JShell;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.Snippet.Kind;
import jdk.jshell.Snippet.Status;

/**
 * Lets a teacher's checks see the given cells as they were written, and of a student's cells only the names that the
 * assignment asks for.
 *
 * <p>JShell compiles each snippet into a class, and generates an import of every active snippet above the next. Marking
 * a snippet as dropped by reflection hides its name from later code, while the classes already compiled go on using it.
 * So a student's code keeps its meaning, and no check meets a student's imports or helpers.
 */
final class CheckScope {
    private final JShell shell;
    private final Set<String> asked;

    /** JShell's own table of the newest snippet for each name, by the snippet's id. */
    private final List<Snippet> table;

    private final Dependents dependents = new Dependents();

    /** The given snippets that need nothing from the student, each with the class that it was compiled into. */
    private final Map<Snippet, Object> settled = new HashMap<>();

    /** The given snippets that use an answer, directly or not, and so must be compiled again once it is there. */
    private final List<PersistentSnippet> open = new ArrayList<>();

    /** Treats every snippet so far as the teacher's, so it must be made before the student's first cell runs. */
    @SuppressWarnings("unchecked") // JShell declares them so.
    CheckScope(JShell shell, Set<String> asked) {
        this.shell = shell;
        this.asked = asked;
        Object maps = Hidden.get(shell, "maps");
        table = (List<Snippet>) Hidden.get(maps, "keyIndexToSnippet");
        dependents.putAll((Map<String, Set<Integer>>) Hidden.get(maps, "dependencies"));
        Hidden.set(maps, "dependencies", dependents);
        Set<String> openNames = openNames();
        for (PersistentSnippet given : inForce()) {
            if (given.kind() != Kind.IMPORT && openNames.contains(given.name())) {
                open.add(given);
            } else {
                settled.put(given, Hidden.get(given, "outer"));
                dependents.forEach((name, ids) -> ids.remove(idOf(given)));
                reserveClassName(given, given);
            }
        }
    }

    private Set<String> openNames() {
        Set<String> names = new HashSet<>(asked);
        boolean hasGrown = true;
        while (hasGrown) {
            hasGrown = names.addAll(inForce().stream()
                    .filter(given -> given.kind() != Kind.IMPORT)
                    .filter(given -> shell.status(given) != Status.VALID || dependents.containsAny(names, idOf(given)))
                    .map(PersistentSnippet::name)
                    .toList());
        }
        return names;
    }

    /** Hides the student's cells, brings back what they replaced, and adds the imports of the master's answers. */
    void enter(List<String> imports) {
        dependents.clear();
        List<PersistentSnippet> methods = open.stream()
                .filter(given -> given.kind() == Kind.METHOD && !asked.contains(given.name()))
                .toList();
        Set<Integer> kept = open.stream()
                .filter(given -> !methods.contains(given))
                .map(CheckScope::idOf)
                .collect(toSet());
        settled.keySet().forEach(given -> kept.add(idOf(given)));
        for (PersistentSnippet snippet : inForce()) {
            boolean isAnswer = snippet.kind() != Kind.IMPORT && asked.contains(snippet.name());
            if (!isAnswer && !kept.contains(idOf(snippet))) {
                hide(snippet);
            }
        }
        settled.forEach(this::restore);
        imports.forEach(shell::eval);
        methods.forEach(given -> shell.eval(given.source()));
    }

    /** Removes the snippet's key too, so that a check that declares the same name gets a class of its own. */
    private void hide(Snippet snippet) {
        Hidden.set(snippet, "status", Status.DROPPED);
        for (String keys : List.of("classMap", "methodMap", "varMap", "importMap")) {
            ((Map<?, ?>) Hidden.get(Hidden.get(shell, "keyMap"), keys)).values().remove(Hidden.get(snippet, "key"));
        }
    }

    private void restore(Snippet given, Object compiled) {
        Snippet newest = table.set(idOf(given), given);
        Hidden.set(newest, "status", Status.OVERWRITTEN);
        Hidden.set(given, "status", Status.VALID);
        Hidden.set(given, "outer", compiled);
        reserveClassName(given, newest);
    }

    /** JShell names a snippet's class after its sequence number, so the next version needs an unused one. */
    private static void reserveClassName(Snippet snippet, Snippet newest) {
        Hidden.set(snippet, "seq", Math.max((int) Hidden.get(snippet, "seq"), (int) Hidden.get(newest, "seq")) + 1);
    }

    private List<PersistentSnippet> inForce() {
        return shell.snippets()
                .filter(snippet -> snippet instanceof PersistentSnippet
                        && shell.status(snippet).isActive())
                .map(PersistentSnippet.class::cast)
                .toList();
    }

    private static Integer idOf(Snippet snippet) {
        return Integer.valueOf(snippet.id());
    }

    /** For each name, the ids of the snippets that use it. */
    @SuppressWarnings("serial") // It is never serialized.
    private final class Dependents extends HashMap<String, Set<Integer>> {
        boolean containsAny(Set<String> names, Integer id) {
            return names.stream().anyMatch(name -> getOrDefault(name, Set.of()).contains(id));
        }

        /**
         * JShell asks for these only at a wildcard import, to compile them all again. That can mend a snippet, but one
         * that compiles already it can only break, by making a name such as {@code List} ambiguous.
         */
        @Override
        public Collection<Set<Integer>> values() {
            return List.of(super.values().stream()
                    .flatMap(Set::stream)
                    .filter(id -> shell.status(table.get(id)) != Status.VALID)
                    .collect(toSet()));
        }
    }
}

package gridwalk.cell;

import static java.util.stream.Collectors.joining;

import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Import;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jdk.jshell.ImportSnippet;
import jdk.jshell.JShell;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;

/**
 * The imports in force. Those that the set-up line <em>offers</em> give way to whatever a student declares or imports.
 *
 * <p>Java lets a declaration or an import of one name hide a wildcard's, so offered wildcards are imported as they are.
 * An offered single name is imported when a cell first uses it. So is a name that a student's wildcard shares with an
 * offered one, from the student's package. Either import is dropped if the student then declares that name.
 */
final class Imports {
    /** JShell keys a snippet by its first import, and drops it if a cell repeats that. So a batch begins with this. */
    private static final String OF_NOTHING = "import static java.lang.Cloneable.*;\n";

    private final Namespace namespace;
    private final JShell shell;
    private final List<Import> standard;
    private final List<Import> offered = new ArrayList<>();
    private final Set<Snippet> onDemand = new HashSet<>();
    private final Set<String> pastedPackages = new HashSet<>();

    /** The standard imports are there from the start. */
    Imports(Namespace namespace, List<Import> standard) {
        this.namespace = namespace;
        this.standard = standard;
        shell = namespace.shell;
        importWildcards();
    }

    void offer(List<Import> imports) {
        if (!offered.containsAll(imports)) {
            offered.addAll(imports);
            importWildcards();
            settle(namesInUse());
        }
    }

    /** JShell compiles each snippet by itself, so one for them all takes a tenth of the time. */
    private void importWildcards() {
        shell.eval(batch().map(Import::line).collect(joining("", OF_NOTHING, "")));
    }

    private Stream<Import> batch() {
        return Stream.concat(standard.stream(), offered.stream().filter(Import::isWildcard));
    }

    /** Returns every import that a cell can rely on. */
    List<Import> all() {
        return Stream.of(shell.imports().map(Imports::importOf), standard.stream(), offered.stream())
                .flatMap(imports -> imports)
                .distinct()
                .toList();
    }

    /** Notes the package of a pasted file. Its classes become the notebook's, and need no import. */
    void notePackage(Fragment line) {
        pastedPackages.add(String.join("", line.words()).replaceAll("^package|;$", ""));
    }

    /** Returns whether an import adds nothing. JShell would compile every declaration again for a wildcard. */
    boolean isNeedless(Fragment line) {
        Import wanted = Import.in(line);
        boolean isOwnClass = !wanted.isStatic()
                && shell.types().anyMatch(type -> type.name().equals(wanted.simpleName()))
                && wanted.find(namespace.classes).isEmpty();
        return isOwnClass
                || pastedPackages.contains(wanted.owner())
                || (wanted.isWildcard()
                        && Stream.concat(batch(), shell.imports().map(Imports::importOf))
                                .anyMatch(wanted::equals));
    }

    /** Clears the way for a fragment, and returns the types that had to go. */
    List<String> prepareFor(Fragment fragment) {
        if (fragment.kind() == Fragment.Kind.IMPORT) {
            Import wanted = Import.in(fragment);
            if (wanted.isWildcard()) {
                pinAgainst(wanted);
            }
            return wanted.isWildcard()
                            || wanted.isStatic()
                            || wanted.find(namespace.classes).isEmpty()
                    ? List.of()
                    : drop(shell.types().filter(type -> type.name().equals(wanted.simpleName())));
        }
        List<String> declared = fragment.kind() == Fragment.Kind.METHOD ? List.of() : fragment.names();
        // A declaration and an import of the same name would make every later snippet fail.
        drop(shell.imports()
                .filter(each ->
                        (each.isStatic() || fragment.kind() == Fragment.Kind.TYPE) && declared.contains(each.name())));
        settle(fragment.words().stream()
                .filter(word -> !declared.contains(word))
                .toList());
        return List.of();
    }

    /** Keeps a new wildcard from making a name ambiguous that declarations already use, as java.awt would List. */
    private void pinAgainst(Import wildcard) {
        List<Import> earlier =
                Stream.concat(standard.stream(), studentsWildcards().stream()).toList();
        namesInUse().stream()
                .distinct()
                .filter(name -> Character.isUpperCase(name.charAt(0))
                        && !isNamedByItself(name)
                        && wildcard.typeNamed(name, namespace.classes).isPresent())
                .forEach(name -> typesNamed(name, earlier).stream()
                        .findFirst()
                        .ifPresent(meaning -> shell.eval(meaning.line())));
    }

    /** A student's wildcard takes the place of an offered name that it supplies too. */
    void settleAfter(Fragment line) {
        Import added = Import.in(line);
        if (added.isWildcard()) {
            drop(shell.imports()
                    .filter(each -> onDemand.contains(each)
                            && added.typeNamed(each.name(), namespace.classes).isPresent()));
            settle(namesInUse());
        }
    }

    private List<Import> studentsWildcards() {
        return shell.imports()
                .filter(each -> !each.source().startsWith(OF_NOTHING))
                .map(Imports::importOf)
                .filter(Import::isWildcard)
                .toList();
    }

    private List<String> drop(Stream<? extends PersistentSnippet> snippets) {
        List<? extends PersistentSnippet> all = snippets.toList();
        all.forEach(shell::drop);
        return all.stream().map(PersistentSnippet::name).toList();
    }

    private List<String> namesInUse() {
        return namespace
                .declarations()
                .flatMap(declaration -> namespace.originOf(declaration).stream())
                .flatMap(origin -> origin.words().stream())
                .toList();
    }

    /** Imports whichever of these words need an import of their own. */
    void settle(Collection<String> words) {
        List<Import> wildcards = studentsWildcards();
        words.stream()
                .distinct()
                .filter(word -> Character.isUpperCase(word.charAt(0)) && !isNamedByItself(word))
                .forEach(name -> choose(name, wildcards)
                        .ifPresent(chosen -> shell.eval(chosen.line()).stream()
                                .map(SnippetEvent::snippet)
                                .forEach(onDemand::add)));
    }

    private Optional<Import> choose(String name, List<Import> wildcards) {
        Optional<Import> single =
                offered.stream().filter(each -> each.simpleName().equals(name)).findFirst();
        List<Import> theirs = typesNamed(name, wildcards);
        if (theirs.isEmpty()) {
            return single;
        }
        return theirs.size() == 1
                        && single.isEmpty()
                        && !typesNamed(name, offered).isEmpty()
                ? Optional.of(theirs.get(0))
                : Optional.empty();
    }

    private List<Import> typesNamed(String name, List<Import> imports) {
        return imports.stream()
                .flatMap(each -> each.typeNamed(name, namespace.classes).stream())
                .distinct()
                .toList();
    }

    /** Returns the offered type that this name now stands for, if the student has none of that name. */
    Optional<Import> offeredAs(String name) {
        boolean isTheirs = shell.types().anyMatch(type -> type.name().equals(name))
                || shell.imports()
                        .filter(each ->
                                !onDemand.contains(each) && !each.source().startsWith(OF_NOTHING))
                        .anyMatch(each -> importOf(each)
                                .typeNamed(name, namespace.classes)
                                .isPresent());
        return isTheirs ? Optional.empty() : typesNamed(name, offered).stream().findFirst();
    }

    private boolean isNamedByItself(String name) {
        return Stream.concat(shell.types(), shell.imports())
                .anyMatch(each -> each.name().equals(name));
    }

    private static Import importOf(ImportSnippet snippet) {
        return new Import(snippet.fullname(), snippet.isStatic());
    }
}

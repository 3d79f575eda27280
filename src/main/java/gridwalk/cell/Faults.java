package gridwalk.cell;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import gridwalk.cell.classes.Wrappers;
import gridwalk.cell.hints.Hints;
import gridwalk.cell.hints.Unclosed;
import gridwalk.cell.hints.UnknownNames;
import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Script;
import gridwalk.cell.text.Token;
import gridwalk.runtime.CannotRun;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.Snippet;

/** Says what went wrong, and quotes the lines of the cells where it did. */
final class Faults {
    private static final int MAX_ERRORS = 3;

    private static final String INDENT = "    ";

    private final Namespace namespace;
    private final Imports imports;
    private final UnknownNames unknownNames;
    private final Hints hints;

    Faults(Namespace namespace, Imports imports) {
        this.namespace = namespace;
        this.imports = imports;
        unknownNames = new UnknownNames(namespace.shell, namespace.classes);
        hints = new Hints(unknownNames);
    }

    /** Refuses what JShell would run wrongly, or would explain badly. */
    void refuseOutright(Fragment fragment, Script cell) {
        Hints.forNonJava(fragment).ifPresent(hint -> {
            throw refusal(quoted(fragment, 0, 0, hint, cell));
        });
        if (fragment.syntax().hasLooseReturn()) {
            Token word = firstUse(fragment, "return");
            String hint = "A return must be inside a method. To show a value, write it alone on the cell's last line.";
            throw refusal(quoted(fragment, word.start(), word.end(), hint, cell));
        }
        if (fragment.kind() == Fragment.Kind.MALFORMED) {
            Unclosed.explain(fragment.source(), fragment::lineAt).ifPresent(hint -> {
                throw new CellFailure(hint);
            });
        }
    }

    /** Returns the failure for a snippet that the compiler refused. */
    CellFailure refused(Snippet snippet, Script cell) {
        return refusal(explain(snippet, cell));
    }

    private static CellFailure refusal(List<String> lines) {
        return new CellFailure(String.join("\n", lines));
    }

    /** Returns the classes for want of which the compiler refused a snippet. */
    List<String> missingClasses(Snippet snippet) {
        return namespace
                .shell
                .diagnostics(snippet)
                .flatMap(error -> Hints.missingClass(error).stream())
                .toList();
    }

    /** Returns why a snippet does not compile. If it only uses another that does not, that one is explained. */
    List<String> explain(Snippet snippet, Script cell) {
        return explain(snippet, cell, new HashSet<>()).stream()
                .map(PlainNames::withoutWrappers)
                .toList();
    }

    private List<String> explain(Snippet snippet, Script cell, Set<Snippet> seen) {
        Fragment fragment = namespace.originOf(snippet).orElse(null);
        if (fragment == null || !seen.add(snippet)) {
            return List.of();
        }
        List<Diag> errors =
                namespace.shell.diagnostics(snippet).filter(Diag::isError).toList();
        List<String> unknown = snippet instanceof DeclarationSnippet declaration
                ? namespace.shell.unresolvedDependencies(declaration).toList()
                : List.of();
        // Without a class, and above all a supertype, what else the compiler says is seldom true.
        if (!missingClasses(snippet).isEmpty() || unknown.stream().anyMatch(each -> each.startsWith("class "))) {
            errors = errors.stream()
                    .filter(error -> Hints.missingClass(error).isPresent())
                    .toList();
            unknown = unknown.stream().filter(each -> each.startsWith("class ")).toList();
        }
        List<List<String>> faults = new ArrayList<>();
        for (Diag error : errors.stream().limit(MAX_ERRORS).toList()) {
            faults.add(Hints.unknownName(fragment, error)
                    .flatMap(name -> explainUndefined(name.text(), cell, seen))
                    .orElseGet(() -> explainError(fragment, error, cell)));
            if (Hints.isSyntax(error)) {
                break; // What the parser says after its first error is seldom true.
            }
        }
        // JShell describes each as "variable x", "class X" or "method x(int)".
        for (String description : unknown.stream().limit(MAX_ERRORS).toList()) {
            Token name = firstUse(fragment, description.replaceAll("^\\S+ |\\(.*", ""));
            faults.add(explainUndefined(name.text(), cell, seen)
                    .orElseGet(() -> quoted(
                            fragment,
                            name.start(),
                            name.end(),
                            unknownNames.explain(fragment, name, description),
                            cell)));
        }
        List<String> lines =
                new ArrayList<>(faults.stream().distinct().flatMap(List::stream).toList());
        if (fragment.isMember() && !lines.isEmpty()) {
            gridwalksType(fragment, errors).ifPresent(lines::add);
        }
        return lines;
    }

    private Optional<List<String>> explainUndefined(String name, Script cell, Set<Snippet> seen) {
        return namespace
                .declarations()
                .filter(declaration -> declaration.name().equals(name) && !namespace.isDefined(declaration))
                .findFirst()
                .map(waiting -> explain(waiting, cell, seen));
    }

    private List<String> explainError(Fragment fragment, Diag error, Script cell) {
        List<String> message = error.getMessage(Locale.ROOT)
                .lines()
                .filter(line -> !line.strip().startsWith("location:") && !line.startsWith("JShell "))
                .toList();
        Optional<String> unclosed = Optional.of(fragment)
                .filter(any -> Hints.isSyntax(error))
                .flatMap(any -> Unclosed.explain(fragment.source(), fragment::lineAt));
        if (unclosed.isPresent()) {
            return List.of(unclosed.get());
        }
        Optional<String> hint = hints.forFault(fragment, error);
        int start = (int) Math.max(error.getStartPosition(), 0);
        int at = (int) Math.max(error.getPosition(), 0);
        boolean startsAbove = fragment.lineAt(start) != fragment.lineAt(at);
        List<String> lines = quoted(
                fragment,
                startsAbove ? at : start,
                (int) error.getEndPosition(),
                hint.orElseGet(() -> message.get(0)),
                cell);
        lines.addAll(message.subList(hint.isPresent() ? 0 : 1, message.size()));
        return lines;
    }

    /** A student may be writing for a class of their own that they have not yet declared. */
    private Optional<String> gridwalksType(Fragment fragment, List<Diag> errors) {
        return fragment.words().stream()
                .distinct()
                .filter(word -> Character.isUpperCase(word.charAt(0)))
                .flatMap(word -> imports.offeredAs(word).stream())
                .filter(type -> !fragment.source().contains(type.simpleName() + ".")
                        && (errors.isEmpty()
                                || errors.stream()
                                        .anyMatch(each ->
                                                each.getMessage(Locale.ROOT).contains(type.path()))))
                .findFirst()
                .map(type -> "%1$s is now %2$s. If you mean a %1$s of your own, declare it, and this will use it."
                        .formatted(type.simpleName(), type.path()));
    }

    private static Token firstUse(Fragment fragment, String word) {
        return Token.allIn(fragment.source()).stream()
                .filter(token -> token.is(word))
                .findFirst()
                .orElse(new Token(word, 0));
    }

    /** Returns a sentence about a line, the line itself, and marks under this part of the fragment's source. */
    private static List<String> quoted(Fragment fragment, int start, int end, String sentence, Script cell) {
        int at = Math.min(start, fragment.source().length());
        int number = fragment.lineAt(at);
        String line = fragment.script().line(number).replace('\t', ' ');
        int indent = line.length() - line.stripLeading().length();
        int column = Math.max(indent, Math.min(fragment.columnAt(at), line.length()));
        int width = Math.max(1, Math.min(end - start, line.length() - column));
        return Lists.newArrayList(
                "L" + fragment.script().place(number, cell).substring(1) + ": " + sentence,
                INDENT + line.strip(),
                INDENT + " ".repeat(column - indent) + "^".repeat(width));
    }

    /** Returns the failure for what a cell's code threw. */
    CellFailure thrown(Throwable failure, Script cell) {
        List<Throwable> chain = Throwables.getCausalChain(failure);
        chain.forEach(namespace.classes::noteFailure);
        for (Throwable each : chain) {
            if (each instanceof CellFailure inLoadedFile) {
                return inLoadedFile;
            } else if (each instanceof CannotRun) {
                return cannotRun(each, cell);
            }
        }
        return new CellFailure(CellFailure.Kind.THROWN, new ThrownReport(namespace.lines, cell).of(failure), failure);
    }

    private CellFailure cannotRun(Throwable failure, Script cell) {
        String wrapper = Wrappers.of(failure.getStackTrace()[0].getClassName());
        List<String> lines = Lists.newArrayList(failure.toString());
        namespace
                .declarations()
                .filter(each ->
                        namespace.isWaiting(each) && namespace.wrapperOf(each).equals(wrapper))
                .forEach(waiting -> lines.addAll(explain(waiting, cell)));
        return refusal(lines.size() > 1 ? lines : new ThrownReport(namespace.lines, cell).of(failure));
    }
}

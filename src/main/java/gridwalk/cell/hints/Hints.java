package gridwalk.cell.hints;

import static java.util.Map.entry;

import gridwalk.cell.Origins;
import gridwalk.cell.Place;
import gridwalk.cell.Script;
import gridwalk.cell.Token;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;

/** Chooses the hint for a compile error, by javac's diagnostic code. */
public final class Hints {
    private static final String ARGUMENTS =
            "Does the call have the right number of arguments, of the right types, in the right order?";
    private static final String SLIDER = "Does the lambda give back a value? Live.show draws what it returns,"
            + " so end it with the thing to draw: n -> Magic.square(n), or { ...; return picture; }.";

    /** The hints that depend on the diagnostic code alone. */
    private static final Map<String, String> BY_CODE = Map.ofEntries(
            entry(
                    "missing.ret.stmt",
                    "Java sees a way to reach this } without a return. Is one missing after the last if or loop?"),
            entry("cant.apply.symbol", ARGUMENTS),
            entry("cant.apply.symbols", ARGUMENTS),
            entry(
                    "var.might.not.have.been.initialized",
                    "Java sees a way to get here before this variable has a value. Can it have one from the start?"),
            entry(
                    "already.defined",
                    "This name is already declared. Did you mean to use it, without a type before it?"),
            entry(
                    "else.without.if",
                    "This else has no if. Is there a ; straight after the if's ( ), or are its { } missing?"),
            entry(
                    "not.stmt",
                    "This is a value, and nothing is done with it. Is an =, a return or a call's ( ) missing?"),
            entry("unreachable.stmt", "This can never run. Does a return, a break or an endless loop come before it?"),
            entry("unclosed.str.lit", "The text that starts here has no closing \" on its line."),
            entry("unclosed.char.lit", "Single quotes hold one character. Did you mean \"double quotes\"?"),
            entry("cant.deref", "A plain value such as an int has no methods or fields, so no dot can follow it."),
            entry(
                    "array.req.but.found",
                    "Only an array takes [ ]. Did you mean get(i) of a list, or charAt(i) of a String?"),
            entry(
                    "operator.cant.be.applied.1",
                    "This operator cannot join these two types. Is each side what you meant it to be?"),
            entry(
                    "cant.ref.non.effectively.final.var",
                    "A lambda or an inner class cannot use a local variable that changes. Can you copy it to a new one?"),
            entry(
                    "non-static.cant.be.ref",
                    "This belongs to an object, and there is none here. Did you mean to make one with new first?"));

    private final JShell shell;
    private final Origins origins;
    private final UnknownNames unknownNames;

    /** Makes the hints for a shell's faults. */
    public Hints(JShell shell, Origins origins) {
        this.shell = shell;
        this.origins = origins;
        unknownNames = new UnknownNames(shell);
    }

    /** Returns the sentence for the fault that the compiler found in this part of a snippet. */
    public Optional<String> forFault(String source, int start, int end) {
        return latestWith(source)
                .flatMap(snippet -> shell.diagnostics(snippet)
                        .filter(fault -> fault.getStartPosition() == start && fault.getEndPosition() == end)
                        .findFirst()
                        .flatMap(fault -> explain(snippet, fault)));
    }

    /** Returns the hints for code that is unfinished, or that JShell accepted although it names something unknown. */
    public List<String> forWhole(String source) {
        Place latest = origins.latest();
        Script script = latest.script();
        if (script.java().substring(latest.end()).trim().equals(source)) {
            int start = script.java().lastIndexOf(source);
            return List.of(Unclosed.explain(source, position -> script.lineAt(start + position))
                    .orElse("The code stops in the middle of a statement. Is its end missing?"));
        }
        if (latestWith(source).orElse(null) instanceof DeclarationSnippet declaration) {
            // JShell describes each as "variable x", "class X" or "method x(int)".
            return shell.unresolvedDependencies(declaration)
                    .map(description -> description.replaceAll("^\\S+ |\\(.*", ""))
                    .flatMap(
                            name -> Token.allIn(source).stream()
                                    .filter(token -> token.is(name))
                                    .reduce((first, second) -> second)
                                    .stream())
                    .map(name -> line(declaration, name.start()) + unknownNames.explain(source, name))
                    .toList();
        }
        return List.of();
    }

    private Optional<String> explain(Snippet snippet, Diag fault) {
        String code = fault.getCode().replace("compiler.err.", "");
        boolean isSyntax =
                code.startsWith("expected") || code.startsWith("illegal.start") || code.equals("premature.eof");
        return origins.placeOf(snippet)
                .filter(place -> isSyntax)
                .flatMap(place -> Unclosed.explain(snippet.source(), place::lineAt))
                .or(() -> sentence(code, snippet.source(), fault)
                        .map(sentence -> line(snippet, (int) fault.getPosition()) + sentence));
    }

    private Optional<String> sentence(String code, String source, Diag fault) {
        int end = Math.min((int) fault.getEndPosition(), source.length());
        if ((code.equals("prob.found.req") || code.startsWith("cant.apply"))
                && WrongTypes.isSliderWithoutValue(source, fault)) {
            return Optional.of(SLIDER);
        } else if (code.startsWith("cant.resolve")) {
            return nameAt(source, fault).map(name -> unknownNames.explain(source, name));
        }
        return switch (code) {
            case "prob.found.req" -> Optional.of(WrongTypes.explain(source, fault));
            case "unexpected.type" ->
                Optional.of(WrongTypes.EQUALS).filter(any -> WrongTypes.isAssignmentAt(source, end));
            case "expected", "expected2", "expected3", "expected4" ->
                Optional.of("Is a ; missing here? Every statement ends with one.")
                        .filter(any -> fault.getMessage(Locale.ROOT).contains("';'"));
            case "doesnt.exist" ->
                nameAt(source, fault.getStartPosition()).map(name -> unknownNames.explain(source, name));
            case "ref.ambiguous" ->
                nameAt(source, fault)
                        .filter(name -> Character.isUpperCase(name.text().charAt(0)))
                        .map(name -> ("Do two imports both offer %1$s? Import the one that you mean by its full name,"
                                        + " as in import its.package.%1$s; The two packages are named below.")
                                .formatted(name.text()));
            default -> Optional.ofNullable(BY_CODE.get(code));
        };
    }

    /** The compiler points at a name, or at the dot before it. */
    private static Optional<Token> nameAt(String source, Diag fault) {
        return nameAt(source, fault.getPosition());
    }

    private static Optional<Token> nameAt(String source, long position) {
        return Token.allIn(source).stream()
                .filter(token -> token.start() >= position && token.isWord())
                .findFirst();
    }

    private String line(Snippet snippet, int position) {
        return origins.placeOf(snippet)
                .map(place -> "Line " + place.lineAt(position) + ": ")
                .orElse("");
    }

    private Optional<Snippet> latestWith(String source) {
        return shell.snippets()
                .filter(snippet -> snippet.source().equals(source))
                .reduce((first, second) -> second);
    }
}

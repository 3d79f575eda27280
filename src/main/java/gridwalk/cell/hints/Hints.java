package gridwalk.cell.hints;

import static java.util.Map.entry;

import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Token;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import jdk.jshell.Diag;

/** Chooses the hint for a compile error, by javac's diagnostic code. */
public final class Hints {
    private static final String ARGUMENTS =
            "Does the call have the right number of arguments, of the right types, in the right order?";
    private static final String SLIDER = "Does the lambda give back a value? Live.show draws what it returns,"
            + " so end it with the thing to draw: n -> Magic.square(n), or { ...; return picture; }.";

    private static final String CONSTANT =
            "This must be a constant. A variable at the top of a cell is never one, even if it is final: write the value itself, or use a static final field of a class.";
    private static final Pattern MISSING_CLASS = Pattern.compile("symbol:\\s+class (\\S+)");

    /** The hints that depend on the diagnostic code alone. */
    private static final Map<String, String> BY_CODE = Map.ofEntries(
            entry(
                    "missing.ret.stmt",
                    "Java sees a way to reach this } without a return. Is one missing after the last if or loop?"),
            entry("const.expr.req", CONSTANT),
            entry(
                    "jdk.eval.error.object.method",
                    "Every object has a method of this name, so one at the top of a cell cannot have it. Put it inside its class, or give it another name."),
            entry("pattern.or.enum.req", CONSTANT),
            entry("string.const.req", CONSTANT),
            entry(
                    "illegal.char",
                    "Java has no use for this character. If it is a quotation mark or a dash from a document, type it again."),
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

    private final UnknownNames unknownNames;

    /** Makes hints that leave names which are not found to this. */
    public Hints(UnknownNames unknownNames) {
        this.unknownNames = unknownNames;
    }

    /** Returns whether the parser found this fault. */
    public static boolean isSyntax(Diag fault) {
        return codeOf(fault).matches("expected.*|illegal\\.start.*|premature\\.eof|unclosed.*|illegal\\.char");
    }

    /** Returns the name that the compiler could not find, if that is the fault. */
    public static Optional<Token> unknownName(Fragment fragment, Diag fault) {
        String code = codeOf(fault);
        if (code.equals("doesnt.exist")) {
            return nameAt(fragment.source(), fault.getStartPosition());
        }
        return code.startsWith("cant.resolve") ? nameAt(fragment.source(), fault) : Optional.empty();
    }

    /** Returns the class that the compiler could not find, if that is the fault. */
    public static Optional<String> missingClass(Diag fault) {
        return MISSING_CLASS
                .matcher(fault.getMessage(Locale.ROOT))
                .results()
                .map(found -> found.group(1))
                .findFirst();
    }

    /** Returns what to say of a line that is meant for another tool. */
    public static Optional<String> forNonJava(Fragment fragment) {
        if (fragment.source().matches("(?s)/[a-z].*")) {
            return Optional.of(
                    "This is a command of the jshell tool, and a notebook has none of them. To see a variable, write its name alone on a cell's last line.");
        }
        return Optional.of("This is a command for a terminal. File ▸ New ▸ Terminal opens one.")
                .filter(any -> fragment.source().matches("(?s)!?(javac?|pip|mvn) [-\\w.]+(\\s[^=;]*)?;?"));
    }

    private static String codeOf(Diag fault) {
        return fault.getCode().replace("compiler.err.", "");
    }

    /** Returns the sentence for a fault that the compiler found. */
    public Optional<String> forFault(Fragment fragment, Diag fault) {
        String code = codeOf(fault);
        String source = fragment.source();
        String message = fault.getMessage(Locale.ROOT);
        int end = Math.min((int) fault.getEndPosition(), source.length());
        if ((code.equals("prob.found.req") || code.startsWith("cant.apply"))
                && WrongTypes.isSliderWithoutValue(source, fault)) {
            return Optional.of(SLIDER);
        } else if (code.startsWith("cant.resolve")) {
            String symbol = message.replaceFirst("(?s).*symbol:\\s*", "");
            return nameAt(source, fault).map(name -> unknownNames.explain(fragment, name, symbol));
        } else if (code.startsWith("cant.apply") && message.contains("gridwalk.")) {
            return Optional.of(forOwnCall(nameAt(source, fault).map(Token::text).orElse(""), message));
        } else if (fragment.kind() == Fragment.Kind.MALFORMED && code.equals("premature.eof")) {
            return Optional.of("The code stops in the middle of a statement. Is its end missing?");
        }
        return switch (code) {
            case "prob.found.req" -> Optional.of(WrongTypes.explain(source, fault));
            case "unexpected.type" ->
                Optional.of(WrongTypes.EQUALS).filter(any -> WrongTypes.isAssignmentAt(source, end));
            case "expected", "expected2", "expected3", "expected4" ->
                Optional.of("Is a ; missing here? Every statement ends with one.")
                        .filter(any -> fault.getMessage(Locale.ROOT).contains("';'"));
            case "doesnt.exist" ->
                Optional.of(unknownNames.explainPackage(
                        fragment,
                        (int) fault.getStartPosition(),
                        message.replaceAll("^package | does not exist$", "")));
            case "type.found.req" -> WrongTypes.primitiveArgument(message);
            case "ref.ambiguous" ->
                nameAt(source, fault)
                        .filter(name -> Character.isUpperCase(name.text().charAt(0)))
                        .map(name -> ("Do two imports both offer %1$s? Import the one that you mean by its full name,"
                                        + " as in import its.package.%1$s; The two packages are named below.")
                                .formatted(name.text()));
            default -> Optional.ofNullable(BY_CODE.get(code));
        };
    }

    private static String forOwnCall(String method, String message) {
        if (method.equals("todo")) {
            return "Check.todo() only stands in for an answer, and takes nothing. Replace all of it with your answer: return x;";
        }
        boolean lacksLambda =
                method.equals("of") && message.contains("gridwalk.trace.Trace.of(") && !message.contains("->");
        return lacksLambda
                ? "Trace.of must be given the code, and not its result. Put () -> before it: Trace.of(() -> f(1))."
                : ARGUMENTS;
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
}

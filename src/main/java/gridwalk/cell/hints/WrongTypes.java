package gridwalk.cell.hints;

import com.google.common.primitives.Primitives;
import gridwalk.cell.text.Token;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.Diag;

/** Tells apart the mistakes that the compiler reports alike, as a type that does not fit. */
final class WrongTypes {
    static final String EQUALS = "One = stores a value. Did you mean ==, which compares two?";

    /** A JShell diagnostic has its types only in its message. That is read in the root locale, as JShell does. */
    private static final Pattern TYPES =
            Pattern.compile("(?m)(?:: |conversion from )(\\S+) (?:cannot be converted )?to (\\S+)$");

    private static final Pattern PACKAGE = Pattern.compile("\\b(?:[a-z]\\w*\\.)+");

    private WrongTypes() {}

    /** Returns what to say of a value that does not fit its place. */
    static String explain(String source, Diag fault) {
        Matcher types =
                TYPES.matcher(PACKAGE.matcher(fault.getMessage(Locale.ROOT)).replaceAll(""));
        boolean hasTypes = types.find();
        if (isAssignmentAt(source, (int) fault.getPosition())
                && hasTypes
                && types.group(2).equals("boolean")) {
            return EQUALS;
        } else if (hasTypes) {
            return "This gives a value of type %s, where the type %s is needed."
                            .formatted(types.group(1), types.group(2))
                    + listOrArray(types.group(1), types.group(2));
        } else if (source.startsWith("return", (int) fault.getStartPosition())) {
            return "Should a value follow this return? Only a void method returns without one.";
        }
        return "Is this of the type that is needed here? A void method, for one, takes no value after return.";
    }

    private static String listOrArray(String found, String needed) {
        if (found.contains("List") && needed.endsWith("[]")) {
            return " A list is not an array: make a new array of the list's size(), and copy each item into it.";
        }
        return found.endsWith("[]") && needed.contains("List")
                ? " An array is not a list: make a new ArrayList, and add each item to it."
                : "";
    }

    /** Returns what to say of {@code ArrayList<int>} and its like. */
    static Optional<String> primitiveArgument(String message) {
        return Primitives.allPrimitiveTypes().stream()
                .filter(type -> message.contains("reference") && message.matches("(?s).*found:\\s+" + type + "\\b.*"))
                .findFirst()
                .map(type -> "Only a class can stand between < and >. Write %s in place of %s."
                        .formatted(Primitives.wrap(type).getSimpleName(), type));
    }

    /** Returns whether the next token from a position on is a single {@code =}. */
    static boolean isAssignmentAt(String source, int position) {
        return Token.first(source, position)
                .filter(sign -> sign.is("=") && !source.startsWith("==", sign.start()))
                .isPresent();
    }

    /** Returns whether the snippet gives {@code Live.show} a lambda that seems to give nothing back. */
    static boolean isSliderWithoutValue(String source, Diag fault) {
        List<String> words = Token.allIn(source).stream().map(Token::text).toList();
        int call = Collections.indexOfSubList(words, List.of("Live", ".", "show"));
        List<String> rest = words.subList(Math.max(0, call), words.size());
        int arrow = Collections.indexOfSubList(rest, List.of("-", ">"));
        if (call < 0 || arrow < 0) {
            return false;
        }
        boolean isBlock = Collections.indexOfSubList(rest, List.of("-", ">", "{")) == arrow;
        return isBlock
                ? !rest.contains("return")
                : fault.getMessage(Locale.ROOT).contains(" void ");
    }
}

package gridwalk.cell;

import gridwalk.cell.classes.Wrappers;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes JShell's wrappers out of what the JVM and javac say, so that a class or a line is named as in its cell. */
final class PlainNames {
    private static final Pattern WRAPPER = Pattern.compile("(?:REPL[./])?\\$JShell\\$(?:anonymous\\$\\$)?\\w+[.$]*");
    private static final Pattern FRAME =
            Pattern.compile("\tat (" + Wrappers.NAME + "[^.(\\s]*)\\.([^.(\\s]+)\\([^:)]*(?::(\\d+))?\\)");

    /** The frames below a statement's, and what a failed cast says of class loaders. */
    private static final Pattern EVALUATOR =
            Pattern.compile("\tat gridwalk\\.cell\\..*\\R(?:\tat .*\\R)*| \\([^()]*loader gridwalk\\.cell\\.[^()]*\\)");

    private PlainNames() {}

    /** Returns the text with plain names, and with cells' lines in any stack trace. */
    static String in(String text, ClassLines lines) {
        if (!text.contains("$JShell$") && !text.contains("gridwalk.cell.")) {
            return text;
        }
        String withLines = FRAME.matcher(text).replaceAll(frame -> Matcher.quoteReplacement(describe(frame, lines)));
        return withoutWrappers(EVALUATOR.matcher(withLines).replaceAll(""));
    }

    static String withoutWrappers(String text) {
        return WRAPPER.matcher(text).replaceAll("").replace("method " + Wrappers.STATEMENT + "()", "this statement");
    }

    private static String describe(MatchResult frame, ClassLines lines) {
        String method = method(frame.group(1), frame.group(2));
        String place = lines.findFrame(
                        frame.group(1), frame.group(2), frame.group(3) == null ? -1 : Integer.parseInt(frame.group(3)))
                .map(line -> "line " + line.number() + " of " + line.script().name())
                .orElse("a cell");
        return "\tat " + (method.isEmpty() ? place : method + "(" + place + ")");
    }

    /** Returns what a student calls the method of a frame, or "" for a statement. A lambda counts as its method. */
    static String method(String className, String method) {
        String type = withoutWrappers(className).replaceAll("(^|\\$)\\d+", "").replace('$', '.');
        String name = method.replaceFirst("^lambda\\$(.+)\\$\\d+$", "$1");
        if (Wrappers.isStatement(name)) {
            return "";
        }
        return switch (name) {
            case "<init>", "new" -> type.isEmpty() ? "" : "new " + type;
            case "<clinit>", "static" -> type;
            default -> type.isEmpty() ? name : type + "." + name;
        };
    }
}

package gridwalk.notebook.internal.output;

import static java.util.stream.Collectors.joining;

import gridwalk.internal.Words;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a student can use of a stack trace.
 *
 * @param message what was thrown, and any causes
 * @param places where that happened in the student's own code, the innermost first
 */
public record ShortTrace(String message, List<String> places) {
    private static final int MAX_MESSAGE = 2000;
    private static final int MAX_PLACES = 5;

    /** JShell writes {@code Class.method(#snippet:line)}, with no class for a bare method. */
    private static final Pattern OWN_FRAME = Pattern.compile("(?m)^\tat ([^(\\s]*)\\.([^.(\\s]*)\\(#[^:]+:(\\d+)\\)");

    public static ShortTrace of(String stackTrace) {
        String message = stackTrace
                .lines()
                .filter(line -> !line.startsWith("\tat ") && !line.startsWith("\t... "))
                .collect(joining("\n"));
        List<String> places = OWN_FRAME
                .matcher(stackTrace)
                .results()
                .filter(frame -> !isStatement(frame) || !frame.group(3).equals("1"))
                .map(ShortTrace::describe)
                .distinct()
                .limit(MAX_PLACES)
                .toList();
        return new ShortTrace(Words.shortened(message, MAX_MESSAGE), places);
    }

    /** A bare statement has no method, and a lambda in one is named after JShell's wrapper. */
    private static boolean isStatement(MatchResult frame) {
        return frame.group(2).isEmpty() || frame.group(2).contains("do_it$");
    }

    private static String describe(MatchResult frame) {
        String line = "    in line " + frame.group(3) + " of ";
        if (isStatement(frame)) {
            return line + "the statement";
        }
        String method = frame.group(2).replaceFirst("^lambda\\$(.+)\\$\\d+$", "$1");
        return line + (frame.group(1).isEmpty() ? "the method " + method : "the class " + frame.group(1));
    }
}

package gridwalk.cell;

import static java.util.stream.Collectors.joining;

import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Fragment.Kind;
import gridwalk.cell.text.Script;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.Documentation;
import jdk.jshell.SourceCodeAnalysis.Suggestion;

/** Completes and documents the name at the cursor of a cell that is being typed. */
public final class Assistant {
    private static final Pattern REST_OF_NAME = Pattern.compile("\\p{javaJavaIdentifierPart}*(\\s*\\()?");

    private final Evaluator evaluator;

    /** The texts that could replace the code from {@code start} to the cursor, those of the right type first. */
    public record Completions(int start, List<String> texts) {}

    /** Makes one that knows what this evaluator's cells have declared. */
    public Assistant(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** Returns the ways to go on from the cursor. */
    public Completions complete(String cell, int cursor) {
        int[] start = {cursor};
        List<String> texts = analysisFor(cell).completionSuggestions(oneSnippet(cell, cursor), cursor, start).stream()
                .sorted(Comparator.comparing(each -> !each.matchesType()))
                .map(Suggestion::continuation)
                .distinct()
                .toList();
        return new Completions(texts.isEmpty() ? cursor : start[0], texts);
    }

    /** Returns the signature and the Javadoc of the name or the call at the cursor, as plain text, or "". */
    public String document(String cell, int cursor) {
        Matcher name = REST_OF_NAME.matcher(cell).region(cursor, cell.length());
        int end = name.lookingAt() ? name.end() : cursor;
        return PlainNames.withoutWrappers(analysisFor(cell).documentation(oneSnippet(cell, end), end, true).stream()
                .map(Assistant::describe)
                .collect(joining("\n\n")));
    }

    private SourceCodeAnalysis analysisFor(String cell) {
        return evaluator.shellFor(cell).sourceCodeAnalysis();
    }

    /**
     * JShell reads the code before the cursor as one declaration, or as the statements of one method. So the earlier
     * fragments that cannot be among those are blanked out.
     */
    private String oneSnippet(String cell, int cursor) {
        String above = cell.substring(0, cursor);
        List<Fragment> fragments = evaluator.split(new Script(above, "the cell", null, true));
        StringBuilder snippet = new StringBuilder(above);
        int from = 0;
        for (Fragment earlier : fragments.subList(0, Math.max(0, fragments.size() - 1))) {
            int start = above.indexOf(earlier.source(), from);
            if (start >= 0) {
                from = start + earlier.source().length();
                if (earlier.kind() != Kind.VARIABLE || isInDeclaration(fragments.get(fragments.size() - 1))) {
                    snippet.replace(start, from, " ".repeat(from - start));
                }
            }
        }
        return snippet.toString();
    }

    private static boolean isInDeclaration(Fragment last) {
        Kind kind = last.nearestKind();
        return kind == Kind.METHOD || kind == Kind.TYPE || kind == Kind.IMPORT;
    }

    /** A front end shows plain text as it is, so the Javadoc's markup goes. */
    private static String describe(Documentation found) {
        String javadoc = found.javadoc() == null ? "" : found.javadoc();
        String text = javadoc.replaceAll("\\{@\\w+\\s+#?((?:[^{}]|\\{[^{}]*})*)}", "$1")
                .replace("<li>", "• ")
                .replace("&nbsp;", " ")
                .replaceAll("</?(p|pre|em|i|b|br|ul|ol|li|code|a)(\\s[^>]*)?>", "")
                .replaceAll("(?m)^ ", "")
                .replaceAll("(?<=[\\w,.;])\\n(?=\\w)", " "); // The tooltip wraps its own lines.

        return (found.signature().replaceAll("\\b([a-z]\\w*\\.)+(?=\\p{Lu})", "") + "\n" + text.strip()).strip();
    }
}

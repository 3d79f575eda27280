package gridwalk.classroom.internal;

import gridwalk.notebook.internal.cells.Token;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a master's answers offer to its checks. Of a student's cells, the checks see these names and nothing else.
 *
 * @param names of the methods, variables and types that the answers declare
 * @param imports those written in the answers, which the checks get whether or not a student kept them
 */
record Asked(List<String> names, List<String> imports) {
    private static final Pattern IMPORT = Pattern.compile("\\bimport [^;]+;");

    /** A name follows the keyword of a type, or stands between a type and what a declaration goes on with. */
    private static final Pattern DECLARED = Pattern.compile(
            "(?U)(?<=\\b(?:class|interface|enum|record) )[\\w$]+|(?<=[\\w$>\\],] )(?<!\\bnew )[\\w$]+(?=(?: \\[ ])* [(=;,])");

    /** Reads the sources of the answers. A cell that is all one magic declares nothing. */
    static Asked by(List<String> answers) {
        String outline = String.join(
                "; ",
                answers.stream()
                        .filter(source -> !source.startsWith("%%"))
                        .map(Asked::outline)
                        .toList());
        return new Asked(matches(DECLARED, IMPORT.matcher(outline).replaceAll(";")), matches(IMPORT, outline));
    }

    /** Returns the code's tokens with a space after each, less its literals and all that is in brackets. */
    private static String outline(String code) {
        StringBuilder outline = new StringBuilder();
        int depth = 0;
        for (Token token : Token.allIn(code)) {
            depth -= token.is(")") || token.is("}") ? 1 : 0;
            if (depth == 0 && !token.text().startsWith("\"") && !token.text().startsWith("'")) {
                outline.append(token.text()).append(' ');
            }
            depth += token.is("(") || token.is("{") ? 1 : 0;
        }
        return outline.toString();
    }

    private static List<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group()).toList();
    }
}

package gridwalk.classroom.internal;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gridwalk.classroom.internal.CodeCell.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Flags an answer that leaves the work to Gridwalk's engines. It may make the calls that the master's answer makes.
 * This reads the text of the code, so it finds a shortcut, not a disguise.
 */
final class LibraryCalls {
    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
            "(?s)/\\*.*?\\*/|//[^\\n]*|\"\"\".*?\"\"\"|'(?:\\\\.|[^'\\\\])'|\"(?:\\\\.|[^\"\\\\\\n])*+\"");
    private static final Pattern ENGINE = Pattern.compile("\\b(SquareConstruction|UniformStep|Permutations|Magic"
            + "|MagicSearch|MagicReport|Census|Hmwk6|Construction|FamousSquare|Forecast"
            + "|TrappedKnight|Walker|Numbering|Survey)\\b(?:\\s*(?:\\.|::)\\s*(\\w+))?");
    private static final Pattern TYPE = Pattern.compile("\\b(?:class|record|interface|enum)\\s+(\\w+)");

    /** A method or variable that is declared at the start of a line. */
    private static final Pattern MEMBER = Pattern.compile("(?m)^\\w[^=(\\n]*?[\\w\\]>] +(\\w+) *[(=]");

    private LibraryCalls() {}

    static List<String> flags(List<CodeCell> submitted, List<CodeCell> solutions) {
        Set<String> ownTypes =
                submitted.stream().flatMap(cell -> names(TYPE, code(cell))).collect(toSet());
        Notes flags = new Notes();
        for (CodeCell solution : solutions) {
            Set<String> allowed = calls(code(solution), Set.of()).collect(toSet());
            calls(withHelpers(solution, submitted), ownTypes)
                    .filter(call -> !allowed.contains(call))
                    .forEach(call -> flags.add("FLAG: calls the library's solution", call + " in " + solution.label()));
        }
        return flags.toList();
    }

    /** Returns the code of an answer and of the added cells that it uses. One that only compares results is left out. */
    private static String withHelpers(CodeCell solution, List<CodeCell> submitted) {
        List<String> answers = submitted.stream()
                .filter(cell -> cell.id().equals(solution.id()))
                .map(LibraryCalls::code)
                .toList();
        List<String> added = new ArrayList<>(submitted.stream()
                .filter(cell -> cell.role() == Role.ADDED)
                .map(LibraryCalls::code)
                .toList());
        // Its own name counts as used, since an added cell may hold the answer itself.
        StringBuilder used = new StringBuilder(String.join("\n", answers))
                .append(names(MEMBER, code(solution)).collect(joining(" ", "\n", "\n")));
        List<String> helpers;
        do {
            helpers = added.stream().filter(code -> serves(code, used)).toList();
            helpers.forEach(code -> used.append('\n').append(code));
        } while (added.removeAll(helpers));
        return used.toString();
    }

    private static boolean serves(String helper, CharSequence user) {
        return helper.contains("import static")
                || Stream.concat(names(TYPE, helper), names(MEMBER, helper))
                        .anyMatch(name -> Pattern.compile("\\b" + name + "\\b")
                                .matcher(user)
                                .find());
    }

    private static Stream<String> calls(String code, Set<String> ownTypes) {
        return ENGINE.matcher(code)
                .results()
                .filter(match -> !ownTypes.contains(match.group(1)))
                .map(LibraryCalls::describe);
    }

    private static String describe(MatchResult call) {
        return call.group(2) == null ? call.group(1) : call.group(1) + "." + call.group(2);
    }

    private static Stream<String> names(Pattern declaration, String code) {
        return declaration.matcher(code).results().map(match -> match.group(1));
    }

    private static String code(CodeCell cell) {
        return COMMENT_OR_LITERAL.matcher(cell.source()).replaceAll(" ");
    }
}

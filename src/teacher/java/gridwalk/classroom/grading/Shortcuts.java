package gridwalk.classroom.grading;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import gridwalk.cell.text.Token;
import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.CodeCell.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;

/**
 * Flags an answer that leaves the work to Gridwalk's engines. It may make the calls that the master's answer makes.
 * This reads the tokens of code that need not compile, so it finds a plain call, but not one that is disguised.
 */
final class Shortcuts {
    private static final Set<String> ENGINES = Set.of(
            "SquareConstruction",
            "UniformStep",
            "Permutations",
            "Magic",
            "MagicSearch",
            "MagicReport",
            "Census",
            "Hmwk6",
            "Construction",
            "FamousSquare",
            "Forecast",
            "TrappedKnight",
            "Walker",
            "Numbering",
            "Survey");

    private static final Set<String> TYPE_KEYWORDS = Set.of("class", "record", "interface", "enum");

    /**
     * What a cell declares and uses.
     *
     * @param members the methods and variables at its top level
     * @param engineCalls each as {@code Type} or {@code Type.member}
     */
    private record Code(Set<String> types, Set<String> members, List<String> words, List<String> engineCalls) {
        static Code of(CodeCell cell) {
            List<String> words =
                    Token.allIn(cell.source()).stream().map(Token::text).toList();
            Code code = new Code(new HashSet<>(), new HashSet<>(), words, new ArrayList<>());
            int depth = 0;
            for (int index = 0; index < words.size(); index++) {
                String word = words.get(index);
                depth += word.equals("{") || word.equals("(") ? 1 : word.equals("}") || word.equals(")") ? -1 : 0;
                if (TYPE_KEYWORDS.contains(code.at(index - 1))) {
                    code.types.add(word);
                } else if (depth <= 0 && code.isDeclared(index)) {
                    code.members.add(word);
                }
                if (ENGINES.contains(word)) {
                    code.engineCalls.add(word + code.memberAfter(index));
                }
            }
            return code;
        }

        private String at(int index) {
            return index >= 0 && index < words.size() ? words.get(index) : "";
        }

        /** A declared name follows the end of a type, and comes before its parameters or its value. */
        private boolean isDeclared(int index) {
            String before = at(index - 1);
            return SourceVersion.isName(at(index))
                    && Set.of("(", "=").contains(at(index + 1))
                    && (Set.of("]", ">").contains(before)
                            || (SourceVersion.isIdentifier(before) && !before.equals("new")));
        }

        private String memberAfter(int index) {
            String name = at(index + 1).equals(".")
                    ? at(index + 2)
                    : (at(index + 1) + at(index + 2)).equals("::") ? at(index + 3) : "";
            return SourceVersion.isIdentifier(name) ? "." + name : "";
        }

        boolean servesAnyOf(Set<String> used) {
            return Collections.indexOfSubList(words, List.of("import", "static")) >= 0
                    || !Collections.disjoint(used, Sets.union(types, members));
        }
    }

    private Shortcuts() {}

    static List<String> flags(List<CodeCell> submitted, List<CodeCell> solutions) {
        Map<CodeCell, Code> code = Maps.toMap(submitted, Code::of);
        Set<String> ownTypes =
                code.values().stream().flatMap(each -> each.types.stream()).collect(toSet());
        Notes flags = new Notes();
        for (CodeCell solution : solutions) {
            Code model = Code.of(solution);
            List<Code> answers =
                    List.copyOf(Maps.filterKeys(code, cell -> cell.id().equals(solution.id()))
                            .values());
            withHelpers(
                            answers,
                            Maps.filterKeys(code, cell -> cell.role() == Role.ADDED)
                                    .values(),
                            model.members)
                    .stream()
                    .flatMap(each -> each.engineCalls.stream())
                    .filter(call -> !model.engineCalls.contains(call) && !ownTypes.contains(call.split("\\.", -1)[0]))
                    .forEach(call -> flags.add("FLAG: calls the library's solution", call + " in " + solution.label()));
        }
        return flags.toList();
    }

    /**
     * Returns an answer and the added cells that it uses. One that only compares results is left out.
     *
     * @param asked the names that the answer must declare, which an added cell may do in its place
     */
    private static List<Code> withHelpers(List<Code> answers, Collection<Code> added, Set<String> asked) {
        List<Code> found = new ArrayList<>();
        List<Code> unused = new ArrayList<>(added);
        Set<String> used = new HashSet<>(asked);
        List<Code> next = answers;
        do {
            found.addAll(next);
            next.forEach(code -> used.addAll(code.words));
            next = unused.stream().filter(code -> code.servesAnyOf(used)).toList();
        } while (unused.removeAll(next));
        return found;
    }
}

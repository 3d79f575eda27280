package gridwalk.classroom.master;

import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Fragment.Kind;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a master's answers offer to its checks. Of a student's cells, the checks see these names and nothing else.
 *
 * @param names of the methods, variables and types that the answers declare
 * @param imports those written in the answers, which the checks get whether or not a student kept them
 */
public record Asked(List<String> names, List<String> imports) {
    /** Only masters are read, and each is asked about for every submission. */
    private static final Map<List<String>, Asked> KNOWN = new ConcurrentHashMap<>();

    /** Reads the sources of the answers. */
    public static Asked by(List<String> answers) {
        return KNOWN.computeIfAbsent(List.copyOf(answers), Asked::read);
    }

    private static Asked read(List<String> answers) {
        List<Fragment> fragments =
                answers.stream().map(Fragment::allIn).flatMap(List::stream).toList();
        return new Asked(
                fragments.stream().map(Fragment::names).flatMap(List::stream).toList(),
                fragments.stream()
                        .filter(each -> each.kind() == Kind.IMPORT)
                        .map(Fragment::code)
                        .toList());
    }
}

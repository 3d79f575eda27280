package gridwalk.classroom.mutation;

import com.sun.source.tree.Tree;
import gridwalk.compiler.SyntaxTree;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Makes a solution's mutants: copies with one small change each, which a good check rejects. */
final class Mutants {
    /**
     * A copy with one change. It may not compile, and it may still be right.
     *
     * @param line where the change begins, counted from 1
     * @param before the changed lines as they were
     * @param after the changed lines as they are
     * @param source the whole copy
     */
    record Mutant(int line, String before, String after, String source) {}

    private static final String WRAPPER = "class Cell { ";

    private Mutants() {}

    /** Returns the different mutants of one or more methods, from the first line to the last. */
    static List<Mutant> of(String source) {
        // A class cannot hold an import. Spaces in its place keep every position as it is.
        int head = endOfImports(source);
        Set<String> seen = new HashSet<>(Set.of(source));
        return Slips.in(SyntaxTree.parse(WRAPPER + " ".repeat(head) + source.substring(head) + "\n}")).stream()
                .sorted(Comparator.comparingInt(Slips.Edit::start))
                .map(edit -> apply(edit, source))
                .filter(mutant -> seen.add(mutant.source()))
                .toList();
    }

    private static int endOfImports(String source) {
        SyntaxTree file = SyntaxTree.parse(source);
        return Stream.<Tree>concat(Stream.ofNullable(file.unit().getPackage()), file.unit().getImports().stream())
                .mapToInt(file::end)
                .max()
                .orElse(0);
    }

    private static Mutant apply(Slips.Edit edit, String source) {
        int start = edit.start() - WRAPPER.length();
        int end = Math.min(edit.end() - WRAPPER.length(), source.length());
        int lineStart = source.lastIndexOf('\n', start - 1) + 1;
        int lineEnd = (source + '\n').indexOf('\n', end);
        String after = source.substring(lineStart, start) + edit.text() + source.substring(end, lineEnd);
        return new Mutant(
                (int) source.substring(0, lineStart).lines().count() + 1,
                oneLine(source.substring(lineStart, lineEnd)),
                oneLine(after),
                source.substring(0, lineStart) + after + source.substring(lineEnd));
    }

    private static String oneLine(String code) {
        return code.strip().replaceAll("\\s*\\R\\s*", " ");
    }
}

package gridwalk.classroom.internal;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes copies of a solution that each differ from it by one small slip, to find out whether a check notices. */
public final class Mutants {
    /**
     * A copy with one change. It may not compile, and it may still be right.
     *
     * @param line where the change begins, counted from 1
     * @param before the changed lines as they were
     * @param after the changed lines as they are
     * @param source the whole copy
     */
    public record Mutant(int line, String before, String after, String source) {}

    private static final String WRAPPER = "class Cell { ";
    private static final Pattern IMPORT = Pattern.compile("(?m)^[ \\t]*(?:import|package)\\s[^;]*;");

    private Mutants() {}

    /** Returns the different mutants of one or more methods, from the first line to the last. */
    public static List<Mutant> of(String source) {
        // A class cannot hold an import. Spaces in its place keep every position as it is.
        String members = IMPORT.matcher(source)
                .replaceAll(match -> " ".repeat(match.group().length()));
        String text = WRAPPER + members + "\n}";
        JavacTask task = new SourceText("Cell", text).task(ignored -> {});
        Set<String> seen = new HashSet<>(Set.of(source));
        return Slips.in(SourceText.parse(task), text, Trees.instance(task).getSourcePositions()).stream()
                .sorted(Comparator.comparingInt(Slips.Edit::start))
                .map(edit -> apply(edit, source))
                .filter(mutant -> seen.add(mutant.source()))
                .toList();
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

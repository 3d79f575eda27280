package gridwalk.cell;

import static gridwalk.trace.internal.Sources.FIRST_LINE;

import gridwalk.cell.classes.Wrappers;
import gridwalk.cell.text.Fragment;
import gridwalk.cell.text.Script;
import gridwalk.trace.internal.Sources;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;

/**
 * Maps the line numbers of JShell's classes back to the lines of cells. JShell forgets a wrapper when it compiles its
 * snippet again, but a stored lambda may still run it, so nothing is forgotten here. It is thread-safe.
 */
@SuppressWarnings("serial") // Its maps are serializable.
public final class ClassLines implements Serializable, Sources.Finder {

    private final Map<String, Map<Integer, ScriptLine>> byWrapper = new ConcurrentHashMap<>();

    /** A line of a script, counted from 1. */
    record ScriptLine(Script script, int number) implements Serializable {}

    @Override
    public Optional<Sources.Line> find(String className, int line) {
        return findLine(className, line)
                .map(found -> new Sources.Line(found.script().text(), found.number()));
    }

    /** Returns text that a cell's code has made, without the names of JShell's wrappers. */
    public String plain(String text) {
        return PlainNames.in(text, this);
    }

    /** Returns a copy for classes whose wrappers have been given other names. */
    public ClassLines renamed(UnaryOperator<String> newName) {
        ClassLines copy = new ClassLines();
        byWrapper.forEach((wrapper, lines) -> copy.byWrapper.put(newName.apply(wrapper), lines));
        return copy;
    }

    /** Returns the line that a class's line was compiled from, if it may be shown. */
    private Optional<ScriptLine> findLine(String className, int line) {
        return Optional.ofNullable(byWrapper.get(Wrappers.of(className)))
                .map(lines -> lines.get(line))
                .filter(found -> found.script().isShown());
    }

    /** Returns the line of a stack frame. javac puts much of an expression on a line that JShell wrote. */
    Optional<ScriptLine> findFrame(String className, String method, int line) {
        return findLine(className, line)
                .or(() -> Wrappers.isStatement(method) ? findLine(className, FIRST_LINE) : Optional.empty());
    }

    /** Notes the lines of one class, from the snippets in it. The overloads of a method may share a class. */
    void put(String className, Map<SnippetWrapper, Fragment> snippets) {
        Map<Integer, ScriptLine> lines = new HashMap<>();
        snippets.forEach((wrapper, fragment) -> addCopiedPieces(wrapper, fragment, lines));
        byWrapper.put(className, lines);
    }

    private static void addCopiedPieces(SnippetWrapper wrapper, Fragment fragment, Map<Integer, ScriptLine> lines) {
        lines.put(FIRST_LINE, new ScriptLine(fragment.script(), fragment.line()));
        String wrapped = wrapper.wrapped();
        int start = wrapped.indexOf("\nclass ");
        while (start >= 0 && start < wrapped.length()) {
            int from = wrapper.wrappedToSourcePosition(start);
            int length = 0;
            while (wrapper.wrappedToSourcePosition(start + length + 1) == from + length + 1) {
                length++;
            }
            String piece = wrapped.substring(start, Math.min(start + length, wrapped.length()));
            if (!piece.isBlank() && isCopy(piece, wrapper.source(), from)) {
                int classLine = (int) wrapped.substring(0, start + 1).lines().count();
                int cellLine = fragment.lineAt(from);
                for (String text : piece.lines().toList()) {
                    if (!text.isBlank()) {
                        lines.put(classLine, new ScriptLine(fragment.script(), cellLine));
                    }
                    classLine++;
                    cellLine++;
                }
            }
            start += Math.max(1, length);
        }
    }

    /** JShell blanks out the comments and some modifiers of what it copies. */
    private static boolean isCopy(String piece, String source, int from) {
        for (int i = 0; i < piece.length(); i++) {
            if (piece.charAt(i) != ' ' && (from + i >= source.length() || piece.charAt(i) != source.charAt(from + i))) {
                return false;
            }
        }
        return true;
    }
}

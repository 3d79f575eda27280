package gridwalk.cell;

import gridwalk.trace.internal.Sources;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;

/**
 * Maps the line numbers of JShell's classes back to the lines of cells. JShell copies pieces of a snippet into a
 * generated <em>wrapper</em> class. It forgets that class when it recompiles the snippet, but a stored lambda may still
 * run it, so nothing is forgotten here.
 */
final class ClassLines {
    /** A nested class's name begins with its wrapper's. */
    private static final Pattern WRAPPER = Pattern.compile("REPL\\.\\$JShell\\$[^$]+");

    private final Map<String, Map<Integer, Sources.Line>> byWrapper = new ConcurrentHashMap<>();

    /** Returns whether this is a cell's class whose wrapper has not been added. */
    boolean lacks(String className) {
        return wrapperOf(className).filter(name -> !byWrapper.containsKey(name)).isPresent();
    }

    Optional<Sources.Line> find(String className, int line) {
        return wrapperOf(className).map(byWrapper::get).map(lines -> lines.get(line));
    }

    /** Notes a snippet's lines in its present wrapper, which overloads of one method may share. */
    void add(SnippetWrapper wrapper, Place place) {
        Map<Integer, Sources.Line> lines =
                byWrapper.computeIfAbsent(wrapper.fullClassName(), name -> new ConcurrentHashMap<>());
        String wrapped = wrapper.wrapped();
        int start = wrapped.indexOf("\nclass ");
        while (start >= 0 && start < wrapped.length()) {
            int from = wrapper.wrappedToSourcePosition(start);
            int length = 0;
            while (wrapper.wrappedToSourcePosition(start + length + 1) == from + length + 1) {
                length++;
            }
            String piece = wrapped.substring(start, start + length);
            if (!piece.isBlank() && isCopy(piece, wrapper.source(), from)) {
                int classLine = (int) wrapped.substring(0, start + 1).lines().count();
                int cellLine = place.lineAt(from);
                for (String text : piece.lines().toList()) {
                    if (!place.script().isShown()) {
                        lines.remove(classLine); // An unchanged class keeps its name when another cell declares it.
                    } else if (!text.isBlank()) {
                        lines.put(classLine, new Sources.Line(place.script().text(), cellLine));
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

    private static Optional<String> wrapperOf(String className) {
        Matcher name = WRAPPER.matcher(className);
        return name.lookingAt() ? Optional.of(name.group()) : Optional.empty();
    }
}

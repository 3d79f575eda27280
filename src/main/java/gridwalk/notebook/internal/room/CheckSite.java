package gridwalk.notebook.internal.room;

import gridwalk.cell.text.Token;
import gridwalk.trace.internal.Sources;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/**
 * Where in a notebook a check was called. An exercise has no title, so the room knows it by the student's method: the
 * first that the check's lambda calls.
 *
 * @param exercise such as {@code myWrap} or {@code MyBoard.isFree}; the check's own name, if its lambda calls nothing
 * @param cell the text of the cell that calls the check
 */
public record CheckSite(String exercise, String cell) {
    /** Finds the check that is running on this thread. The outermost lambda is the student's, if a helper is between. */
    public static CheckSite ofCaller() {
        List<StackWalker.StackFrame> frames = StackWalker.getInstance().walk(all -> all.toList());
        Optional<CheckSite> outermost = Optional.empty();
        for (int depth = frames.size() - 1; depth > 0; depth--) {
            Optional<Sources.Line> line = lineOf(frames.get(depth));
            if (line.isPresent()) {
                String callee = frames.get(depth - 1).getMethodName();
                List<String> words = callOn(line.get(), callee);
                Optional<String> method = studentsMethod(words);
                if (method.isPresent()) {
                    return new CheckSite(method.get(), line.get().cell());
                }
                outermost = outermost.or(() -> Optional.of(
                        new CheckSite(ownName(line.get(), callee), line.get().cell())));
            }
        }
        return outermost.orElse(new CheckSite("check", ""));
    }

    /** javac puts much of an expression on a line that JShell wrote, so the snippet's first line may have to do. */
    private static Optional<Sources.Line> lineOf(StackWalker.StackFrame frame) {
        return Sources.find(frame.getClassName(), frame.getLineNumber())
                .or(() -> Sources.find(frame.getClassName(), Sources.FIRST_LINE));
    }

    private static List<String> wordsFrom(Sources.Line line) {
        int start = 0;
        for (int number = 1; number < line.number(); number++) {
            start = line.cell().indexOf('\n', start) + 1;
        }
        return Token.allIn(line.cell().substring(start)).stream()
                .map(Token::text)
                .toList();
    }

    /** Returns what is between the brackets of the line's first call of this method. */
    private static List<String> callOn(Sources.Line line, String callee) {
        List<String> words = wordsFrom(line);
        int open = Collections.indexOfSubList(words, List.of(callee, "(")) + 1;
        return open == 0 ? List.of() : words.subList(open + 1, closing(words, open));
    }

    private static String ownName(Sources.Line line, String callee) {
        List<String> words = wordsFrom(line);
        int dot = Collections.indexOfSubList(words, List.of(".", callee, "("));
        return isName(words, dot - 1) ? words.get(dot - 1) + "." + callee : callee;
    }

    private static int closing(List<String> words, int open) {
        int depth = 0;
        for (int at = open; at < words.size(); at++) {
            depth += is(words, at, "(") ? 1 : is(words, at, ")") ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return words.size();
    }

    /** A plain call comes before a qualified one, which may be only the {@code Arrays.toString} around it. */
    private static Optional<String> studentsMethod(List<String> words) {
        Optional<String> qualified = Optional.empty();
        for (int at = 0; at < words.size(); at++) {
            if (!isName(words, at)) {
                continue;
            }
            String name = words.get(at);
            if (is(words, at - 1, ":") && is(words, at - 2, ":") && isName(words, at - 3)) {
                return Optional.of(words.get(at - 3) + "." + name);
            } else if (is(words, at + 1, "(") && !is(words, at - 1, ".")) {
                int end = closing(words, at + 1);
                boolean goesOn = is(words, at - 1, "new") && is(words, end + 1, ".") && isName(words, end + 2);
                return Optional.of(goesOn ? name + "." + words.get(end + 2) : name);
            } else if (is(words, at + 1, "(") && qualified.isEmpty() && isName(words, at - 2)) {
                String receiver = words.get(at - 2);
                boolean isParameter = words.indexOf(receiver) < words.indexOf(">");
                qualified =
                        isParameter || receiver.equals("Check") ? Optional.empty() : Optional.of(receiver + "." + name);
            }
        }
        return qualified;
    }

    private static boolean is(List<String> words, int at, String word) {
        return at >= 0 && at < words.size() && words.get(at).equals(word);
    }

    private static boolean isName(List<String> words, int at) {
        return at >= 0 && at < words.size() && SourceVersion.isName(words.get(at));
    }
}

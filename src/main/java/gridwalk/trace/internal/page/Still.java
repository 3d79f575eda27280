package gridwalk.trace.internal.page;

import com.google.common.collect.Maps;
import gridwalk.internal.Texts;
import gridwalk.internal.Words;
import gridwalk.trace.internal.replay.Replay;
import gridwalk.view.internal.paint.Board;
import gridwalk.view.internal.paint.Boards;
import gridwalk.view.internal.paint.Drawing;
import gridwalk.view.internal.paint.Html;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One step of a trace as a picture that needs no script: its line among its neighbours, and its variables. */
public final class Still {
    private static final int LINES_AROUND = 3;
    private static final int MAX_BOARDS = 4;
    private static final int MAX_BOARD_SIDE = 15;
    private static final int MAX_TEXT = 120;

    private Still() {}

    /** Draws the step under a sentence. The plain text quotes the line, and gives the variables that fit in words. */
    public static Drawing draw(Replay at, String sentence) {
        String plain = Words.shortened(String.join(", ", at.plainVariables()), 10 * MAX_TEXT);
        MemoryPicture memory = new MemoryPicture(at.values());
        List<Drawing> others = memory.needsArrows()
                ? List.of(memory.draw(Maps.transformValues(at.values(), Replay::textOf)
                                .toString())
                        .withText(""))
                : at.otherVariables().entrySet().stream()
                        .limit(MAX_BOARDS)
                        .map(variable ->
                                draw(variable.getKey(), variable.getValue()).withText(""))
                        .toList();
        return Drawing.stack(
                Drawing.of(sentence),
                Drawing.markup(
                        Html.preformatted(excerpt(at)), "    " + at.source().strip()),
                Drawing.markup(Html.preformatted(plain), plain.isEmpty() ? "" : "    with " + plain),
                Drawing.beside(others));
    }

    private static String excerpt(Replay at) {
        List<String> lines = at.method().cell().lines().toList();
        return IntStream.rangeClosed(
                        Math.max(1, at.line() - LINES_AROUND), Math.min(lines.size(), at.line() + LINES_AROUND))
                .mapToObj(line -> String.format(
                        Locale.ROOT, "%s%3d  %s", line == at.line() ? "▶" : " ", line, lines.get(line - 1)))
                .collect(Collectors.joining("\n"));
    }

    private static Drawing draw(String name, @Nullable Object value) {
        return Board.read(value)
                .filter(board -> Math.max(board.rows(), board.columns()) <= MAX_BOARD_SIDE)
                .map(board -> Drawing.stack(Drawing.of(name), Boards.draw(board)))
                .orElseGet(() -> {
                    String text = name + " = " + Texts.of(value, MAX_TEXT);
                    return Drawing.markup(Html.preformatted(text), text);
                });
    }
}

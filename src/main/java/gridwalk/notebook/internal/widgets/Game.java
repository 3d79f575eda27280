package gridwalk.notebook.internal.widgets;

import com.google.common.base.Splitter;
import gridwalk.exercise.internal.Failures;
import gridwalk.exercise.internal.Values;
import gridwalk.grid.Cell;
import gridwalk.internal.Require;
import gridwalk.internal.Texts;
import gridwalk.internal.Words;
import gridwalk.notebook.internal.output.Rendering;
import gridwalk.view.Picture;
import gridwalk.view.Show;
import gridwalk.view.internal.paint.Html;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The states of a live board. The rule gets a copy of one, so it may change that, and a refused move leaves no trace. */
public final class Game<S> {
    private static final int MAX_REASON = 300;
    private static final String A_BOARD = "something that draws as a board of at most 21×21";

    /** A state, and those before it. A run that has been abandoned may still read one, so none is ever changed. */
    private record Turn<S>(S state, @Nullable Turn<S> before, int moves) {}

    private final BiFunction<S, Cell, S> rule;
    private final Turn<S> first;
    private volatile Turn<S> turn;
    private volatile String refusal = "";

    public Game(S start, BiFunction<S, Cell, S> rule) {
        this.rule = rule;
        first = new Turn<>(copyOf(requireBoard("state", start)), null, 0);
        turn = first;
    }

    private static <S> S requireBoard(String name, @Nullable S state) {
        if (!Show.picture(Require.present(name, state)).html().contains(" data-board=\"")) {
            throw Require.broken(name, Texts.of(state, 40), A_BOARD);
        }
        return Require.present(name, state);
    }

    @SuppressWarnings("unchecked") // A copy has its original's class.
    private static <S> S copyOf(S state) {
        return (S) Values.copyOf(state);
    }

    /** Takes "undo", "restart", or a row and a column with a space between. */
    void play(String move) {
        Turn<S> now = turn;
        refusal = "";
        try {
            turn = switch (move) {
                case "undo" -> now.before == null ? now : now.before;
                case "restart" -> first;
                default -> after(now, cellOf(move));
            };
        } catch (Throwable thrown) {
            refusal = reasonIn(thrown);
        }
    }

    private Turn<S> after(Turn<S> now, Cell cell) {
        S next = requireBoard("the rule's result", rule.apply(copyOf(now.state), cell));
        if (Values.areSame(next, now.state)) {
            refusal = "That click changed nothing.";
            return now;
        }
        return new Turn<>(next, now, now.moves + 1);
    }

    private static Cell cellOf(String move) {
        List<String> numbers = Splitter.on(' ').splitToList(move);
        return new Cell(Integer.parseInt(numbers.get(0)), Integer.parseInt(numbers.get(1)));
    }

    /** What Java itself throws is a fault of the rule, and no reason that it gives. */
    private static String reasonIn(Throwable thrown) {
        boolean isFault = thrown instanceof Error
                || thrown instanceof IndexOutOfBoundsException
                || thrown instanceof NullPointerException
                || thrown instanceof ArithmeticException
                || thrown instanceof ClassCastException;
        return isFault || thrown.getMessage() == null
                ? "Your code " + Failures.describe(thrown)
                : Words.shortened(thrown.getMessage(), MAX_REASON);
    }

    Picture picture() {
        Picture board = Show.picture(turn.state);
        String status = !refusal.isEmpty()
                ? "✗ " + refusal
                : turn.moves == 0 ? "Click a cell." : Words.count(turn.moves, "move") + ".";
        return new Rendering(
                "<div class=\"gw-game\">" + board.html() + "</div><div role=\"status\" style=\"min-height:2em\">"
                        + Html.paragraph(status) + "</div>",
                board.text() + "\n" + status);
    }
}

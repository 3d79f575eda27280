package gridwalk.notebook;

import gridwalk.grid.Cell;
import gridwalk.internal.Require;
import gridwalk.internal.Texts;
import gridwalk.notebook.internal.Setup;
import gridwalk.notebook.internal.widgets.Clicks;
import gridwalk.notebook.internal.widgets.Game;
import gridwalk.notebook.internal.widgets.Knob;
import gridwalk.notebook.internal.widgets.Knobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Sliders, drop-downs and boards to click on, over any lambda. Whatever the lambda returns is drawn again as they move.
 *
 * <pre>{@code
 * Live.show(Live.slider("n", 1, 10, 5), n -> UniformStep.of(n, 1, 1, 1, 0).fill())
 * }</pre>
 *
 * <p>What the lambda prints is shown above its picture, up to 10,000 characters. If it throws, a message takes the
 * picture's place and the controls go on working.
 */
public final class Live {
    private static final int MAX_CHOICES = 1000;
    private static final int MAX_LABEL = 200;

    /** A lambda with three parameters. */
    @FunctionalInterface
    public interface OfThree<A, B, C> {
        /** Returns what to draw. */
        Object apply(A a, B b, C c);
    }

    /** A lambda with four parameters. */
    @FunctionalInterface
    public interface OfFour<A, B, C, D> {
        /** Returns what to draw. */
        Object apply(A a, B b, C c, D d);
    }

    /** A lambda with five parameters. */
    @FunctionalInterface
    public interface OfFive<A, B, C, D, E> {
        /** Returns what to draw. */
        Object apply(A a, B b, C c, D d, E e);
    }

    private Live() {}

    /**
     * Returns a slider from {@code min} to {@code max}, which stands at {@code start} at first.
     *
     * @throws IllegalArgumentException if the name is null, max is below min, or start is not from min to max
     */
    public static Control<Integer> slider(String name, int min, int max, int start) {
        Require.atLeast("max", max, min);
        Require.between("start", start, min, max);
        return new Control<>(new Knob(Require.present("name", name), min, max, start, List.of()), position -> position);
    }

    /**
     * Returns a drop-down of these choices, with the first one selected. Each is labelled with the first 200 characters
     * of its text, and an array with its contents.
     *
     * @throws IllegalArgumentException if the name or the list is null, or there are not from 1 to 1,000 choices
     */
    public static <T> Control<T> menu(String name, List<T> choices) {
        Require.between(
                "the number of choices", Require.present("choices", choices).size(), 1, MAX_CHOICES);
        List<T> copy = new ArrayList<>(choices);
        List<String> labels =
                copy.stream().map(choice -> Texts.of(choice, MAX_LABEL)).toList();
        return new Control<>(new Knob(Require.present("name", name), 0, copy.size() - 1, 0, labels), copy::get);
    }

    /**
     * Shows one control, and what the lambda makes of it.
     *
     * @throws IllegalArgumentException if the control or the lambda is null
     * @throws IllegalStateException outside a notebook that has run the set-up line
     */
    public static <A> void show(Control<A> a, Function<A, Object> lambda) {
        open(lambda, at -> lambda.apply(a.valueAt(at[0])), a);
    }

    /**
     * Shows two controls, and what the lambda makes of them.
     *
     * @throws IllegalArgumentException if a control or the lambda is null
     * @throws IllegalStateException outside a notebook that has run the set-up line
     */
    public static <A, B> void show(Control<A> a, Control<B> b, BiFunction<A, B, Object> lambda) {
        open(lambda, at -> lambda.apply(a.valueAt(at[0]), b.valueAt(at[1])), a, b);
    }

    /**
     * Shows three controls, and what the lambda makes of them.
     *
     * @throws IllegalArgumentException if a control or the lambda is null
     * @throws IllegalStateException outside a notebook that has run the set-up line
     */
    public static <A, B, C> void show(Control<A> a, Control<B> b, Control<C> c, OfThree<A, B, C> lambda) {
        open(lambda, at -> lambda.apply(a.valueAt(at[0]), b.valueAt(at[1]), c.valueAt(at[2])), a, b, c);
    }

    /**
     * Shows four controls, and what the lambda makes of them.
     *
     * @throws IllegalArgumentException if a control or the lambda is null
     * @throws IllegalStateException outside a notebook that has run the set-up line
     */
    public static <A, B, C, D> void show(
            Control<A> a, Control<B> b, Control<C> c, Control<D> d, OfFour<A, B, C, D> lambda) {
        open(
                lambda,
                at -> lambda.apply(a.valueAt(at[0]), b.valueAt(at[1]), c.valueAt(at[2]), d.valueAt(at[3])),
                a,
                b,
                c,
                d);
    }

    /**
     * Shows five controls, and what the lambda makes of them.
     *
     * @throws IllegalArgumentException if a control or the lambda is null
     * @throws IllegalStateException outside a notebook that has run the set-up line
     */
    public static <A, B, C, D, E> void show(
            Control<A> a, Control<B> b, Control<C> c, Control<D> d, Control<E> e, OfFive<A, B, C, D, E> lambda) {
        Function<int[], Object> drawn = at ->
                lambda.apply(a.valueAt(at[0]), b.valueAt(at[1]), c.valueAt(at[2]), d.valueAt(at[3]), e.valueAt(at[4]));
        open(lambda, drawn, a, b, c, d, e);
    }

    /**
     * Shows a board to play on. A click calls the rule with a copy of the state, and what it returns is the next state.
     * To refuse a move, throw an exception whose message says why.
     *
     * <pre>{@code
     * Live.board(new int[3][3], (board, cell) -> { board[cell.row()][cell.column()]++; return board; })
     * }</pre>
     *
     * @param state anything that draws as a board of at most 21×21. Of several boards, the first takes the clicks.
     * @throws IllegalArgumentException if the state is no such thing, or the rule is null
     * @throws IllegalStateException outside a notebook that has run the set-up line
     */
    public static <S> void board(S state, BiFunction<S, Cell, S> rule) {
        Game<S> game = new Game<>(state, Require.present("rule", rule));
        Setup.panels().open(new Clicks(game));
    }

    private static void open(Object lambda, Function<int[], Object> valueAt, Control<?>... controls) {
        Require.present("lambda", lambda);
        List<Knob> knobs = Arrays.stream(controls)
                .map(control -> Require.present("a control", control).knob())
                .toList();
        Setup.panels().open(new Knobs(knobs, valueAt));
    }
}

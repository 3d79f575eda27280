package gridwalk.trace.internal.replay;

import gridwalk.grid.Cell;
import gridwalk.trace.internal.record.Constant;
import gridwalk.trace.internal.record.Recording;
import gridwalk.view.internal.paint.Board;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the line that wrote a wrong value of an answer. An answer is often copied at the end, from a list, a longer
 * array or a board of numbers, so this looks among all the objects that hold the same and were filled line by line.
 */
public final class WrongValue {
    private record Write(String place, Thing row, int index) {
        int step() {
            return row.writers.get(index);
        }

        /** Returns whether a line put it there, and it was not there from the start. */
        boolean isLater() {
            return step() != Replay.NONE && step() != row.maker;
        }
    }

    private WrongValue() {}

    /**
     * Finds the earliest write among the wrong cells.
     *
     * @param answer what the run returned; a sequence is row 0
     */
    public static Finding find(Recording<?> recording, Board answer, List<Cell> wrong) {
        Replay end = Replay.at(recording, Integer.MAX_VALUE);
        List<Thing> holders =
                end.things.stream().filter(thing -> holds(thing, answer)).toList();
        Optional<Write> first = holders.stream()
                .flatMap(holder -> wrong.stream().map(cell -> writeOf(holder, answer, cell)))
                .filter(Write::isLater)
                .min(Comparator.comparingInt(Write::step));
        if (first.isPresent()) {
            Write write = first.get();
            Replay at = Replay.at(recording, write.step());
            return new Finding(
                    at,
                    Finding.place(at) + " wrote the first wrong value: "
                            + Replay.textOf(write.row().items.get(write.index())) + " at " + write.place() + ".");
        }
        Finding returning = Finding.ofReturn(recording);
        boolean wasLeftAlone = holders.stream()
                .map(holder -> writeOf(holder, answer, wrong.get(0)).row())
                .anyMatch(row -> row.writers.stream().anyMatch(step -> step != row.maker));
        return wasLeftAlone
                ? new Finding(
                        returning.at(),
                        returning.sentence() + " No line wrote to " + place(answer, wrong.get(0))
                                + " after the array was made.")
                : returning;
    }

    /** Returns the step that first wrote a cell of the answer, into whichever object the answer came from. */
    static OptionalInt stepThatWrote(Recording<?> recording, Board answer, Cell cell) {
        return Replay.at(recording, Integer.MAX_VALUE).things.stream()
                .filter(thing -> holds(thing, answer))
                .map(holder -> writeOf(holder, answer, cell))
                .filter(Write::isLater)
                .mapToInt(Write::step)
                .min();
    }

    private static Write writeOf(Thing holder, Board answer, Cell cell) {
        return new Write(
                place(answer, cell),
                answer.isSequence() ? holder : (Thing) holder.items.get(cell.row()),
                cell.column());
    }

    private static String place(Board answer, Cell cell) {
        return answer.isSequence() ? "index " + cell.column() : cell.toString();
    }

    private static boolean holds(Thing thing, Board answer) {
        if (answer.isSequence()) {
            return beginsWith(thing, answer.row(0));
        }
        return thing.items.size() == answer.rows()
                && IntStream.range(0, answer.rows())
                        .allMatch(row ->
                                thing.items.get(row) instanceof Thing cells && beginsWith(cells, answer.row(row)));
    }

    private static boolean beginsWith(Thing thing, List<?> cells) {
        return thing.items.size() >= cells.size()
                && IntStream.range(0, cells.size()).allMatch(index -> isSame(thing.items.get(index), cells.get(index)));
    }

    /** A board often holds 0 where its text says -1 for an empty cell. */
    private static boolean isSame(Object item, @Nullable Object cell) {
        Object value = item instanceof Constant constant ? constant.value() : item;
        return Objects.equals(value, cell) || (Objects.equals(value, 0) && Objects.equals(cell, -1));
    }
}

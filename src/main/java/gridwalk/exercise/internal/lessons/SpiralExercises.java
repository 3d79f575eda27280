package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.rangeClosed;

import gridwalk.exercise.Arguments;
import gridwalk.exercise.Exercise;
import gridwalk.knight.Numbering;
import gridwalk.knight.TrappedKnight;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The exercises on the spiral board. */
public final class SpiralExercises {
    private SpiralExercises() {}

    public static Exercise<Integer> ringEnd() {
        return Exercise.of(List.of("ring"), Inputs.numbers(0, 100, 1000), in -> lastOfRing(in.number(0)))
                .withFaultySolution("That is the first number of the next ring.", in -> lastOfRing(in.number(0)) + 1)
                .withFaultySolution(
                        "8 × ring counts only the squares of one ring. Add all those inside it, and the centre.",
                        in -> 8 * in.number(0))
                .withFaultySolution(
                        "These are the answers that ^ gives, which in Java is not a power.",
                        in -> (2 * in.number(0) + 1) ^ 2)
                .withFaultySolution("That is the board's side. Count its squares.", in -> 2 * in.number(0) + 1);
    }

    private static int lastOfRing(int ring) {
        return spiralAt(ring, ring);
    }

    public static Exercise<int[][]> spiral() {
        Stream<Arguments> inputs = Inputs.each(IntStream.concat(rangeClosed(0, 32), IntStream.of(41, 50)));
        return Exercise.of(List.of("n"), inputs, in -> TrappedKnight.initializeBoard(in.number(0)))
                .withFaultySolution(
                        "The spiral is upside down: row 0 is the top, so going up makes the row smaller. 3 is above 2.",
                        board((x, y) -> spiralAt(x, -y)))
                .withFaultySolution(
                        "Rows and columns are swapped: the first index is the row.", board((x, y) -> spiralAt(y, x)))
                .withFaultySolution("The spiral is mirrored: 2 is to the right of 1.", board((x, y) -> spiralAt(-x, y)))
                .withFaultySolution(
                        "The spiral starts upward, but 2 is to the right of 1.", board((x, y) -> spiralAt(-y, x)))
                .withFaultySolution(
                        "Every number is one too low: the centre is 1, not 0.", board((x, y) -> spiralAt(x, y) - 1))
                .withFaultySolution(
                        "The last ring is all 0. The rings are 1 to n, that one included.",
                        in -> board((x, y) ->
                                        spiralAt(x, y) > lastOfRing(Math.max(0, in.number(0) - 1)) ? 0 : spiralAt(x, y))
                                .apply(in))
                .withMistake(
                        "How many rows has a board with n rings round its centre?",
                        (in, answer) -> answer.length != 2 * in.number(0) + 1);
    }

    private static int spiralAt(int x, int y) {
        return (int) Numbering.SPIRAL.numberAt(x, y);
    }

    private static Function<Arguments, int[][]> board(IntBinaryOperator numberAt) {
        return in -> Inputs.square(
                2 * in.number(0) + 1, (row, column) -> numberAt.applyAsInt(column - in.number(0), row - in.number(0)));
    }
}

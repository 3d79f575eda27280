package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.range;
import static java.util.stream.IntStream.rangeClosed;

import gridwalk.exercise.Arguments;
import gridwalk.exercise.Exercise;
import gridwalk.grid.Grid;
import gridwalk.grid.Symmetry;
import gridwalk.magic.Magic;
import gridwalk.torus.UniformStep;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The exercises on bigger magic squares. */
public final class ConstructionExercises {
    private ConstructionExercises() {}

    /** The edge cases are the orders at which n³, the constant and n² outgrow an int. */
    public static Exercise<Long> constant() {
        Stream<Arguments> inputs = Inputs.numbers(1, 200, 50_000, 1290, 1291, 1625, 1626, 46_340, 46_341);
        String overflow = "An int overflows here. Turn n into a long before you multiply.";
        return Exercise.of(List.of("n"), inputs, in -> Magic.constant(in.number(0)))
                .withFaultySolution(overflow, in -> (long) (in.number(0) * (in.number(0) * in.number(0) + 1) / 2))
                .withFaultySolution(overflow, in -> in.number(0) * ((long) square(in.number(0)) + 1) / 2)
                .withFaultySolution(
                        "That is the sum of the whole square, which the n rows share.",
                        in -> in.number(0) * Magic.constant(in.number(0)));
    }

    private static int square(int n) {
        return n * n;
    }

    public static Exercise<int[][]> turn() {
        Random random = Inputs.seeded();
        int[] extremes = Inputs.extremes();
        Stream<Arguments> inputs = rangeClosed(1, 20)
                .boxed()
                .flatMap(n -> Stream.of(
                        Inputs.square(n, (row, column) -> row * n + column + 1),
                        Inputs.square(n, (row, column) -> extremes[random.nextInt(extremes.length)]),
                        Inputs.square(n, (row, column) -> random.nextInt())))
                .map(square -> Arguments.of(square));
        return Exercise.of(List.of("square"), inputs, in -> turned(in.board(0), Symmetry.ROTATE_90))
                .withFaultySolution("That is a turn anticlockwise.", in -> turned(in.board(0), Symmetry.ROTATE_270))
                .withFaultySolution("That is half a turn.", in -> turned(in.board(0), Symmetry.ROTATE_180))
                .withFaultySolution(
                        "That is a mirror image. After a turn, the first row is the first column read upward.",
                        in -> Inputs.square(in.board(0).length, (row, column) -> in.board(0)[column][row]));
    }

    private static int[][] turned(int[][] square, Symmetry turn) {
        return turn.apply(Grid.of(square)).toArray();
    }

    public static Exercise<int[][]> siamese() {
        return Exercise.of(
                        List.of("n"),
                        Inputs.each(range(0, 50).map(half -> 2 * half + 1)),
                        in -> Magic.square(in.number(0)).toArray())
                .withFaultySolution(
                        "The start is the middle of the top row, not its left end.",
                        in -> stepped(in.number(0), 0, 2, -1))
                .withFaultySolution(
                        "If the cell is taken, go below the last number, not below the taken cell.",
                        in -> stepped(in.number(0), in.number(0) / 2, 1, 0));
    }

    /** Goes up and right from a cell of the top row, with this break step. */
    private static int[][] stepped(int n, int column, int down, int right) {
        return UniformStep.of(n, -1, 1, down, right)
                .withStart(0, column)
                .fill()
                .grid()
                .toArray();
    }

    public static Exercise<int[][]> doublyEven() {
        return Exercise.of(
                        List.of("n"),
                        Inputs.each(rangeClosed(1, 25).map(blocks -> 4 * blocks)),
                        in -> Magic.square(in.number(0)).toArray())
                .withFaultySolution(
                        "You changed the cells off the diagonals. That is magic too, but here change those on them.",
                        in -> Symmetry.ROTATE_180
                                .apply(Magic.square(in.number(0)))
                                .toArray())
                .withFaultySolution(
                        "Use the diagonals of every 4×4 block, not only the two long ones.",
                        in -> counted(in.number(0), in.number(0), square(in.number(0)) + 1))
                .withFaultySolution(
                        "A number k becomes n² + 1 - k, which is 17 - k only for n = 4.",
                        in -> counted(in.number(0), 4, 17));
    }

    /** Counts in reading order, with k turned into {@code sum - k} on the diagonals of blocks of this side. */
    private static int[][] counted(int n, int block, int sum) {
        return Inputs.square(n, (row, column) -> {
            int k = row * n + column + 1;
            return row % block == column % block || row % block + column % block == block - 1 ? sum - k : k;
        });
    }
}

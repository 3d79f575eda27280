package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.rangeClosed;

import gridwalk.exercise.Arguments;
import gridwalk.exercise.Exercise;
import gridwalk.knight.Leaper;
import gridwalk.knight.Numbering;
import gridwalk.knight.Point;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The exercises on other pieces, and on numbering an endless board. */
public final class PlaneExercises {
    private static final int MAX_COORDINATE = 1000;

    private PlaneExercises() {}

    public static Exercise<Integer> moveCount() {
        return Exercise.of(List.of("m", "n"), leapers(), in -> moves(in).size())
                .withFaultySolution(
                        "With m = n, swapping the two gives no new moves.",
                        in -> in.number(0) * in.number(1) == 0 ? 4 : 8)
                .withFaultySolution(
                        "0 to the left and 0 to the right are the same move.",
                        in -> in.number(0) == in.number(1) ? 4 : 8);
    }

    public static Exercise<Boolean> keepsColour() {
        return Exercise.of(List.of("m", "n"), leapers(), PlaneExercises::keepsColour)
                .withFaultySolution("Your method gives the opposite answer every time.", in -> !keepsColour(in))
                .withFaultySolution(
                        "Two odd numbers keep the colour too: one jump is m + n single steps, and each changes it.",
                        in -> in.number(0) % 2 == 0 && in.number(1) % 2 == 0);
    }

    private static boolean keepsColour(Arguments in) {
        return moves(in).stream().allMatch(move -> (move.x() + move.y()) % 2 == 0);
    }

    private static Stream<Arguments> leapers() {
        Random random = Inputs.seeded();
        Stream<int[]> larger = rangeClosed(21, 100)
                .boxed()
                .flatMap(m -> IntStream.of(0, 1, random.nextInt(m), m - 1, m)
                        .boxed()
                        .flatMap(n -> Stream.of(new int[] {m, n}, new int[] {n, m})));
        return Inputs.smallestFirst(List.of(
                        Inputs.pairs(0, 20).skip(1), Inputs.lookAlikes(2, 100).skip(1), larger))
                .map(Inputs::spread);
    }

    private static List<Point> moves(Arguments in) {
        return new Leaper(in.number(0), in.number(1)).moves();
    }

    public static Exercise<Integer> diagonalNumber() {
        return numbering(Numbering.DIAGONAL, 0)
                .withFaultySolution(
                        "The corner is 1, not 0.", in -> numberAt(Numbering.DIAGONAL, in.number(0), in.number(1)) - 1)
                .withFaultySolution(
                        "x and y are swapped: each diagonal starts in the top row.",
                        in -> numberAt(Numbering.DIAGONAL, in.number(1), in.number(0)));
    }

    public static Exercise<Integer> spiralNumber() {
        return numbering(Numbering.SPIRAL, -MAX_COORDINATE)
                .withFaultySolution(
                        "The centre is 1, not 0.", in -> numberAt(Numbering.SPIRAL, in.number(0), in.number(1)) - 1)
                .withFaultySolution(
                        "y is flipped: it grows downward, so 3 is at (1, -1).",
                        in -> numberAt(Numbering.SPIRAL, in.number(0), -in.number(1)))
                .withMistake(
                        "This corner ends its ring, and lies on two sides. Which side does your method put it on?",
                        (in, answer) -> in.number(0) > 0 && in.number(0) == in.number(1));
    }

    /** Tries the first 441 squares, then the corners and mid-sides of some outer rings, and random squares. */
    private static Exercise<Integer> numbering(Numbering board, int least) {
        Random random = Inputs.seeded();
        Stream<int[]> far = Stream.concat(
                IntStream.of(37, 128, MAX_COORDINATE)
                        .boxed()
                        .flatMap(ring -> Inputs.tuples(2, -ring, 0, ring - 1, ring)),
                IntStream.generate(() -> Inputs.upTo(MAX_COORDINATE, random))
                        .limit(100)
                        .mapToObj(ring -> random.ints(2, -ring, ring + 1).toArray()));
        Stream<int[]> alike =
                Inputs.lookAlikes(2, MAX_COORDINATE).flatMap(at -> Stream.of(at, new int[] {-at[0], at[1]}));
        Stream<Arguments> inputs = LongStream.concat(
                        LongStream.rangeClosed(1, 441),
                        Stream.concat(far, alike)
                                .filter(at -> Math.min(at[0], at[1]) >= least)
                                .mapToLong(at -> board.numberAt(at[0], at[1])))
                .distinct()
                .sorted()
                .mapToObj(board::locate)
                .map(square -> Arguments.of(square.x(), square.y()));
        return Exercise.of(List.of("x", "y"), inputs, in -> numberAt(board, in.number(0), in.number(1)));
    }

    private static int numberAt(Numbering board, int x, int y) {
        return (int) board.numberAt(x, y);
    }

    public static Exercise<Integer> ringOf() {
        int[] besideSquares = IntStream.of(31, 32, 99, 100, 101, 317, 998, 999)
                .flatMap(side -> rangeClosed(side * side - 1, side * side + 1))
                .toArray();
        return Exercise.of(
                        List.of("number"), Inputs.numbers(1, 500, 1_000_000, besideSquares), in -> ring(in.number(0)))
                .withFaultySolution(
                        "An odd square ends its ring; it does not start the next.", in -> ring(in.number(0) + 1))
                .withFaultySolution("Every answer is one too high: the centre is ring 0.", in -> ring(in.number(0)) + 1)
                .withFaultySolution(
                        "Round up: a number just after an odd square is in the next ring.",
                        in -> ((int) Math.sqrt(in.number(0)) - 1) / 2);
    }

    private static int ring(int number) {
        Point square = Numbering.SPIRAL.locate(number);
        return Math.max(Math.abs(square.x()), Math.abs(square.y()));
    }

    public static Exercise<Integer> zigzag() {
        return Exercise.of(List.of("index"), Inputs.numbers(0, 500, 5000), in -> zigzag(in.number(0)))
                .withFaultySolution(
                        "The positive one of each pair comes first: 0, 1, -1.", in -> -zigzag(in.number(0)));
    }

    private static int zigzag(int index) {
        return index % 2 == 1 ? (index + 1) / 2 : -index / 2;
    }
}

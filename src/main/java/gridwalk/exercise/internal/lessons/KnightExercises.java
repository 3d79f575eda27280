package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.rangeClosed;

import gridwalk.exercise.Arguments;
import gridwalk.exercise.Exercise;
import gridwalk.grid.Cell;
import gridwalk.knight.TrappedKnight;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The exercises on a knight's jumps. */
public final class KnightExercises {
    private static final List<String> PLACE = List.of("board", "row", "column");
    private static final String MIND_THE_EDGE =
            "Your method reaches outside the array exactly when a jump would leave the board."
                    + " Check that a square is on the board before you read it.";
    private static final String PADDED = "The array has unused places, which hold 0. Return only the targets.";
    private static final String FIRST_ROW = "Row 0 and column 0 are on the board, but your method never jumps there.";

    private KnightExercises() {}

    public static Exercise<int[]> targets() {
        Random random = Inputs.seeded();
        Stream<Arguments> inputs = IntStream.concat(rangeClosed(1, 12), IntStream.of(20, 33, KnightBoards.MAX_SIDE))
                .boxed()
                .flatMap(side -> Stream.concat(
                        side % 2 == 1 ? Stream.<int[][]>of(KnightBoards.spiral(side)) : Stream.empty(),
                        Stream.generate(() -> KnightBoards.shuffled(side, random))
                                .limit(side <= 7 ? 4 : 1)))
                .flatMap(KnightBoards::fromEachPlace);
        return Exercise.of(PLACE, inputs, KnightExercises::targets)
                .withFaultySolution(
                        "Rows and columns are swapped.",
                        in -> targets(Arguments.of(in.board(0), in.number(2), in.number(1))))
                .withFaultySolution(PADDED, in -> Arrays.copyOf(targets(in), 8))
                .withFaultySolution(
                        PADDED,
                        in -> IntStream.of(Arrays.copyOf(targets(in), 8))
                                .sorted()
                                .toArray())
                .withFaultySolution(
                        FIRST_ROW,
                        in -> numbers(in, withoutFirstLines(in)).sorted().toArray())
                .withFaultySolution(
                        MIND_THE_EDGE,
                        in -> numbers(in, KnightBoards.reach(start(in)))
                                .sorted()
                                .toArray())
                .withMistake(
                        "These are the right numbers. Did you sort them, the lowest first?",
                        (in, answer) ->
                                Arrays.equals(IntStream.of(answer).sorted().toArray(), targets(in)));
    }

    private static int[] targets(Arguments in) {
        return numbers(in, reach(in)).sorted().toArray();
    }

    public static Exercise<Integer> exits() {
        Random random = Inputs.seeded();
        int[] extremes = Inputs.extremes();
        List<IntBinaryOperator> fillings = List.of(
                (row, column) -> 0,
                (row, column) -> random.nextInt(2),
                (row, column) -> random.nextInt(-2, 3),
                (row, column) -> extremes[random.nextInt(extremes.length)],
                (row, column) -> random.nextBoolean() ? 0 : random.nextInt() >> random.nextInt(32));
        Stream<Arguments> inputs = IntStream.concat(rangeClosed(1, 12), IntStream.of(20))
                .boxed()
                .flatMap(side -> fillings.stream().map(filling -> Inputs.square(side, filling)))
                .flatMap(KnightBoards::fromEachPlace);
        return Exercise.of(PLACE, inputs, in -> count(in, reach(in), number -> number == 0))
                .withFaultySolution("Count only the squares that hold 0.", in -> count(in, reach(in), number -> true))
                .withFaultySolution(
                        "Only 0 is free: other numbers than 1 are taken too.",
                        in -> count(in, reach(in), number -> number != 1))
                .withFaultySolution(
                        "Only 0 is free: a negative number is taken too.",
                        in -> count(in, reach(in), number -> number <= 0))
                .withFaultySolution(FIRST_ROW, in -> count(in, withoutFirstLines(in), number -> number == 0))
                .withFaultySolution(
                        MIND_THE_EDGE, in -> count(in, KnightBoards.reach(start(in)), number -> number == 0));
    }

    /** Filtering reads every square, so one that is off the board throws. */
    private static int count(Arguments in, Stream<Cell> squares, IntPredicate isFree) {
        return (int) numbers(in, squares).filter(isFree).count();
    }

    private static Cell start(Arguments in) {
        return new Cell(in.number(1), in.number(2));
    }

    private static Stream<Cell> reach(Arguments in) {
        return KnightBoards.reach(start(in), in.board(0).length);
    }

    private static Stream<Cell> withoutFirstLines(Arguments in) {
        return reach(in).filter(to -> to.row() > 0 && to.column() > 0);
    }

    private static IntStream numbers(Arguments in, Stream<Cell> squares) {
        return squares.mapToInt(square -> in.board(0)[square.row()][square.column()]);
    }

    public static Exercise<int[]> walk() {
        Random random = Inputs.seeded();
        Stream<Arguments> inputs = IntStream.of(1, 3, 5, 7, 9, 11, 21, 33, KnightBoards.MAX_SIDE)
                .boxed()
                .flatMap(side -> Stream.concat(
                        Stream.of(
                                KnightBoards.spiral(side),
                                KnightBoards.inwardSpiral(side),
                                KnightBoards.withLongWalk(side)),
                        Stream.generate(() -> KnightBoards.shuffled(side, random))
                                .limit(side >= 5 && side <= 11 ? 40 : 3)))
                .map(board -> Arguments.of(board));
        return Exercise.of(List.of("board"), inputs, in -> walk(in.board(0)))
                .withFaultySolution(
                        "The sequence begins with the start square.",
                        in -> changed(in, steps -> Arrays.copyOfRange(steps, 1, steps.length)))
                .withFaultySolution(
                        "The last square, where the knight is trapped, is part of the sequence too.",
                        in -> changed(in, steps -> Arrays.copyOf(steps, steps.length - 1)))
                .withFaultySolution(
                        "The array has unused places, which hold 0. Return only the squares visited.",
                        in -> changed(in, steps -> Arrays.copyOf(steps, in.board(0).length * in.board(0).length)))
                .withFaultySolution(
                        "The centre does not always hold 1. Read its number from the board you are given.",
                        in -> changed(
                                in,
                                steps -> IntStream.concat(
                                                IntStream.of(1),
                                                IntStream.of(steps).skip(1))
                                        .toArray()))
                .withFaultySolution(
                        "Your method walks on a spiral whatever the board holds. Read the numbers from the board you are given.",
                        in -> walk(KnightBoards.spiral(in.board(0).length)))
                .withMistake(
                        "A number appears twice in your sequence. Do you mark every square as visited, the start too?",
                        (in, answer) -> IntStream.of(answer).allMatch(number -> number > 0)
                                && IntStream.of(answer).distinct().count() < answer.length);
    }

    private static int[] changed(Arguments in, UnaryOperator<int[]> change) {
        return change.apply(walk(in.board(0)));
    }

    private static int[] walk(int[][] board) {
        return Arrays.stream(TrappedKnight.simulateWalk(board).sequence())
                .mapToInt(Math::toIntExact)
                .toArray();
    }
}

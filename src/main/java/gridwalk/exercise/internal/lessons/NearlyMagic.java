package gridwalk.exercise.internal.lessons;

import static java.util.stream.IntStream.range;
import static java.util.stream.IntStream.rangeClosed;

import com.google.common.primitives.Ints;
import gridwalk.grid.Grid;
import gridwalk.grid.Symmetry;
import gridwalk.magic.Magic;
import gridwalk.magic.Permutations;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Squares that are magic, and squares that only just fail to be: in as few lines as can be, for every choice of those
 * lines, or in their numbers alone. Each is a list of its cells in reading order.
 */
final class NearlyMagic {
    private static final int MAX_ORDER = 12;
    private static final int SHUFFLES = 600;

    /** A magic square without the symmetry of the constructed one, whose two diagonals always fail together. */
    private static final int[] IRREGULAR = {1, 2, 15, 16, 12, 14, 3, 5, 13, 7, 10, 4, 8, 11, 6, 9};

    /** Only its top two rows fail. No single swap does that to a magic square of order 4. */
    private static final int[] TWO_ROWS_OFF = {7, 8, 11, 14, 10, 15, 2, 1, 4, 5, 9, 16, 13, 6, 12, 3};

    /** The squares are cached, since finding them takes longer than checking a method on them. */
    static final List<Grid> SQUARES = squares().toList();

    private final Random random = Inputs.seeded();
    private final int n;
    private final int constant;
    private final int[] magic;

    private NearlyMagic(int n) {
        this.n = n;
        this.constant = (int) Magic.constant(n);
        this.magic = Magic.square(n).numbers().toArray();
    }

    /** Returns them by order, but with the lesson's own 3×3 first: of orders 1 and 2 there is little to learn. */
    private static Stream<Grid> squares() {
        Stream<int[]> tiny = Stream.concat(Inputs.tuples(1, 1, 0, 2, -1), Inputs.tuples(4, 1, 2, 3, 4));
        Stream<int[]> larger = rangeClosed(4, MAX_ORDER).boxed().flatMap(n -> new NearlyMagic(n).all());
        return Stream.of(new NearlyMagic(3).all(), tiny, larger)
                .flatMap(group -> group)
                .map(Grid::square);
    }

    private Stream<int[]> all() {
        return Stream.of(turns(magic), bySums(), withWrongNumbers()).flatMap(group -> group);
    }

    private static Stream<int[]> turns(int[] square) {
        return Stream.of(Symmetry.values())
                .map(turn -> turn.apply(Grid.square(square)).numbers().toArray());
    }

    /** One row cannot fail alone, since the rows share a fixed total. So on a large square two lines may fail. */
    private Stream<int[]> bySums() {
        Stream<int[]> candidates = Stream.of(
                        n == 3 ? withARightDiagonal() : swaps(),
                        reorderings(magic),
                        n == 4
                                ? Stream.concat(turns(TWO_ROWS_OFF), Stream.of(IRREGULAR))
                                        .flatMap(this::reorderings)
                                : Stream.<int[]>empty())
                .flatMap(group -> group);
        return Inputs.firstOfEach(candidates, this::kindOf)
                .filter(cells -> countFailing(cells) <= (n <= 5 ? 2 * n + 2 : 2))
                .sorted(Comparator.comparingInt(this::countFailing));
    }

    /** Of the 362,880 squares of order 3, these are all in which the diagonal from the top left passes. */
    private Stream<int[]> withARightDiagonal() {
        return Inputs.tuples(3, rangeClosed(1, 9).toArray())
                .filter(line -> IntStream.of(line).distinct().sum() == 15
                        && IntStream.of(line).sum() == 15)
                .flatMap(line -> Stream.iterate(
                                rangeClosed(1, 9)
                                        .filter(k -> !Ints.contains(line, k))
                                        .toArray(),
                                Permutations::next)
                        .limit(Permutations.count(6))
                        .map(rest -> new int[] {
                            line[0], rest[0], rest[1], rest[2], line[1], rest[3], rest[4], rest[5], line[2]
                        }));
    }

    /** Returns the square as it is, and with any two cells swapped. Of a large one, they share a row or a column. */
    private Stream<int[]> swaps() {
        return Inputs.pairs(0, n * n - 1)
                .filter(pair ->
                        pair[0] <= pair[1] && (n <= 5 || pair[0] / n == pair[1] / n || pair[0] % n == pair[1] % n))
                .map(pair -> swapped(magic, pair[0], pair[1]));
    }

    /** Reordering rows and columns moves the ones that fail, and changes the diagonals. */
    private Stream<int[]> reorderings(int[] square) {
        return Stream.generate(() -> {
                    int[] rows = Inputs.shuffled(range(0, n), random);
                    int[] columns = Inputs.shuffled(range(0, n), random);
                    return range(0, n * n)
                            .map(i -> square[rows[i / n] * n + columns[i % n]])
                            .toArray();
                })
                .limit(SHUFFLES);
    }

    private static int[] swapped(int[] cells, int first, int second) {
        int[] result = cells.clone();
        result[first] = cells[second];
        result[second] = cells[first];
        return result;
    }

    /**
     * Returns a key that is equal for squares that fail alike: in the same lines and, if only diagonals fail, in the
     * same direction. A magic square's key comes from its middle cell.
     */
    private long kindOf(int[] cells) {
        int[] excess = excessByLine(cells);
        long failing = 0;
        for (int line = 0; line < excess.length; line++) {
            failing |= excess[line] == 0 ? 0 : 1L << line;
        }
        if (failing == 0) {
            return -cells[n / 2 * n + n / 2];
        }
        int down = excess[2 * n];
        int up = excess[2 * n + 1];
        int manner = (down > 0 ? 1 : 0) + (up > 0 ? 2 : 0) + (Math.abs(down) == Math.abs(up) ? 4 : 0);
        return (failing << 3) | (failing % (1L << (2 * n)) == 0 ? manner : 0);
    }

    private int countFailing(int[] cells) {
        return (int)
                IntStream.of(excessByLine(cells)).filter(excess -> excess != 0).count();
    }

    /** Returns by how much the rows, the columns and the two diagonals are above the magic constant. */
    private int[] excessByLine(int[] cells) {
        int[] excess = new int[2 * n + 2];
        Arrays.fill(excess, -constant);
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                excess[row] += cells[row * n + column];
                excess[n + column] += cells[row * n + column];
            }
            excess[2 * n] += cells[row * n + row];
            excess[2 * n + 1] += cells[row * n + n - 1 - row];
        }
        return excess;
    }

    /** Every line of these has the same sum, but they do not hold 1 to n². */
    private Stream<int[]> withWrongNumbers() {
        Stream<int[]> mapped = Stream.<IntUnaryOperator>of(
                        k -> (n * n + 1) / 2,
                        k -> 2 * k - (n * n + 1) / 2,
                        k -> k + 1,
                        k -> k - 1,
                        k -> 2 * k,
                        k -> -k,
                        k -> 0)
                .map(change -> IntStream.of(magic).map(change).toArray());
        if (n == 3) {
            return Stream.concat(mapped, Inputs.pairs(-5, 5).map(NearlyMagic::withSumsOfFifteen));
        }
        Stream<int[]> nudged = Stream.generate(this::nudged).filter(cells -> countFailing(cells) == 0);
        Stream<int[]> repeats = Inputs.firstOfEach(withTwoRepeats(), NearlyMagic::lowestRepeat);
        return Stream.of(mapped, nudged.limit(n <= 6 ? 100 : 10), repeats).flatMap(group -> group);
    }

    /** Nudges a rectangle so that two numbers of a row swap, which spoils only two others. It uses the top row. */
    private Stream<int[]> withTwoRepeats() {
        return Inputs.pairs(0, n - 1)
                .filter(columns -> columns[0] < columns[1])
                .flatMap(columns -> range(1, n)
                        .boxed()
                        .flatMap(row -> Stream.of(new int[] {row, 0}, new int[] {0, row})
                                .map(rows -> nudged(
                                        rows,
                                        columns,
                                        magic[rows[0] * n + columns[1]] - magic[rows[0] * n + columns[0]]))))
                .filter(cells -> countFailing(cells) == 0);
    }

    /** Returns 0 if no number is repeated, or if one is out of range. */
    private static int lowestRepeat(int[] cells) {
        int[] sorted = IntStream.of(cells).sorted().toArray();
        boolean isInRange = sorted[0] >= 1 && sorted[cells.length - 1] <= cells.length;
        return range(1, cells.length)
                .filter(i -> isInRange && sorted[i] == sorted[i - 1])
                .map(i -> sorted[i])
                .findFirst()
                .orElse(0);
    }

    /** Two numbers decide a 3×3 square whose lines add up to 15. */
    private static int[] withSumsOfFifteen(int[] pair) {
        int a = pair[0];
        int b = pair[1];
        return new int[] {5 + a, 5 - a - b, 5 + b, 5 - a + b, 5, 5 + a - b, 5 - b, 5 + a + b, 5 - a};
    }

    private int[] nudged() {
        return nudged(
                Inputs.shuffled(range(0, n), random), Inputs.shuffled(range(0, n), random), Inputs.upTo(n * n, random));
    }

    /** Raises two opposite corners of a rectangle and lowers the other two, which keeps its rows' and columns' sums. */
    private int[] nudged(int[] rows, int[] columns, int amount) {
        int[] cells = magic.clone();
        Inputs.pairs(0, 1).forEach(at -> cells[rows[at[0]] * n + columns[at[1]]] += at[0] == at[1] ? amount : -amount);
        return cells;
    }
}

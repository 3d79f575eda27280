package gridwalk.knight;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.job.Job;
import gridwalk.knight.internal.army.Army;
import gridwalk.knight.internal.army.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Armies that take turns on the endless spiral. In its turn, an army puts a piece on the lowest empty square that no
 * piece of another army attacks. Two armies of knights are <a href="https://oeis.org/A392177">OEIS A392177</a> and
 * A392178, which number from 0.
 *
 * <pre>{@code
 * Leaper knight = new Leaper(1, 2);
 * Armies.of(knight, knight).upTo(1000).count(0)  // 354
 * }</pre>
 */
public final class Armies {
    private static final int MAX_ARMIES = 6;
    private static final int DEFAULT_SIZE = 100;
    private static final int MAX_SIZE = 1_000_000_000;
    private static final int ROUNDS_PER_REPORT = 1 << 16;

    private final List<Leaper> leapers;
    private final int size;
    private final int rings;
    private final Field field;
    private final int[] counts;

    private Armies(List<Leaper> leapers, int size) {
        this.leapers = leapers;
        this.size = size;
        rings = (int) (Numbering.wholeRoot(size - 1L) + 1) / 2;
        int reach = leapers.stream().mapToInt(Leaper::reach).max().orElseThrow();
        // An army can block a square from one jump further out, and be blocked in turn, so extra rings are played.
        int ringsInPlay = rings + (leapers.size() - 1) * reach;
        Require.memory("a field for these armies", area(ringsInPlay + reach), "ask for fewer squares or shorter jumps");
        field = new Field(ringsInPlay + reach);
        counts = new int[leapers.size()];
        takeTurns((int) area(ringsInPlay));
    }

    private static long area(int rings) {
        return (2L * rings + 1) * (2L * rings + 1);
    }

    private void takeTurns(int squaresInPlay) {
        Army[] armies =
                IntStream.range(0, leapers.size()).mapToObj(this::newArmy).toArray(Army[]::new);
        try (Job job = Job.start("Placing pieces", size)) {
            for (int round = 1, rearmost = 0; rearmost <= size; round++) {
                rearmost = Integer.MAX_VALUE;
                for (int army = 0; army < armies.length; army++) {
                    armies[army].takeTurn(squaresInPlay);
                    counts[army] += armies[army].number() <= size ? 1 : 0;
                    rearmost = Math.min(rearmost, armies[army].number());
                }
                if (round % ROUNDS_PER_REPORT == 0) {
                    job.reach(Math.min(rearmost, size));
                }
            }
        }
    }

    private Army newArmy(int army) {
        int[] moves = leapers.get(army).moves().stream()
                .mapToInt(move -> field.offset(move.x(), move.y()))
                .toArray();
        return new Army(field, army, moves);
    }

    /**
     * Returns one army for each leaper, on the spiral's first 100 squares. Army 0 begins.
     *
     * @throws IllegalArgumentException unless there are from 2 to 6, or if {@link #upTo} would refuse them
     */
    public static Armies of(Leaper... leapers) {
        return new Armies(Leaper.listOf(leapers, 2, MAX_ARMIES), DEFAULT_SIZE);
    }

    /**
     * Returns the same armies on the spiral's squares from 1 to {@code squares}, which take a byte each. Looking at
     * more never changes who holds a square.
     *
     * @throws IllegalArgumentException unless that is from 1 to a billion, or if it would take more than half of the
     *     heap, or more than is free
     */
    public Armies upTo(long squares) {
        return new Armies(leapers, (int) Require.between("squares", squares, 1, MAX_SIZE));
    }

    /** Returns each army's piece. */
    public List<Leaper> leapers() {
        return leapers;
    }

    /** Returns how many of the spiral's squares are looked at. */
    public int size() {
        return size;
    }

    /**
     * Returns how many of those squares an army holds.
     *
     * @throws IllegalArgumentException if there is no such army; they count from 0
     */
    public int count(int army) {
        return counts[Require.between("army", army, 0, counts.length - 1)];
    }

    /**
     * Returns the numbers of an army's squares, rising, which is the order in which it took them.
     *
     * @throws IllegalArgumentException if there is no such army, or the array would take more than half of the heap, or
     *     more than is free
     */
    public long[] squares(int army) {
        Require.memory(
                "an array of " + Words.count(count(army), "square"), (long) Long.BYTES * count(army), "use armyAt");
        long[] numbers = new long[count(army)];
        int found = 0;
        for (int y = -rings; y <= rings; y++) {
            Job.stopIfInterrupted();
            for (int x = -rings; x <= rings; x++) {
                if (isInView(x, y) && field.holder(x, y) == army) {
                    numbers[found++] = Numbering.SPIRAL.number(x, y);
                }
            }
        }
        Arrays.sort(numbers);
        return numbers;
    }

    /** Returns the army that holds the square (x, y), or nothing if it is empty or is not among those looked at. */
    public OptionalInt armyAt(int x, int y) {
        int holder = isInView(x, y) ? field.holder(x, y) : -1;
        return holder < 0 ? OptionalInt.empty() : OptionalInt.of(holder);
    }

    private boolean isInView(int x, int y) {
        long ring = Math.max(Math.abs((long) x), Math.abs((long) y));
        return ring < rings || (ring == rings && Numbering.SPIRAL.number(x, y) <= size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Armies armies && leapers.equals(armies.leapers) && size == armies.size;
    }

    @Override
    public int hashCode() {
        return Objects.hash(leapers, size);
    }

    @Override
    public String toString() {
        return "Armies of " + Words.list(leapers) + " hold "
                + Words.list(IntStream.of(counts).mapToObj(Words::count).toList()) + " of the first "
                + Words.count(size, "square");
    }
}

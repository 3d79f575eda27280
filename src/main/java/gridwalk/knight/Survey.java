package gridwalk.knight;

import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.job.Job;
import gridwalk.job.internal.Parallel;
import gridwalk.knight.internal.fast.TableWalker;
import gridwalk.knight.internal.fast.TargetTable;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Many walks that differ in one thing, taken on every core, as rows for a table.
 *
 * <pre>{@code
 * Survey.ofLeapers(Walker.knight(), List.of(new Leaper(1, 2), new Leaper(1, 3)))  // lengths 2,016 and 3,723
 * Survey.ofStarts(Walker.knight(), 1, 100_000)                                    // from 263 to 21,346
 * }</pre>
 *
 * <p>The shortest and the longest of those walks are the ones in <a href="https://oeis.org/A306291">OEIS A306291</a>
 * and <a href="https://oeis.org/A309918">A309918</a>.
 *
 * <p>A numbering or a preference of your own is called from several threads at once, so it should change nothing.
 */
public final class Survey {
    /**
     * How one walk turned out.
     *
     * @param m one side of the jump of the piece's first leaper
     * @param n the other side
     * @param start the number of the square where it started
     * @param x how far right of the origin that square is
     * @param y how far below the origin that square is
     * @param length how many squares it stood on, the start included
     * @param last the number of the square where it ended
     * @param ending why it ended
     */
    public record Row(int m, int n, long start, int x, int y, int length, long last, Ending ending) {}

    private static final int MAX_ROWS = 1_000_000;
    private static final int BYTES_PER_ROW = 64;

    /** A table of targets is as costly as a few hundred walks of the knight, so a smaller survey makes none. */
    private static final int MIN_STARTS_FOR_TABLE = 1000;

    /** The table of targets covers this many squares, and takes 8 MB. */
    private static final int TABLE_SIZE = 1 << 18;

    private Survey() {}

    /**
     * Walks by these rules with each of the leapers, and returns their rows in the same order.
     *
     * @param leapers at most a million
     * @throws IllegalArgumentException if there are more, if one is null, if the rows would take more than half of the
     *     heap, or more than is free, or if {@link Walker#summary} refuses one of the walks
     */
    public static List<Row> ofLeapers(Walker rules, List<Leaper> leapers) {
        Point start = Require.present("rules", rules).start();
        Require.between(
                "the number of leapers", Require.present("leapers", leapers).size(), 0, MAX_ROWS);
        List<Leaper> pieces = leapers.stream()
                .map(leaper -> Require.present("each leaper", leaper))
                .toList();
        Walker placed = rules.withStartAt(start.x(), start.y());
        return survey(pieces.size(), "leaper", () -> index -> walk(placed.withLeapers(pieces.get(index))));
    }

    /**
     * Walks by these rules from each of the numbers {@code first} to {@code last}, and returns their rows in order.
     *
     * @param last included; there may be at most a million starts, and each must be on the board
     * @throws IllegalArgumentException unless 1 ≤ first ≤ last ≤ 10¹⁷ with at most a million starts; or if the rows
     *     would take more than half of the heap, or more than is free, or {@link Walker#summary} refuses one of the
     *     walks
     */
    public static List<Row> ofStarts(Walker rules, long first, long last) {
        Require.present("rules", rules);
        Require.between("first", first, 1, Numbering.MAX_NUMBER);
        Require.between("last", last, first, Math.min(Numbering.MAX_NUMBER, first + MAX_ROWS - 1));
        int starts = (int) (last - first + 1);
        if (starts < MIN_STARTS_FOR_TABLE || first > TABLE_SIZE || !FastWalks.canTabulate(rules)) {
            return survey(starts, "start", () -> index -> walkFrom(rules, first + index));
        }
        TargetTable table = FastWalks.table(rules.moves(), TABLE_SIZE);
        return survey(starts, "start", () -> {
            TableWalker walker = new TableWalker(table, rules.limit());
            return index -> walkFrom(rules, first + index, walker);
        });
    }

    private static List<Row> survey(int rows, String noun, Supplier<IntFunction<Row>> newWorker) {
        String subject = Words.count(rows, noun);
        Require.memory("a survey of " + subject, (long) BYTES_PER_ROW * rows, "ask for fewer");
        return Parallel.map("Surveying " + subject, rows, newWorker);
    }

    private static Row walkFrom(Walker rules, long start, TableWalker walker) {
        return FastWalks.walkFrom(start, walker)
                .map(summary -> row(rules.withStart(start), summary))
                .orElseGet(() -> walkFrom(rules, start));
    }

    private static Row walkFrom(Walker rules, long start) {
        Point square = rules.numbering().locate(start); // once, since a numbering of the student's has to be searched
        return walk(rules.withStartAt(square.x(), square.y()));
    }

    /** The survey reports progress, so its walks only check for an interrupt. */
    private static Row walk(Walker rules) {
        return row(rules, rules.run(move -> {}, length -> Job.stopIfInterrupted()));
    }

    private static Row row(Walker rules, WalkSummary summary) {
        Point start = rules.start();
        return new Row(
                rules.leaper().m(),
                rules.leaper().n(),
                rules.numbering().number(start.x(), start.y()),
                start.x(),
                start.y(),
                summary.length(),
                summary.last(),
                summary.ending());
    }
}

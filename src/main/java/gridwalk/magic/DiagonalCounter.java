package gridwalk.magic;

import static gridwalk.magic.NumberSets.lowestIndex;

import java.util.Arrays;

/**
 * Counts the pairs of lines that can be the diagonals of semi-magic squares of order 5.
 *
 * <p>Each line that crosses every row and column of a square is looked up among the {@link Transversals}, and makes a
 * find with every partner that the same square has shown before it. So no two lines are ever compared, and each pair
 * counts once.
 *
 * <p>The work goes in stages, each a short loop over hundreds of squares, whose turns the processor can overlap.
 */
final class DiagonalCounter {
    /** No block of column partitions makes this many squares, or this many crossings with a word of candidates. */
    static final int CAPACITY = 1 << 13;

    private final Partitions rows;
    private final Partitions columns;
    private final DiagonalCandidates candidates;

    /** For each square, its {@link Layout}. */
    private final long[] layouts = new long[CAPACITY];

    /** For each square, the even and then the odd transversals that it has shown. */
    private final long[] seen = new long[2 * CAPACITY];

    /** A <em>crossing</em> is a square (the word) with a candidate that crosses it (the bit). */
    private final BitList crossings = new BitList(CAPACITY);

    /** For each crossing, its transversal. */
    private final int[] ids = new int[CAPACITY];

    /** A <em>pair</em> of diagonals is a crossing (the word) with a partner that its square showed before (the bit). */
    private final BitList pairs = new BitList(CAPACITY);

    DiagonalCounter(Partitions rows, Partitions columns, DiagonalCandidates candidates) {
        this.rows = rows;
        this.columns = columns;
        this.candidates = candidates;
    }

    /**
     * Adds to {@code finds}, by the index of the centre, the pairs of diagonals in a block's squares.
     *
     * @param squares for each square, its row partition (the word) and its column partition's slot in the block (the bit)
     * @param first the column partition in slot 0
     */
    void count(BitList squares, int first, long[] finds) {
        layOut(squares, first);
        Arrays.fill(seen, 0, 2 * squares.size(), 0);
        for (int word = 0; word < candidates.words(); word++) {
            findCrossings(squares, first, word);
            identifyCrossings(word);
            findPairs();
            tallyCentres(squares, word, finds);
        }
    }

    private void layOut(BitList squares, int first) {
        for (int square = 0; square < squares.size(); square++) {
            layouts[square] = Layout.of(rows.layout(squares.word(square)), columns.layout(first + squares.bit(square)));
        }
    }

    private void findCrossings(BitList squares, int first, int word) {
        crossings.clear();
        for (int square = 0, count = squares.size(); square < count; square++) {
            crossings.add(square, candidates.crossing(word, squares.word(square), first + squares.bit(square)));
        }
        crossings.spread();
    }

    private void identifyCrossings(int word) {
        for (int crossing = 0; crossing < crossings.size(); crossing++) {
            Layout.Probe probe = candidates.probe(word, crossings.bit(crossing));
            ids[crossing] = Transversals.id(probe.keyIn(layouts[crossings.word(crossing)]));
        }
    }

    private void findPairs() {
        pairs.clear();
        for (int crossing = 0, count = crossings.size(); crossing < count; crossing++) {
            int id = ids[crossing];
            int sameParity = 2 * crossings.word(crossing) + Transversals.parity(id);
            pairs.add(crossing, seen[sameParity] & Transversals.partners(id));
            seen[sameParity] |= Transversals.bit(id);
        }
        pairs.spread();
    }

    /** The centre is the line's number in the row where the two diagonals meet. */
    private void tallyCentres(BitList squares, int word, long[] finds) {
        for (int pair = 0; pair < pairs.size(); pair++) {
            int crossing = pairs.word(pair);
            int line = candidates.line(word, crossings.bit(crossing));
            int middleRow = Transversals.sharedRow(ids[crossing], pairs.bit(pair));
            finds[lowestIndex(line & rows.line(squares.word(crossings.word(crossing)), middleRow))]++;
        }
    }
}

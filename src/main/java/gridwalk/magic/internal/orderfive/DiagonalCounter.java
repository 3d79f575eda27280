package gridwalk.magic.internal.orderfive;

import static gridwalk.magic.internal.orderfive.NumberSets.lowestIndex;

import java.util.Arrays;

/**
 * Counts the pairs of quintets that can be the diagonals of semi-magic squares of order 5.
 *
 * <p>Each quintet that crosses every row and column of a square is looked up among the {@link Transversals}, and makes
 * a skeleton with every partner already found in the same square. So no two quintets are ever compared, and each pair
 * counts once.
 *
 * <p>The work goes in stages, each a short loop over hundreds of squares, whose iterations the processor can pipeline.
 */
final class DiagonalCounter {
    /** The lists have room for more squares, crossings and pairs than any block of column partitions makes. */
    static final int CAPACITY = 1 << 13;

    private final Partitions rows;
    private final Partitions columns;
    private final DiagonalOptions options;

    /** For each square, its {@link Layout}. */
    private final long[] layouts = new long[CAPACITY];

    /** Each square has two sets of the transversals found in it so far: the even ones, then the odd ones. */
    private final long[] seen = new long[2 * CAPACITY];

    /** A <em>crossing</em> is a square (the owner) with an option that crosses it (the bit). */
    private final BitList crossings = new BitList(CAPACITY);

    /** For each crossing, its transversal. */
    private final int[] ids = new int[CAPACITY];

    /** A <em>pair</em> of diagonals is a crossing (the owner) with a partner found earlier in its square (the bit). */
    private final BitList pairs = new BitList(CAPACITY);

    DiagonalCounter(Partitions rows, Partitions columns, DiagonalOptions options) {
        this.rows = rows;
        this.columns = columns;
        this.options = options;
    }

    /**
     * Adds to {@code skeletons}, by the index of the centre, the pairs of diagonals in a block's squares.
     *
     * @param squares for each square, its row partition (the owner) and its column partition's slot in the block (the
     *     bit)
     * @param first the column partition in slot 0
     */
    void count(BitList squares, int first, long[] skeletons) {
        layOut(squares, first);
        Arrays.fill(seen, 0, 2 * squares.size(), 0);
        for (int word = 0; word < options.words(); word++) {
            findCrossings(squares, first, word);
            identifyCrossings(word);
            findPairs();
            tallyCentres(squares, word, skeletons);
        }
    }

    private void layOut(BitList squares, int first) {
        for (int square = 0; square < squares.size(); square++) {
            layouts[square] =
                    Layout.of(rows.layout(squares.owner(square)), columns.layout(first + squares.bit(square)));
        }
    }

    private void findCrossings(BitList squares, int first, int word) {
        crossings.clear();
        for (int square = 0, count = squares.size(); square < count; square++) {
            crossings.add(square, options.crossing(word, squares.owner(square), first + squares.bit(square)));
        }
        crossings.spread();
    }

    private void identifyCrossings(int word) {
        for (int crossing = 0; crossing < crossings.size(); crossing++) {
            Layout.Probe probe = options.probe(word, crossings.bit(crossing));
            ids[crossing] = Transversals.id(probe.keyIn(layouts[crossings.owner(crossing)]));
        }
    }

    private void findPairs() {
        pairs.clear();
        for (int crossing = 0, count = crossings.size(); crossing < count; crossing++) {
            int id = ids[crossing];
            int sameParity = 2 * crossings.owner(crossing) + Transversals.parity(id);
            pairs.add(crossing, seen[sameParity] & Transversals.partners(id));
            seen[sameParity] |= Transversals.bit(id);
        }
        pairs.spread();
    }

    /** The centre is the quintet's number in the row where the two diagonals meet. */
    private void tallyCentres(BitList squares, int word, long[] skeletons) {
        for (int pair = 0; pair < pairs.size(); pair++) {
            int crossing = pairs.owner(pair);
            int quintet = options.quintet(word, crossings.bit(crossing));
            int middleRow = Transversals.sharedRow(ids[crossing], pairs.bit(pair));
            skeletons[lowestIndex(quintet & rows.quintet(squares.owner(crossings.owner(crossing)), middleRow))]++;
        }
    }
}

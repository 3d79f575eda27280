package gridwalk.magic.internal.orderfive;

import static gridwalk.magic.internal.orderfive.Partitions.CHOSEN;

/**
 * Pairs an anchor's row {@link Partitions} with its column partitions. Where every row crosses every column once, the
 * two make a semi-magic square, which goes to the {@link DiagonalCounter}.
 *
 * <p>The column partitions are taken in blocks of 64, one bit each. Every option row is tested against a block once;
 * after that, a whole row partition is tested against the block by two ANDs. One thread uses a join for many anchors.
 */
final class SemiMagicJoin {
    private final Partitions rows;
    private final Partitions columns;
    private final DiagonalOptions diagonals;
    private final DiagonalCounter counter;

    /** The chosen columns of the block's partitions, group by group. */
    private final QuintetIndex[] block = {new QuintetIndex(), new QuintetIndex(), new QuintetIndex()};

    /** For each option row, the partitions in the block whose columns it crosses once each. */
    private final long[] fits = new long[Partitions.MAX_OPTIONS];

    /** The semi-magic squares found. An entry's owner is a row partition, and its bit a column partition's slot. */
    private final BitList squares = new BitList(DiagonalCounter.CAPACITY);

    SemiMagicJoin(int[] quintets) {
        rows = new Partitions(quintets);
        columns = new Partitions(quintets);
        diagonals = new DiagonalOptions(quintets);
        counter = new DiagonalCounter(rows, columns, diagonals);
    }

    /** Returns how many sets of rows, columns and diagonals have this anchor, by the index of their centre. */
    long[] skeletonsByCentre(Anchor anchor) {
        rows.list(anchor.row(), anchor.column());
        columns.list(anchor.column(), anchor.row());
        diagonals.list(anchor, rows, columns);
        long[] skeletons = new long[NumberSets.NUMBERS];
        for (int first = 0; first < columns.count(); first += Long.SIZE) {
            int size = Math.min(Long.SIZE, columns.count() - first);
            fitOptionRows(first, size);
            matchRowPartitions();
            counter.count(squares, first, skeletons);
        }
        return skeletons;
    }

    private void fitOptionRows(int first, int size) {
        for (int group = 0; group < CHOSEN; group++) {
            block[group].clear();
            for (int slot = 0; slot < size; slot++) {
                block[group].put(slot, columns.quintet(first + slot, group + 1));
            }
        }
        for (int option = 0; option < rows.optionCount(); option++) {
            int row = rows.option(option);
            fits[option] = block[0].sharingOddly(row) & block[1].sharingOddly(row) & block[2].sharingOddly(row);
        }
    }

    /** The fifth row needs no test: it gets the one number of each column that the other rows leave. */
    private void matchRowPartitions() {
        squares.clear();
        for (int partition = 0; partition < rows.count(); partition++) {
            squares.add(partition, rows.common(fits, partition));
        }
        squares.spread();
    }
}

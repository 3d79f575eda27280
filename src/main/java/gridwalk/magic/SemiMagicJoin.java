package gridwalk.magic;

import static gridwalk.magic.Partitions.CHOSEN;

import java.util.Arrays;

/**
 * Pairs an anchor's row {@link Partitions} with its column partitions. Where every row crosses every column once, the
 * two make a semi-magic square, which goes to the {@link DiagonalCounter}.
 *
 * <p>The column partitions are taken in blocks of 64, one bit each. Every candidate row is tested against a block once;
 * after that, a whole row partition is tested against the block by two ANDs. One thread uses a join for many anchors.
 */
final class SemiMagicJoin {
    private final Partitions rows;
    private final Partitions columns;
    private final DiagonalCounter diagonals;
    private final LineIndex blockLines = new LineIndex();

    /** For each candidate row, the partitions in the block whose columns it crosses once each. */
    private final long[] fits = new long[Partitions.MAX_CANDIDATES];

    private final BitQueue matches = new BitQueue(DiagonalCounter.MAX_SQUARES);

    SemiMagicJoin(int[] lines) {
        rows = new Partitions(lines);
        columns = new Partitions(lines);
        diagonals = new DiagonalCounter(lines, rows, columns);
    }

    /** Returns how many sets of rows, columns and diagonals have this anchor, by the index of their centre. */
    long[] findsByCentre(Anchor anchor) {
        rows.list(anchor.row(), anchor.column());
        columns.list(anchor.column(), anchor.row());
        diagonals.prepare(anchor);
        long[] finds = new long[NumberSets.NUMBERS];
        for (int first = 0; first < columns.count(); first += Long.SIZE) {
            int size = Math.min(Long.SIZE, columns.count() - first);
            fitCandidateRows(first, size);
            matchRowPartitions();
            diagonals.count(matches, first, size, finds);
        }
        return finds;
    }

    private void fitCandidateRows(int first, int size) {
        Arrays.fill(fits, 0, rows.candidateCount(), -1L);
        for (int group = 0; group < CHOSEN; group++) {
            blockLines.clear();
            for (int slot = 0; slot < size; slot++) {
                blockLines.put(slot, columns.line(first + slot, group));
            }
            for (int candidate = 0; candidate < rows.candidateCount(); candidate++) {
                fits[candidate] &= blockLines.sharingOddly(rows.candidate(candidate));
            }
        }
    }

    /** The fifth row needs no test: it gets the one number of each column that the other rows leave. */
    private void matchRowPartitions() {
        matches.clear();
        for (int partition = 0; partition < rows.count(); partition++) {
            matches.add(partition, rows.common(partition, fits));
        }
    }
}

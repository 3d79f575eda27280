package gridwalk.magic;

import static gridwalk.magic.NumberSets.shared;

/**
 * The lines that could be a diagonal of a square with a given {@link Anchor}: the few hundred that cross its row and its
 * column once each. Sets of them are kept 64 to a <em>word</em>.
 *
 * <p>Each partition has the set of those that cross all its lines once. The lines that cross every row and every column
 * of a square, about three, are then the AND of two sets.
 */
final class DiagonalCandidates {
    /** No anchor needs more. */
    private static final int MAX_WORDS = 8;

    private final int[] allLines;
    private final int[] lines = new int[MAX_WORDS * Long.SIZE];
    private final Layout.Probe[] probes = new Layout.Probe[MAX_WORDS * Long.SIZE];
    private final long[][] crossingRows = new long[MAX_WORDS][Partitions.MAX_COUNT];
    private final long[][] crossingColumns = new long[MAX_WORDS][Partitions.MAX_COUNT];
    private final LineIndex wordOfLines = new LineIndex();
    private final long[] byCandidate = new long[Partitions.MAX_CANDIDATES];
    private int words;

    DiagonalCandidates(int[] allLines) {
        this.allLines = allLines;
    }

    /** Lists the candidates for an anchor that has these partitions. */
    void list(Anchor anchor, Partitions rows, Partitions columns) {
        int inner = NumberSets.ALL & ~(anchor.row() | anchor.column());
        int count = 0;
        for (int line : allLines) {
            if (shared(line, anchor.row()) == 1 && shared(line, anchor.column()) == 1) {
                probes[count] = Layout.Probe.of(line, inner);
                lines[count++] = line;
            }
        }
        words = (count + Long.SIZE - 1) / Long.SIZE;
        for (int word = 0; word < words; word++) {
            wordOfLines.clear();
            for (int bit = 0; bit < Math.min(Long.SIZE, count - word * Long.SIZE); bit++) {
                wordOfLines.put(bit, line(word, bit));
            }
            findCrossing(rows, crossingRows[word]);
            findCrossing(columns, crossingColumns[word]);
        }
    }

    private void findCrossing(Partitions partitions, long[] crossing) {
        for (int candidate = 0; candidate < partitions.candidateCount(); candidate++) {
            byCandidate[candidate] = wordOfLines.sharingOddly(partitions.candidate(candidate));
        }
        for (int partition = 0; partition < partitions.count(); partition++) {
            crossing[partition] = partitions.common(byCandidate, partition);
        }
    }

    int words() {
        return words;
    }

    int line(int word, int bit) {
        return lines[word * Long.SIZE + bit];
    }

    Layout.Probe probe(int word, int bit) {
        return probes[word * Long.SIZE + bit];
    }

    /** Returns one word of the set of candidates that cross every row and every column of a square once. */
    long crossing(int word, int rowPartition, int columnPartition) {
        return crossingRows[word][rowPartition] & crossingColumns[word][columnPartition];
    }
}

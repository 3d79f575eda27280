package gridwalk.magic.internal.orderfive;

import static gridwalk.magic.internal.orderfive.NumberSets.shared;

/**
 * The quintets that could be a diagonal of a square with a given {@link Anchor}: the few hundred that cross its row and
 * its column once each. A set of them is a bit set, kept in 64-bit <em>words</em>.
 *
 * <p>Each partition has the set of those that cross all its quintets once. The quintets that cross every row and every
 * column of a square, about three, are then the AND of two sets.
 */
final class DiagonalOptions {
    /** The options of any anchor fit in this many words. */
    private static final int MAX_WORDS = 8;

    private final int[] allQuintets;
    private final int[] quintets = new int[MAX_WORDS * Long.SIZE];
    private final Layout.Probe[] probes = new Layout.Probe[MAX_WORDS * Long.SIZE];
    private final long[][] crossingRows = new long[MAX_WORDS][Partitions.MAX_COUNT];
    private final long[][] crossingColumns = new long[MAX_WORDS][Partitions.MAX_COUNT];
    private final QuintetIndex wordOfQuintets = new QuintetIndex();
    private final long[] byOption = new long[Partitions.MAX_OPTIONS];
    private int words;

    DiagonalOptions(int[] allQuintets) {
        this.allQuintets = allQuintets;
    }

    /** Lists the options for an anchor that has these partitions. */
    void list(Anchor anchor, Partitions rows, Partitions columns) {
        int inner = NumberSets.ALL & ~(anchor.row() | anchor.column());
        int count = 0;
        for (int quintet : allQuintets) {
            if (shared(quintet, anchor.row()) == 1 && shared(quintet, anchor.column()) == 1) {
                probes[count] = Layout.Probe.of(quintet, inner);
                quintets[count++] = quintet;
            }
        }
        words = (count + Long.SIZE - 1) / Long.SIZE;
        for (int word = 0; word < words; word++) {
            wordOfQuintets.clear();
            for (int bit = 0; bit < Math.min(Long.SIZE, count - word * Long.SIZE); bit++) {
                wordOfQuintets.put(bit, quintet(word, bit));
            }
            findCrossing(rows, crossingRows[word]);
            findCrossing(columns, crossingColumns[word]);
        }
    }

    private void findCrossing(Partitions partitions, long[] crossing) {
        for (int option = 0; option < partitions.optionCount(); option++) {
            byOption[option] = wordOfQuintets.sharingOddly(partitions.option(option));
        }
        for (int partition = 0; partition < partitions.count(); partition++) {
            crossing[partition] = partitions.common(byOption, partition);
        }
    }

    int words() {
        return words;
    }

    int quintet(int word, int bit) {
        return quintets[word * Long.SIZE + bit];
    }

    Layout.Probe probe(int word, int bit) {
        return probes[word * Long.SIZE + bit];
    }

    /** Returns one word of the set of options that cross every row and every column of a square once. */
    long crossing(int word, int rowPartition, int columnPartition) {
        return crossingRows[word][rowPartition] & crossingColumns[word][columnPartition];
    }
}

package gridwalk.magic.internal.orderfive;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OrderFiveTest {
    private static final int[] QUINTETS = NumberSets.quintets();
    private static final List<Anchor> ANCHORS = Anchor.upToComplements(QUINTETS);

    /** OEIS A052456. */
    @Test
    void thereAreThePublishedNumberOfQuintets() {
        assertEquals(1394, QUINTETS.length);
        assertEquals(1394, Arrays.stream(QUINTETS).distinct().count());
    }

    /** One anchor will do, since CensusTest holds the sum over all of them to the published count. */
    @Test
    @Tag("large")
    void anAnchorHasTheSquaresThatBacktrackingFinds() {
        Anchor anchor = ANCHORS.get(new Random(1).nextInt(ANCHORS.size()));
        SemiMagicJoin join = new SemiMagicJoin(QUINTETS);
        join.skeletonsByCentre(ANCHORS.get(1)); // Nothing of an earlier task may linger.
        // Half of a skeleton's 32 squares have the anchor's row as a column.
        long[] squares = Arrays.stream(join.skeletonsByCentre(anchor))
                .map(skeletons -> 16 * skeletons)
                .toArray();
        assertArrayEquals(PlainAnchorCount.byCentre(anchor), squares);
    }

    @Test
    void aComplementedAnchorHasTheComplementedCentres() {
        SemiMagicJoin join = new SemiMagicJoin(QUINTETS);
        for (int index = 0; index < ANCHORS.size(); index += 500) {
            long[] skeletons = join.skeletonsByCentre(ANCHORS.get(index));
            assertArrayEquals(
                    IntStream.range(0, 25)
                            .mapToLong(centre -> skeletons[24 - centre])
                            .toArray(),
                    join.skeletonsByCentre(ANCHORS.get(index).complement()));
        }
    }

    @Test
    void aBitListHasEveryBitOnce() {
        long[] words = {0, -1, 1, Long.MIN_VALUE, 0, 0b1011000, 0};
        BitSet expected = BitSet.valueOf(words);
        BitList list = new BitList(100);
        for (int word = 0; word < words.length; word++) {
            list.add(word, words[word]);
        }
        list.spread();
        assertArrayEquals(
                expected.stream().toArray(),
                IntStream.range(0, list.size())
                        .map(i -> 64 * list.owner(i) + list.bit(i))
                        .sorted()
                        .toArray());
    }
}

package gridwalk.magic;

import static gridwalk.magic.NumberSets.NUMBERS;
import static gridwalk.magic.NumberSets.ORDER;
import static gridwalk.magic.NumberSets.lowestIndex;
import static gridwalk.magic.NumberSets.withoutLowest;

import java.util.Arrays;

/** Up to 64 {@linkplain NumberSets lines}, filed by number so that another line is compared with them all at once. */
final class LineIndex {
    /** For each number, the slots whose line holds it, one bit a slot. */
    private final long[] holders = new long[NUMBERS];

    void clear() {
        Arrays.fill(holders, 0);
    }

    /** Puts a line in an empty slot, from 0 to 63. */
    void put(int slot, int line) {
        int rest = line;
        for (int i = 0; i < ORDER; i++) {
            holders[lowestIndex(rest)] |= 1L << slot;
            rest = withoutLowest(rest);
        }
    }

    /** Returns the slots whose line shares an odd count of numbers with this one. */
    long sharingOddly(int line) {
        long slots = 0;
        int rest = line;
        for (int i = 0; i < ORDER; i++) {
            slots ^= holders[lowestIndex(rest)];
            rest = withoutLowest(rest);
        }
        return slots;
    }
}

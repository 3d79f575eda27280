package gridwalk.magic.internal.orderfive;

import static gridwalk.magic.internal.orderfive.NumberSets.NUMBERS;
import static gridwalk.magic.internal.orderfive.NumberSets.ORDER;
import static gridwalk.magic.internal.orderfive.NumberSets.lowestIndex;
import static gridwalk.magic.internal.orderfive.NumberSets.withoutLowest;

import java.util.Arrays;

/** An inverted index of up to 64 {@linkplain NumberSets quintets}, to compare another with all of them at once. */
final class QuintetIndex {
    /** For each number, the slots whose quintet holds it, one bit a slot. */
    private final long[] holders = new long[NUMBERS];

    void clear() {
        Arrays.fill(holders, 0);
    }

    /** Puts a quintet in an empty slot, from 0 to 63. */
    void put(int slot, int quintet) {
        int rest = quintet;
        for (int i = 0; i < ORDER; i++) {
            holders[lowestIndex(rest)] |= 1L << slot;
            rest = withoutLowest(rest);
        }
    }

    /** Returns the slots whose quintet shares an odd count of numbers with this one. */
    long sharingOddly(int quintet) {
        long slots = 0;
        int rest = quintet;
        for (int i = 0; i < ORDER; i++) {
            slots ^= holders[lowestIndex(rest)];
            rest = withoutLowest(rest);
        }
        return slots;
    }
}

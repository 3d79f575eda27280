package gridwalk.knight;

import gridwalk.internal.Require;
import java.util.Arrays;

/**
 * A faster {@link VisitCounts} for a piece that seeks the spiral's low numbers.
 *
 * <p>Such a piece fills the board from the centre outward, so the rings round the centre, the <i>dense</i> ones, get
 * one bit for each number, set once the square is used up. More rings become dense as the walk earns them. A piece that
 * starts far away, or whose squares are far apart, does not earn them, and its outer squares go to plain {@link
 * VisitCounts}. A ring that has a square there never becomes dense, so each square is counted in one place only.
 */
final class SpiralVisits {
    /** Any walk may have this many dense rings, which take 8 MB. */
    private static final int FREE_RINGS = 4096;

    /** Beyond those, each used-up square earns this many bits. */
    private static final int BITS_EARNED = 16;

    /** The dense rings reach this far beyond what is asked for, so that they seldom have to grow. */
    private static final double GROWTH = 1.25;

    private static final int FIRST_RINGS = 48;

    private final boolean isOneVisit;
    private final PartialVisits partial;
    private final VisitCounts sparse;

    private long[] usedUp = {};
    private long usedUpCount;
    private int lastDenseRing;
    private long lastDenseNumber;
    private int firstSparseRing = Integer.MAX_VALUE;

    SpiralVisits(int allowed) {
        isOneVisit = allowed == 1;
        partial = new PartialVisits(allowed);
        sparse = new VisitCounts(allowed);
        growTo(FIRST_RINGS);
    }

    int lastDenseRing() {
        return lastDenseRing;
    }

    /** Returns whether the square (x, y), which has this number, has no visits left. */
    boolean isUsedUp(long number, int x, int y) {
        return number <= lastDenseNumber ? isUsedUpDense(number) : sparse.isUsedUp(x, y);
    }

    /** Does what {@link #isUsedUp} does, for a square that is known to be in a dense ring. */
    boolean isUsedUpDense(long number) {
        return (usedUp[(int) (number >> 6)] & (1L << number)) != 0; // a shift uses only the low six bits
    }

    /** Counts a visit to the square (x, y), which has this number. */
    void visit(long number, int x, int y) {
        if (number <= lastDenseNumber || makeDense(Math.max(Math.abs(x), Math.abs(y)))) {
            visitDense(number);
        } else {
            sparse.visit(x, y);
        }
    }

    /** Does what {@link #visit} does, for a square that is known to be in a dense ring. */
    void visitDense(long number) {
        if (isOneVisit || partial.countVisit(number)) {
            usedUp[(int) (number >> 6)] |= 1L << number;
            usedUpCount++;
        }
    }

    /** Makes this ring dense if the walk has earned it, and otherwise sparse for good. Returns whether it is dense. */
    private boolean makeDense(int ring) {
        int earned = (int) Math.sqrt((double) BITS_EARNED * usedUpCount) / 2;
        int most = Math.min(Math.max(FREE_RINGS, earned), firstSparseRing - 1);
        if (ring > most) {
            firstSparseRing = Math.min(firstSparseRing, ring);
            return false;
        }
        growTo(Math.min(most, (int) (GROWTH * ring)));
        return true;
    }

    private void growTo(int ring) {
        lastDenseRing = ring;
        lastDenseNumber = Numbering.SPIRAL.number(ring, ring);
        int words = (int) (lastDenseNumber / Long.SIZE) + 1;
        Require.memory("remembering where this walk has been", 2L * Long.BYTES * words, "lower withLimit");
        usedUp = Arrays.copyOf(usedUp, words);
        if (!isOneVisit) {
            partial.growTo(lastDenseNumber);
        }
    }
}

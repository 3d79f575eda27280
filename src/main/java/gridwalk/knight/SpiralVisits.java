package gridwalk.knight;

/**
 * A faster {@link VisitCounts} for a piece that seeks the spiral's low numbers.
 *
 * <p>Such a piece fills the board from the centre outward, so the rings round the centre go to {@link TiledVisits},
 * which gets more of them as the walk earns them. A piece that starts far away, or whose squares are far apart, would
 * leave its tiles nearly empty. It does not earn them, and its outer squares go to plain {@link VisitCounts}. A ring
 * that has a square there is never tiled later, so each square is counted in one place only.
 */
final class SpiralVisits {
    /** Any walk may have this many rings tiled, which take at most 9 MB with one visit a square. */
    private static final int FREE_RINGS = 4096;

    /** Beyond those, each visit earns tiles for this many squares. */
    private static final int SQUARES_EARNED = 32;

    private static final int FIRST_RINGS = 255;

    private final TiledVisits inner;
    private final VisitCounts outer;

    private int lastTiledRing = FIRST_RINGS;
    private int firstOuterRing = Integer.MAX_VALUE;

    SpiralVisits(Walker rules) {
        inner = new TiledVisits(rules.leaper(), rules.visits());
        inner.cover(lastTiledRing);
        outer = new VisitCounts(rules.visits());
    }

    /** Returns the last ring whose squares may be taken straight to {@link #tiles}. */
    int lastTiledRing() {
        return lastTiledRing;
    }

    TiledVisits tiles() {
        return inner;
    }

    boolean isUsedUp(int x, int y) {
        return ring(x, y) <= lastTiledRing ? inner.isUsedUp(x, y) : outer.isUsedUp(x, y);
    }

    /** Counts a visit by a walk that already has this length. */
    void visit(int x, int y, int length) {
        if (ring(x, y) <= lastTiledRing || tryToTile(ring(x, y), length)) {
            inner.visit(x, y);
        } else {
            outer.visit(x, y);
        }
    }

    /** Tiles this ring if the walk has earned it, and otherwise leaves it untiled for good. Returns whether it did. */
    private boolean tryToTile(int ring, int length) {
        int earned = (int) Math.sqrt((double) SQUARES_EARNED * length) / 2;
        int most = Math.min(Math.max(FREE_RINGS, earned), firstOuterRing - 1);
        if (ring > most) {
            firstOuterRing = Math.min(firstOuterRing, ring);
            return false;
        }
        lastTiledRing = Math.min(most, ring + ring / 2);
        inner.cover(lastTiledRing);
        return true;
    }

    private static int ring(int x, int y) {
        return Math.max(Math.abs(x), Math.abs(y));
    }
}

package gridwalk.knight;

/**
 * A faster {@link VisitCounts} for a piece that seeks the spiral's low numbers.
 *
 * <p>Such a piece fills the board from the centre outward, so the centre goes to {@link TiledVisits}, which gets more
 * rings of tiles as the walk earns them. A piece that starts far away, or whose squares are far apart, would leave its
 * tiles nearly empty. It does not earn them, and its outer squares go to plain {@link VisitCounts}. A ring that has a
 * square there is never tiled later, so each square is counted in one place only.
 */
final class SpiralVisits {
    /** Any walk may have this many rings of tiles round the origin's, which take 3 MB with one visit a square. */
    private static final int FREE_RINGS = 2;

    /** Beyond those, each visit earns tiles for this many squares. */
    private static final int SQUARES_EARNED = 32;

    private final TiledVisits inner;
    private final VisitCounts outer;

    private int firstOuterRing = Integer.MAX_VALUE;

    SpiralVisits(Walker rules) {
        inner = new TiledVisits(rules.leaper(), rules.visits());
        outer = new VisitCounts(rules.visits());
    }

    /** Returns whether this square's visits are counted in {@link #tiles}. */
    boolean isTiled(int x, int y) {
        return ring(x, y) <= inner.radius();
    }

    TiledVisits tiles() {
        return inner;
    }

    boolean isUsedUp(int x, int y) {
        return isTiled(x, y) ? inner.tileAt(x, y).isUsedUp(Tile.place(x, y)) : outer.isUsedUp(x, y);
    }

    /** Counts a visit by a walk that already has this length. */
    void visit(int x, int y, int length) {
        if (isTiled(x, y) || tryToTile(ring(x, y), length)) {
            inner.visit(x, y);
        } else {
            outer.visit(x, y);
        }
    }

    /** Tiles this ring if the walk has earned it, and otherwise leaves it untiled for good. Returns whether it did. */
    private boolean tryToTile(int ring, int length) {
        int earned = (int) Math.sqrt((double) SQUARES_EARNED * length / Tile.AREA) / 2;
        if (ring > Math.max(FREE_RINGS, earned) || ring >= firstOuterRing) {
            firstOuterRing = Math.min(firstOuterRing, ring);
            return false;
        }
        inner.growTo(ring);
        return true;
    }

    /** Returns the ring of tiles that holds this square. */
    private static int ring(int x, int y) {
        return Math.max(Math.abs(Tile.holding(x)), Math.abs(Tile.holding(y)));
    }
}

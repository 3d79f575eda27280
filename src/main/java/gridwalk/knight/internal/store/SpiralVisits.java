package gridwalk.knight.internal.store;

/**
 * A faster {@link VisitCounts} for a piece that seeks the spiral's low numbers.
 *
 * <p>Such a piece fills the board from the centre outward, so the centre goes in the dense bit sets of
 * {@link ChunkedVisits}. Their budget grows with the walk's length, since a piece that starts far away, or whose
 * squares are far apart, would leave its chunks nearly empty. Squares beyond the budget go in the hash tables of
 * {@link VisitCounts}. A ring of chunks that has a square there is never chunked later, so each square is counted in
 * one place only.
 */
public final class SpiralVisits {
    /** Any walk may have this many rings of chunks round the origin's, which take 3 MB with one visit a square. */
    private static final int FREE_RINGS = 2;

    /** Beyond the free rings, each visit adds this many squares to the budget for chunks. */
    private static final int SQUARES_EARNED = 32;

    private final ChunkedVisits inner;
    private final VisitCounts outer;

    private int firstOuterRing = Integer.MAX_VALUE;

    /** Starts the count for a piece that is allowed this many visits to each square. */
    public SpiralVisits(int allowed, boolean keepsToOneColour) {
        inner = new ChunkedVisits(allowed, keepsToOneColour);
        outer = new VisitCounts(allowed);
    }

    /** Returns whether this square's visits are counted in {@link #chunks}. */
    public boolean isChunked(int x, int y) {
        return ring(x, y) <= inner.radius();
    }

    public ChunkedVisits chunks() {
        return inner;
    }

    public boolean isUsedUp(int x, int y) {
        return isChunked(x, y) ? inner.chunkAt(x, y).isUsedUp(Chunk.place(x, y)) : outer.isUsedUp(x, y);
    }

    /** Counts a visit by a walk that already has this length. */
    public void visit(int x, int y, int length) {
        if (isChunked(x, y) || tryToChunk(ring(x, y), length)) {
            inner.visit(x, y);
        } else {
            outer.visit(x, y);
        }
    }

    /** Returns whether this ring could be given chunks within the budget. One that is refused is refused for good. */
    private boolean tryToChunk(int ring, int length) {
        int earned = (int) Math.sqrt((double) SQUARES_EARNED * length / Chunk.AREA) / 2;
        if (ring > Math.max(FREE_RINGS, earned) || ring >= firstOuterRing) {
            firstOuterRing = Math.min(firstOuterRing, ring);
            return false;
        }
        inner.growTo(ring);
        return true;
    }

    /** Returns the ring of chunks that holds this square. */
    private static int ring(int x, int y) {
        return Math.max(Math.abs(Chunk.holding(x)), Math.abs(Chunk.holding(y)));
    }
}

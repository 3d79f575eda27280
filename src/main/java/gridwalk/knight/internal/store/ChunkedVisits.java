package gridwalk.knight.internal.store;

import gridwalk.internal.Require;
import java.util.Arrays;

/**
 * Counts one piece's visits to the squares round the origin, in memory proportional to the walk's frontier and not to
 * its area: a {@link Chunk} is made at its first visit, and dropped once it is used up.
 */
public final class ChunkedVisits {
    private final int allowed;

    /** How many squares of a chunk must be used up to finish it. */
    private final int squaresInReach;

    /** The chunks, row by row. They form a square that reaches {@code radius} chunks each way from the origin's. */
    private Chunk[] chunks = {Chunk.UNTOUCHED};

    private int radius;
    private long bytes;

    ChunkedVisits(int allowed, boolean keepsToOneColour) {
        this.allowed = allowed;
        // A piece that keeps to one colour never asks about the squares of the other, so they need not be used up.
        squaresInReach = keepsToOneColour ? Chunk.AREA / 2 : Chunk.AREA;
    }

    int radius() {
        return radius;
    }

    /** Makes room for the chunks up to a larger radius. */
    void growTo(int newRadius) {
        int width = 2 * radius + 1;
        int newWidth = 2 * newRadius + 1;
        int border = newRadius - radius;
        Chunk[] grown = new Chunk[newWidth * newWidth];
        Arrays.fill(grown, Chunk.UNTOUCHED);
        for (int row = 0; row < width; row++) {
            System.arraycopy(chunks, row * width, grown, (row + border) * newWidth + border, width);
        }
        chunks = grown;
        radius = newRadius;
    }

    public Chunk chunkAt(int x, int y) {
        return chunks[index(x, y)];
    }

    /** Counts a visit to a square that is not used up. */
    void visit(int x, int y) {
        if (chunkAt(x, y) == Chunk.UNTOUCHED) {
            chunks[index(x, y)] = newChunk();
        }
        chunkAt(x, y).visit(Chunk.place(x, y));
        dropIfUsedUp(x, y);
    }

    /** Drops the chunk that holds this square, if the piece has no more use for it. */
    public void dropIfUsedUp(int x, int y) {
        if (chunkAt(x, y).squaresUsedUp() == squaresInReach) {
            bytes -= chunkAt(x, y).bytes();
            chunks[index(x, y)] = Chunk.FINISHED;
        }
    }

    private Chunk newChunk() {
        Chunk chunk = new Chunk(allowed);
        bytes += chunk.bytes();
        // Asking for a third more leaves room for the path.
        Require.growth("remembering where this walk has been", bytes + bytes / 3, chunk.bytes(), "lower withLimit");
        return chunk;
    }

    private int index(int x, int y) {
        return (Chunk.holding(y) + radius) * (2 * radius + 1) + Chunk.holding(x) + radius;
    }
}

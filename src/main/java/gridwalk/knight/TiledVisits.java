package gridwalk.knight;

import gridwalk.internal.Require;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Counts one piece's visits to the squares round the origin, in memory that follows the walk's frontier and not its
 * area.
 *
 * <p>The board is cut into 64×64 tiles. A tile has a bit for each square, set once the square is used up, so a row is
 * one long. All untouched tiles share one array of clear bits, and all finished ones share one of set bits. Only the
 * tiles between, which the piece is working on, have bits of their own, and counters if it may visit more than once.
 */
final class TiledVisits {
    private static final int SHIFT = 6;
    private static final int SIDE = 1 << SHIFT;
    private static final int AREA = SIDE * SIDE;

    private static final long[] UNTOUCHED = new long[SIDE];
    private static final long[] FINISHED =
            LongStream.generate(() -> -1L).limit(SIDE).toArray();

    /** A tile that is neither untouched nor finished. */
    private final class OpenTile {
        private final long[] rows = new long[SIDE];
        private final byte[] counts = new byte[allowed > 1 ? AREA : 0];
        private int squaresLeft = squaresInReach;
    }

    private final int allowed;

    /** How many squares of a tile must be used up to finish it. */
    private final int squaresInReach;

    // Both list the tiles row by row. They reach so many tiles from the origin in each direction.
    private long[][] bits = {};
    private @Nullable OpenTile[] open = {};
    private int radius;
    private int width;
    private int originTile;

    private long openTiles;

    TiledVisits(Leaper leaper, int allowed) {
        this.allowed = allowed;
        // If m + n is even the piece keeps to one colour, and is never asked about the squares of the other.
        squaresInReach = (leaper.m() + leaper.n()) % 2 == 0 ? AREA / 2 : AREA;
    }

    /** Makes room for the squares up to this ring, which is no nearer than any ring before. */
    void cover(int ring) {
        int newRadius = ring / SIDE + 1;
        int newWidth = 2 * newRadius;
        long[][] newBits = new long[newWidth * newWidth][];
        Arrays.fill(newBits, UNTOUCHED);
        OpenTile[] newOpen = new OpenTile[newWidth * newWidth];
        int border = newRadius - radius;
        for (int row = 0; row < width; row++) {
            System.arraycopy(bits, row * width, newBits, (row + border) * newWidth + border, width);
            System.arraycopy(open, row * width, newOpen, (row + border) * newWidth + border, width);
        }
        bits = newBits;
        open = newOpen;
        radius = newRadius;
        width = newWidth;
        originTile = radius * width + radius;
    }

    boolean isUsedUp(int x, int y) {
        return (bits[tileOf(x, y)][y & (SIDE - 1)] & (1L << x)) != 0; // a shift uses only the low six bits of x
    }

    /** Counts a visit to a square that is not used up. */
    void visit(int x, int y) {
        int index = tileOf(x, y);
        OpenTile tile = open[index];
        if (tile == null) {
            tile = openTile(index);
        }
        int row = y & (SIDE - 1);
        if (allowed == 1 || ++tile.counts[row * SIDE + (x & (SIDE - 1))] == allowed) {
            tile.rows[row] |= 1L << x;
            if (--tile.squaresLeft == 0) {
                finishTile(index);
            }
        }
    }

    private int tileOf(int x, int y) {
        return originTile + (y >> SHIFT) * width + (x >> SHIFT);
    }

    private OpenTile openTile(int index) {
        OpenTile tile = new OpenTile();
        long bytes = ++openTiles * (SIDE * Long.BYTES + tile.counts.length) + (long) bits.length * Long.BYTES;
        // Doubled, since the path may take half of the heap as well.
        Require.memory("remembering where this walk has been", 2 * bytes, "lower withLimit");
        open[index] = tile;
        bits[index] = tile.rows;
        return tile;
    }

    private void finishTile(int index) {
        open[index] = null;
        bits[index] = FINISHED;
        openTiles--;
    }
}

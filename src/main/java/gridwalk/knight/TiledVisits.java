package gridwalk.knight;

import gridwalk.internal.Require;
import java.util.Arrays;

/**
 * Counts one piece's visits to the squares round the origin, in memory that follows the walk's frontier and not its
 * area: a {@link Tile} is made at its first visit, and dropped once it is used up.
 */
final class TiledVisits {
    private final int allowed;

    /** How many squares of a tile must be used up to finish it. */
    private final int squaresInReach;

    /** Row by row, from {@code radius} tiles left of and above the origin's to as many right and below. */
    private Tile[] tiles = {Tile.UNTOUCHED};

    private int radius;
    private long bytes;

    TiledVisits(Leaper leaper, int allowed) {
        this.allowed = allowed;
        // If m + n is even the piece keeps to one colour, and is never asked about the squares of the other.
        squaresInReach = (leaper.m() + leaper.n()) % 2 == 0 ? Tile.AREA / 2 : Tile.AREA;
    }

    int radius() {
        return radius;
    }

    /** Makes room for the tiles up to a larger radius. */
    void growTo(int newRadius) {
        int width = 2 * radius + 1;
        int newWidth = 2 * newRadius + 1;
        int border = newRadius - radius;
        Tile[] grown = new Tile[newWidth * newWidth];
        Arrays.fill(grown, Tile.UNTOUCHED);
        for (int row = 0; row < width; row++) {
            System.arraycopy(tiles, row * width, grown, (row + border) * newWidth + border, width);
        }
        tiles = grown;
        radius = newRadius;
    }

    Tile tileAt(int x, int y) {
        return tiles[index(x, y)];
    }

    /** Counts a visit to a square that is not used up. */
    void visit(int x, int y) {
        if (tileAt(x, y) == Tile.UNTOUCHED) {
            tiles[index(x, y)] = newTile();
        }
        tileAt(x, y).visit(Tile.place(x, y));
        dropIfUsedUp(x, y);
    }

    /** Drops the tile that holds this square, if the piece has no more use for it. */
    void dropIfUsedUp(int x, int y) {
        if (tileAt(x, y).squaresUsedUp() == squaresInReach) {
            bytes -= tileAt(x, y).bytes();
            tiles[index(x, y)] = Tile.FINISHED;
        }
    }

    private Tile newTile() {
        Tile tile = new Tile(allowed);
        bytes += tile.bytes();
        // A third more, to leave room for the path.
        Require.memory("remembering where this walk has been", bytes + bytes / 3, "lower withLimit");
        return tile;
    }

    private int index(int x, int y) {
        return (Tile.holding(y) + radius) * (2 * radius + 1) + Tile.holding(x) + radius;
    }
}

package gridwalk.magic;

import gridwalk.grid.Grid;
import gridwalk.grid.Symmetry;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the magic squares of order 4 that are in standard form, by filling the cells in an order that forces most of
 * them.
 *
 * <pre>
 *  0  1  2  3
 *  4  5  6  7
 *  8  9 10 11
 * 12 13 14 15
 * </pre>
 *
 * <p>The four corners add up to 34 like a line: the outer rows and the diagonals hold each corner twice, and their other
 * cells make up the two inner columns. So three corners force the fourth. Each diagonal, the top row and the left column
 * then lack two numbers, of which the first forces the second; and each of the last four cells ends a row or a column.
 */
final class OrderFour {
    private static final int CELLS = 16;
    private static final int MAGIC_SUM = (int) Magic.constant(4);

    /** A set of numbers has bit v for the number v. This one is 1 to 16. */
    private static final int ALL_NUMBERS = (1 << (CELLS + 1)) - 2;

    /**
     * Fill {@code cell}; if {@code line} names three cells, with the number that brings their sum to 34, and otherwise
     * with each unused number in turn.
     */
    private static final class Move {
        final int cell;
        final int[] line;

        Move(int cell, int... line) {
            this.cell = cell;
            this.line = line;
        }
    }

    /** The bottom row and the right column are never tested: they hold what the other rows and columns leave. */
    private static final Move[] PLAN = {
        choose(0),
        choose(3),
        choose(12),
        force(15, 0, 3, 12), // the corners
        choose(5),
        force(10, 0, 5, 15), // one diagonal
        choose(6),
        force(9, 3, 6, 12), // the other
        choose(1),
        force(2, 0, 1, 3), // the top row
        force(13, 1, 5, 9),
        force(14, 2, 6, 10), // the inner columns
        choose(4),
        force(8, 0, 4, 12), // the left column
        force(7, 4, 5, 6),
        force(11, 8, 9, 10) // the inner rows
    };

    private static final int CORNERS = 4;

    private final int[] square = new int[CELLS];
    private final List<Grid> found = new ArrayList<>();

    private OrderFour() {}

    private static Move choose(int cell) {
        return new Move(cell);
    }

    private static Move force(int cell, int first, int second, int third) {
        return new Move(cell, first, second, third);
    }

    static List<Grid> standardSquares() {
        OrderFour search = new OrderFour();
        search.fillFrom(0, ALL_NUMBERS);
        return search.found;
    }

    private void fillFrom(int step, int unused) {
        if (step == CORNERS && !hasStandardCorners()) {
            return;
        }
        if (step == CELLS) {
            found.add(square[1] < square[4] ? Grid.square(square) : transposed());
            return;
        }
        Move move = PLAN[step];
        for (int options = unused & allowed(move); options != 0; options &= options - 1) {
            square[move.cell] = Integer.numberOfTrailingZeros(options);
            fillFrom(step + 1, unused ^ Integer.lowestOneBit(options));
        }
    }

    /** Of a square's eight images, exactly one has its corners in this order. */
    private boolean hasStandardCorners() {
        return square[0] < square[3] && square[3] < square[12] && square[0] < square[15];
    }

    private Grid transposed() {
        return Symmetry.FLIP_DIAGONAL.apply(Grid.square(square));
    }

    private int allowed(Move move) {
        if (move.line.length == 0) {
            return ALL_NUMBERS;
        }
        int missing = MAGIC_SUM - square[move.line[0]] - square[move.line[1]] - square[move.line[2]];
        return missing > 0 ? 1 << missing : 0;
    }
}

package gridwalk.magic;

import gridwalk.grid.Grid;
import gridwalk.grid.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the magic squares of order 4, by filling the cells in an order that forces most of them. It searches for one of
 * each square's eight symmetric images, and turns and flips that to get the rest.
 *
 * <pre>
 *  0  1  2  3
 *  4  5  6  7
 *  8  9 10 11
 * 12 13 14 15
 * </pre>
 *
 * <p>The four corners add up to 34 like a line: the outer rows and the diagonals hold each corner twice, and their
 * other cells make up the two inner columns. So three corners force the fourth. Each diagonal, the top row and the left
 * column then lack two numbers, of which the first forces the second; and each of the last four cells ends a row or a
 * column.
 */
final class OrderFour {
    private static final int CELLS = 16;
    private static final int MAGIC_SUM = (int) Magic.constant(4);

    /** A set of numbers has bit v for the number v. This one is 1 to 16. */
    private static final int ALL_NUMBERS = (1 << (CELLS + 1)) - 2;

    /**
     * One step of the plan. If {@code line} names three cells, {@code cell} gets the number that brings their sum to
     * 34. Otherwise it tries each unused number in turn.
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
        force(10, 0, 5, 15), // the diagonal from the top left
        choose(6),
        force(9, 3, 6, 12), // the diagonal from the top right
        choose(1),
        force(2, 0, 1, 3), // row 0
        force(13, 1, 5, 9), // column 1
        force(14, 2, 6, 10), // column 2
        choose(4),
        force(8, 0, 4, 12), // column 0
        force(7, 4, 5, 6), // row 1
        force(11, 8, 9, 10) // row 2
    };

    private static final int CORNERS = 4;

    /** For each symmetry, the cell that each cell's number comes from. */
    private static final List<int[]> SOURCES =
            Arrays.stream(Symmetry.values()).map(OrderFour::sources).toList();

    private static final int[] TRANSPOSED = sources(Symmetry.FLIP_DIAGONAL);

    private final int[] square = new int[CELLS];
    private final List<int[]> found = new ArrayList<>();

    private OrderFour() {}

    private static Move choose(int cell) {
        return new Move(cell);
    }

    private static Move force(int cell, int first, int second, int third) {
        return new Move(cell, first, second, third);
    }

    /** Returns the 880 squares in standard form, sorted. */
    static List<Grid> standardSquares() {
        return search().stream().map(Grid::square).toList();
    }

    /** Returns each standard square followed by its other images. */
    static List<Grid> squares() {
        List<Grid> squares = new ArrayList<>();
        for (int[] standard : search()) {
            for (int[] sources : SOURCES) {
                squares.add(Grid.square(image(standard, sources)));
            }
        }
        return Collections.unmodifiableList(squares);
    }

    private static List<int[]> search() {
        OrderFour search = new OrderFour();
        search.fillFrom(0, ALL_NUMBERS);
        search.found.sort(Arrays::compare);
        return search.found;
    }

    private void fillFrom(int step, int unused) {
        if (step == CORNERS && !hasStandardCorners()) {
            return;
        }
        if (step == CELLS) {
            found.add(square[1] < square[4] ? square.clone() : image(square, TRANSPOSED));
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

    private static int[] sources(Symmetry symmetry) {
        return symmetry.apply(Grid.square(IntStream.range(0, CELLS).toArray()))
                .numbers()
                .toArray();
    }

    private static int[] image(int[] square, int[] sources) {
        int[] image = new int[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            image[cell] = square[sources[cell]];
        }
        return image;
    }

    /** Returns the set of numbers that a move may place, used or not. */
    private int allowed(Move move) {
        if (move.line.length == 0) {
            return ALL_NUMBERS;
        }
        int missing = MAGIC_SUM - square[move.line[0]] - square[move.line[1]] - square[move.line[2]];
        return missing > 0 ? 1 << missing : 0;
    }
}

package gridwalk.knight;

import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.internal.Words;
import gridwalk.knight.internal.tour.Rectangle;
import gridwalk.knight.internal.tour.TourBuilder;
import gridwalk.knight.internal.tour.TourCounter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The knight's tours of a rectangle. A <em>tour</em> stands on every square once. It is <em>closed</em> if its last
 * square is a jump from its first.
 *
 * <pre>{@code
 * Tours.on(8, 8).from(0, 0)        // a grid numbered from 1 to 64
 * Tours.on(5, 5).whyNoneFrom(0, 1) // it starts on the wrong colour
 * Tours.on(5, 5).count()           // 1,728
 * }</pre>
 *
 * <p>To read the method, read {@link TourSearch}. {@code internal.tour} has the faster ones.
 */
public final class Tours {
    private static final int MAX_SIDE = 1000;
    private static final int MAX_COUNTED_AREA = 42;

    /** A square takes an int in the builder's linked list, in the path, in the rows and in the grid. */
    private static final long BYTES_PER_SQUARE = 4 * Integer.BYTES;

    private final Rectangle board;

    private Tours(Rectangle board) {
        this.board = board;
    }

    /**
     * Returns the tours of a board.
     *
     * @throws IllegalArgumentException if a side is not from 1 to 1,000
     */
    public static Tours on(int rows, int columns) {
        return new Tours(new Rectangle(
                Require.between("rows", rows, 1, MAX_SIDE), Require.between("columns", columns, 1, MAX_SIDE)));
    }

    /**
     * Returns a tour from this square, numbered from 1, or nothing if there is none. It is always the same one.
     *
     * @throws IllegalArgumentException if the square is off the board
     */
    public Optional<Grid> from(int row, int column) {
        int start = square(row, column);
        return obstacleAt(start).isPresent() ? Optional.empty() : find(start, false);
    }

    /**
     * Returns a closed tour, numbered from 1 on this square, or nothing if there is none.
     *
     * @throws IllegalArgumentException if the square is off the board
     */
    public Optional<Grid> closedFrom(int row, int column) {
        int start = square(row, column);
        return whyNoneClosed().isPresent() ? Optional.empty() : find(start, true);
    }

    private Optional<Grid> find(int start, boolean isClosed) {
        Require.room("a tour of this board", BYTES_PER_SQUARE * board.area());
        return TourBuilder.find(board, start, isClosed).map(path -> {
            int[][] numbers = new int[board.rows()][board.columns()];
            for (int index = 0; index < path.length; index++) {
                numbers[board.row(path[index])][board.column(path[index])] = index + 1;
            }
            return Grid.of(numbers);
        });
    }

    /**
     * Returns why no tour starts on this square, or nothing if one does.
     *
     * @throws IllegalArgumentException if the square is off the board
     */
    public Optional<String> whyNoneFrom(int row, int column) {
        return from(row, column).isPresent()
                ? Optional.empty()
                : obstacleAt(square(row, column))
                        .or(() -> Optional.of("Every path from there was tried, and each gets stuck."));
    }

    private Optional<String> obstacleAt(int start) {
        if (board.area() % 2 == 1 && !board.hasCornersColour(start) && board.shorterSide() > 1) {
            return Optional.of("Each jump changes colour. The corners' colour has "
                    + Words.count(board.area() / 2 + 1, "square") + " and the other " + Words.count(board.area() / 2)
                    + ", so a tour must start on the corners' colour.");
        }
        if (board.shorterSide() == 4 && board.isOnMiddleLine(start)) {
            return Optional.of("The board is 4 wide, and from an outer line the knight can only jump to a middle one. A"
                    + " tour from a middle line would have to take middle and outer squares by turns. The colours go by"
                    + " turns too, so it would miss the outer squares of one colour.");
        }
        return whyOutOfReach();
    }

    private Optional<String> whyOutOfReach() {
        if (board.shorterSide() < 3 && board.area() > 1) {
            return Optional.of("The board is too narrow for the knight to reach every square.");
        }
        return board.area() == 9 ? Optional.of("No jump leads to the centre, or from it.") : Optional.empty();
    }

    /** Returns why the board has no closed tour, or nothing if it has one. This is Schwenk's theorem, of 1991. */
    public Optional<String> whyNoneClosed() {
        if (board.area() % 2 == 1) {
            return Optional.of("Each jump changes colour, so a closed tour has an even number of squares. This board"
                    + " has " + Words.count(board.area()) + ".");
        }
        if (board.shorterSide() == 4) {
            return Optional.of("By Schwenk's theorem, a board that is 4 wide has no closed tour. It would have to take"
                    + " middle and outer lines by turns. The colours go by turns too, so it would miss the outer squares"
                    + " of one colour.");
        }
        if (board.shorterSide() == 3 && board.area() < 30) {
            return Optional.of(
                    "By Schwenk's theorem, a board that is 3 wide must be at least 10 long for a closed tour.");
        }
        return whyOutOfReach();
    }

    /**
     * Counts the tours from every start, on every core. A tour and its reverse are two.
     *
     * @throws IllegalArgumentException if the board has tours, and more than 42 squares
     */
    public long count() {
        return whyOutOfReach().isPresent() ? 0 : counter().countAll();
    }

    /**
     * Counts the closed tours as loops, which have no start and no direction.
     *
     * @throws IllegalArgumentException if the board has closed tours, and more than 42 squares
     */
    public long countClosed() {
        return whyNoneClosed().isPresent() ? 0 : counter().countClosed();
    }

    private TourCounter counter() {
        if (board.area() > MAX_COUNTED_AREA) {
            throw Require.broken(
                    "the number of squares",
                    board.area(),
                    "at most " + MAX_COUNTED_AREA + " for its tours to be counted");
        }
        return new TourCounter(board);
    }

    /**
     * Searches by plain backtracking, and keeps each step. The jumps are tried clockwise from one o'clock.
     *
     * @throws IllegalArgumentException if the square is off the board, or a side is above 50
     */
    public TourSearch backtrackingFrom(int row, int column) {
        return new TourSearch(board, square(row, column), TourSearch.Method.BACKTRACKING);
    }

    /**
     * Follows Warnsdorff's rule, and keeps each step. Of equally good jumps it takes the first, clockwise from one
     * o'clock.
     *
     * @throws IllegalArgumentException if the square is off the board, or a side is above 50
     */
    public TourSearch warnsdorffFrom(int row, int column) {
        return new TourSearch(board, square(row, column), TourSearch.Method.WARNSDORFF);
    }

    private int square(int row, int column) {
        return board.square(
                Require.between("row", row, 0, board.rows() - 1),
                Require.between("column", column, 0, board.columns() - 1));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tours tours && board.equals(tours.board);
    }

    @Override
    public int hashCode() {
        return board.hashCode();
    }

    @Override
    public String toString() {
        return "The knight's tours of " + board.rows() + "×" + board.columns();
    }
}

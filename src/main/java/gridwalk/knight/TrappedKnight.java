package gridwalk.knight;

import gridwalk.grid.Grid;
import gridwalk.internal.Require;
import gridwalk.knight.internal.store.MoveList;

/**
 * The trapped knight on a finite board, as Math 124, Programming for Mathematical Applications, sets it after
 * <a href="https://www.youtube.com/watch?v=RGQe8waGJ4w">Numberphile's video</a>. {@link Walker} does the same on an
 * endless one.
 *
 * <pre>{@code
 * Walk walk = TrappedKnight.simulateWalk(TrappedKnight.initializeBoard(2));
 * walk.sequence()  // 1 10 3 6 9 4 7 2 5 8 11 14
 * walk.ending()    // EDGE
 * }</pre>
 */
public final class TrappedKnight {
    private TrappedKnight() {}

    /**
     * Returns a (2n + 1)×(2n + 1) board, numbered in a spiral from 1 at its centre.
     *
     * @param n the number of rings round the centre, from 0 to 2,000
     * @throws IllegalArgumentException if n is out of that range, or the heap has no room for the board
     */
    public static int[][] initializeBoard(int n) {
        int side = 2 * Require.between("n", n, 0, Grid.MAX_SIDE / 2) + 1;
        Require.room("this board", (long) Integer.BYTES * side * side);
        int[][] board = new int[side][side];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                board[row][column] = (int) Numbering.SPIRAL.number(column - n, row - n);
            }
        }
        return board;
    }

    /**
     * Starts a knight at the centre, and jumps it to the lowest-numbered unvisited square until there is none.
     *
     * @param board any numbers, spiral or not, with none repeated, on an odd number of rows and of columns
     * @throws IllegalArgumentException if a side is even, a number is repeated, or {@link Grid#of} refuses the board
     */
    public static Walk simulateWalk(int[][] board) {
        return knightOn(board).walk();
    }

    /**
     * Turns a path of your own into a walk, which can be drawn and played. It need not obey the rule for choosing;
     * the player says where it departs from it.
     *
     * @param sequence the numbers of the squares, each a knight's jump from the one before
     * @throws IllegalArgumentException if {@link #simulateWalk} would refuse the board, or the sequence is empty, has a
     *     number that is not on the board, or makes a move that is not a knight's jump
     */
    public static Walk follow(int[][] board, int[] sequence) {
        Require.atLeast("the length of the sequence", Require.present("sequence", sequence).length, 1);
        Walker anywhere = knightOn(board);
        Numbering numbering = anywhere.numbering();
        Point square = numbering.locate(sequence[0]);
        Walker rules = anywhere.withStartAt(square.x(), square.y());
        Piece piece = new Piece(rules);
        MoveList path = new MoveList(Leaper.KNIGHT.moves().size());
        for (int index = 1; index < sequence.length; index++) {
            square = neighbour(numbering, square, sequence[index]);
            path.add(piece.moveTo(square));
            piece.jumpTo(square);
        }
        return Walk.byHand(rules, path, piece.summary());
    }

    private static Point neighbour(Numbering board, Point from, int number) {
        return Leaper.KNIGHT.moves().stream()
                .map(from::plus)
                .filter(to -> board.contains(to.x(), to.y()) && board.number(to.x(), to.y()) == number)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the sequence goes from "
                        + board.number(from.x(), from.y()) + " to " + number
                        + ", but each square must be a knight's jump from the one before"));
    }

    private static Walker knightOn(int[][] board) {
        return Walker.knight()
                .withNumbering(new GridNumbering(Grid.of(Require.present("board", board))))
                .withLimit((long) Grid.MAX_SIDE * Grid.MAX_SIDE);
    }
}

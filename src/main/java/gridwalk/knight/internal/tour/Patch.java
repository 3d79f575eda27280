package gridwalk.knight.internal.tour;

import gridwalk.job.Job;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A small set of squares, and a backtracking search for a Hamiltonian path through them. It tries first the squares
 * with the fewest <em>exits</em>, or unvisited neighbours (Warnsdorff's rule). One early mistake can cost a search
 * dearly, so it restarts with new random tie-breaks and a larger budget of steps.
 */
final class Patch {
    /** Stands for the end of a path that may end anywhere. */
    static final int ANYWHERE = -1;

    /** The board's squares, rising. Every other array knows a square by its index in this one. */
    private final int[] squares;

    private final int[][] targets;
    private final int[] exits;
    private final boolean[] isVisited;
    private final int[] path;
    private final Random random;
    private int end;
    private long stepsLeft;

    Patch(Rectangle board, int[] squares, Random random) {
        this.squares = squares;
        this.random = random;
        targets = IntStream.of(squares)
                .mapToObj(square -> IntStream.of(board.targets(square))
                        .filter(this::contains)
                        .map(this::indexOf)
                        .toArray())
                .toArray(int[][]::new);
        exits = Arrays.stream(targets).mapToInt(each -> each.length).toArray();
        isVisited = new boolean[squares.length];
        path = new int[squares.length];
    }

    IntStream squares() {
        return IntStream.of(squares);
    }

    boolean contains(int square) {
        return indexOf(square) >= 0;
    }

    private int indexOf(int square) {
        return Arrays.binarySearch(squares, square);
    }

    /** Returns a path through every square, or nothing if there is none with these ends. */
    Optional<int[]> path(int from, int to) {
        end = to == ANYWHERE ? ANYWHERE : indexOf(to);
        for (long patience = 2L * squares.length; ; patience += patience / 4 + 1) {
            Job.stopIfInterrupted();
            stepsLeft = patience;
            if (extend(indexOf(from), 1)) {
                return Optional.of(
                        IntStream.of(path).map(index -> squares[index]).toArray());
            }
            if (stepsLeft > 0) {
                return Optional.empty();
            }
        }
    }

    /** Returns a closed tour: a path through every square, from the top left corner to a square one jump from it. */
    Optional<int[]> loop() {
        return path(squares[0], squares[targets[0][0]]);
    }

    private boolean extend(int square, int length) {
        path[length - 1] = square;
        if (length == squares.length) {
            return true;
        }
        if (--stepsLeft <= 0) {
            return false;
        }
        setVisited(square, true);
        boolean isFound = IntStream.of(choices(square, length)).anyMatch(next -> extend(next, length + 1));
        setVisited(square, false);
        return isFound;
    }

    /** Returns the squares that are worth trying next, those with the fewest exits first. */
    private int[] choices(int square, int length) {
        if (end != ANYWHERE && exits[end] == 0 && length < squares.length - 1) {
            return new int[0];
        }
        int tieBreak = random.nextInt();
        int[] open = IntStream.of(targets[square])
                .filter(next -> !isVisited[next] && (next != end || length == squares.length - 1))
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(next -> exits[next]).thenComparingInt(next -> next * tieBreak))
                .mapToInt(next -> next)
                .toArray();
        // A square with fewer than two exits must come next, or else be the last.
        int urgent = (int) IntStream.of(open).filter(next -> exits[next] < 2).count();
        int placesForUrgent = end == ANYWHERE ? 2 : 1;
        if (urgent > placesForUrgent) {
            return new int[0];
        }
        return urgent == placesForUrgent ? Arrays.copyOf(open, urgent) : open;
    }

    private void setVisited(int square, boolean visited) {
        isVisited[square] = visited;
        for (int target : targets[square]) {
            exits[target] += visited ? -1 : 1;
        }
    }
}

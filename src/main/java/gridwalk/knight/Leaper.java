package gridwalk.knight;

import gridwalk.internal.Require;
import java.util.List;
import java.util.stream.Stream;

/**
 * A piece that jumps m squares along one axis and n along the other. The knight is the (1, 2) leaper.
 *
 * @param m one side of the jump, from 0 to 1,000
 * @param n the other side, from 0 to 1,000
 */
public record Leaper(int m, int n) {
    static final Leaper KNIGHT = new Leaper(1, 2);

    private static final int MAX_JUMP = 1000;

    /**
     * Checks that the piece moves.
     *
     * @throws IllegalArgumentException if m or n is not from 0 to 1,000, or both are 0
     */
    public Leaper {
        Require.between("m", m, 0, MAX_JUMP);
        Require.between("n", n, 0, MAX_JUMP);
        if (m == 0 && n == 0) {
            throw new IllegalArgumentException("(m, n) = (0, 0), but a leaper must move: m or n must be above 0");
        }
    }

    /** Returns a caller's leapers as a list, if there are from {@code min} to {@code max} and none is null. */
    static List<Leaper> listOf(Leaper[] leapers, int min, int max) {
        Require.between("the number of leapers", Require.present("leapers", leapers).length, min, max);
        return Stream.of(leapers)
                .map(leaper -> Require.present("each leaper", leaper))
                .toList();
    }

    /** Returns its eight moves, or four if m = n or one of them is 0. */
    public List<Point> moves() {
        return Stream.of(
                        new Point(m, n),
                        new Point(m, -n),
                        new Point(-m, n),
                        new Point(-m, -n),
                        new Point(n, m),
                        new Point(n, -m),
                        new Point(-n, m),
                        new Point(-n, -m))
                .distinct()
                .toList();
    }

    /** Returns the longer side of its jump. */
    public int reach() {
        return Math.max(m, n);
    }

    @Override
    public String toString() {
        return reach() == 2 && Math.min(m, n) == 1 ? "knight" : "(" + m + ", " + n + ") leaper";
    }
}

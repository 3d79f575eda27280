package gridwalk.knight;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/**
 * A faster {@link Piece} for the spiral and the default rule, with any leaper, start, visits and limit.
 *
 * <p>On one {@link Side} of the spiral, a square that is further out has the higher number, and of two that are as far
 * out, the one further along has. So while all the piece's targets are on its own side, they rank in the same order
 * wherever it stands, and it can take the first free one without comparing any numbers. A leaper's moves look alike
 * from all four sides, so one order serves them all.
 *
 * <p>A jump changes out - |along| by at most m + n. Where that difference is larger, every target is therefore on the
 * piece's own side. Only nearer than that to a diagonal are the targets numbered and compared.
 */
final class SpiralWalker {
    private static final int SQUARES_PER_REPORT = 1 << 16;
    private static final int NONE = -1;

    private final int limit;
    private final int margin;
    private final Point[] moves;
    private final SpiralVisits visits;

    /** How far each move goes out and along, the move to the lowest number first. */
    private final int[] outward;

    private final int[] onward;

    /** For each side, the index in {@link #moves} of the move that has each rank. */
    private final int[][] moveOfRank = new int[Side.values().length][];

    private int x;
    private int y;
    private int length = 1;

    SpiralWalker(Walker rules) {
        List<Point> leaps = rules.leaper().moves();
        List<Point> ranked = leaps.stream()
                .sorted(Comparator.comparingInt(Point::x).thenComparingInt(Point::y))
                .toList();
        outward = ranked.stream().mapToInt(Point::x).toArray();
        onward = ranked.stream().mapToInt(Point::y).toArray();
        for (Side side : Side.values()) {
            moveOfRank[side.index()] = ranked.stream()
                    .map(move -> new Point(side.x(move.x(), move.y()), side.y(move.x(), move.y())))
                    .mapToInt(leaps::indexOf)
                    .toArray();
        }
        moves = leaps.toArray(Point[]::new);
        limit = rules.limit();
        margin = rules.leaper().m() + rules.leaper().n();
        visits = new SpiralVisits(rules.visits());
        Point start = rules.start();
        x = start.x();
        y = start.y();
        visits.visit(number(x, y), x, y);
    }

    /** Returns whether these rules are ones that it can follow. */
    static boolean follows(Walker rules) {
        return rules.numbering() instanceof SpiralNumbering
                && rules.preference().isEmpty();
    }

    /** Does what {@link Piece#walk} does. */
    WalkSummary walk(IntConsumer path, LongConsumer progress) {
        while (length < limit && bestMove() != NONE) {
            progress.accept(length);
            walkUntil(Math.min(limit, length + SQUARES_PER_REPORT), path);
        }
        return new WalkSummary(length, number(x, y), bestMove() == NONE ? Ending.TRAPPED : Ending.LIMIT);
    }

    /** Walks until it has this length, or is trapped. */
    private void walkUntil(int stop, IntConsumer path) {
        while (length < stop) {
            int move = bestMove();
            if (move == NONE) {
                return;
            }
            x += moves[move].x();
            y += moves[move].y();
            visits.visit(number(x, y), x, y);
            path.accept(move);
            length++;
            followSide(stop, path);
        }
    }

    /** Returns the move to the lowest free square. This is the slow way, which is right everywhere. */
    private int bestMove() {
        int best = NONE;
        long lowest = Long.MAX_VALUE;
        for (int move = 0; move < moves.length; move++) {
            int toX = x + moves[move].x();
            int toY = y + moves[move].y();
            long number = number(toX, toY);
            if (number < lowest && !visits.isUsedUp(number, toX, toY)) {
                best = move;
                lowest = number;
            }
        }
        return best;
    }

    /** Walks the fast way, for as long as that is sure to be right. */
    private void followSide(int stop, IntConsumer path) {
        Side side = Side.of(x, y);
        int[] moveOf = moveOfRank[side.index()];
        int out = side.out(x, y);
        int along = side.along(x, y);
        int lastRing = visits.lastDenseRing() - margin;
        while (length < stop && out - Math.abs(along) > margin && out <= lastRing) {
            int rank = firstFree(side, out, along);
            if (rank == NONE) {
                break;
            }
            out += outward[rank];
            along += onward[rank];
            visits.visitDense(side.number(out, along));
            path.accept(moveOf[rank]);
            length++;
        }
        x = side.x(out, along);
        y = side.y(out, along);
    }

    private int firstFree(Side side, int out, int along) {
        for (int rank = 0; rank < outward.length; rank++) {
            if (!visits.isUsedUpDense(side.number(out + outward[rank], along + onward[rank]))) {
                return rank;
            }
        }
        return NONE;
    }

    private static long number(int x, int y) {
        return Numbering.SPIRAL.number(x, y);
    }
}

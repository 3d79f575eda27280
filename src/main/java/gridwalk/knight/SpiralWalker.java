package gridwalk.knight;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A faster {@link Piece} for the spiral and the default rule, with any leaper, start, visits and limit.
 *
 * <p>The formula of the {@link Side} that the piece stands on estimates each target's key. The estimates rank the
 * moves in an order that is fixed for that side, and none is ever too high. So the piece tries its moves in that order,
 * and stops when the next estimate cannot beat the best key found. Away from the diagonals the estimates are exact, and
 * the first free target wins at once.
 */
final class SpiralWalker {
    private static final int SQUARES_PER_REPORT = 1 << 16;

    /** A leaper with four moves repeats its last, so that a loop over the ranks has a fixed length and is unrolled. */
    private static final int RANKS = 8;

    /** A move, its place in {@link Leaper#moves()}, and its {@link Side#change} on the side that ranks it. */
    private record Move(int index, int x, int y, long change) {}

    private final int limit;
    private final int reach;
    private final SpiralVisits visits;
    private final TiledVisits tiles;

    /** For each side, the moves from the lowest estimate to the highest. */
    private final Move[][] rankings;

    /** The ranking of the side that the piece stands on. */
    private Move[] ranked;

    private int x;
    private int y;
    private long key;
    private int length = 1;

    SpiralWalker(Walker rules) {
        List<Point> leaps = rules.leaper().moves();
        rankings = Stream.of(Side.values()).map(side -> rank(leaps, side)).toArray(Move[][]::new);
        limit = rules.limit();
        reach = rules.leaper().reach();
        visits = new SpiralVisits(rules);
        tiles = visits.tiles();
        Point start = rules.start();
        x = start.x();
        y = start.y();
        key = Side.key(x, y);
        ranked = rankings[Side.ordinalOf(key)];
        visits.visit(x, y, 0);
    }

    private static Move[] rank(List<Point> leaps, Side side) {
        List<Point> sorted =
                leaps.stream().sorted(Comparator.comparingLong(side::change)).toList();
        return IntStream.range(0, RANKS)
                .mapToObj(rank -> sorted.get(Math.min(rank, sorted.size() - 1)))
                .map(leap -> new Move(leaps.indexOf(leap), leap.x(), leap.y(), side.change(leap)))
                .toArray(Move[]::new);
    }

    /** Returns whether these rules are ones that it can follow. */
    static boolean follows(Walker rules) {
        return rules.numbering() instanceof SpiralNumbering
                && rules.preference().isEmpty();
    }

    /** Does what {@link Piece#walk} does. */
    WalkSummary walk(IntConsumer path, LongConsumer progress) {
        long nextReport = 0;
        Move move = chooseAnywhere();
        for (; move != null && length < limit; move = chooseAnywhere()) {
            jump(move);
            visits.visit(x, y, length++);
            path.accept(move.index());
            walkOnTiles(Math.min(limit, length + SQUARES_PER_REPORT), path);
            if (length >= nextReport) {
                progress.accept(length);
                nextReport = length + SQUARES_PER_REPORT;
            }
        }
        return new WalkSummary(length, Numbering.SPIRAL.number(x, y), move == null ? Ending.TRAPPED : Ending.LIMIT);
    }

    /** Walks until it has this length, is trapped, or could jump out of the tiled rings. */
    private void walkOnTiles(int stop, IntConsumer path) {
        long border = Side.keyBefore(visits.lastTiledRing() - reach + 1);
        for (; length < stop && key < border; length++) {
            int rank = firstFree();
            if (rank == RANKS) {
                return;
            }
            Move move = ranked[rank];
            if (keyAfter(move) == key + move.change()) {
                x += move.x();
                y += move.y();
                key += move.change();
            } else {
                move = bestFrom(rank);
                jump(move);
            }
            tiles.visit(x, y);
            path.accept(move.index());
        }
    }

    /** Returns the first rank whose target is free, or {@link #RANKS} if none is. */
    private int firstFree() {
        int rank = 0;
        while (rank < RANKS && tiles.isUsedUp(x + ranked[rank].x(), y + ranked[rank].y())) {
            rank++;
        }
        return rank;
    }

    /** Returns the move to the lowest free square, given the first free one in the ranking. */
    private Move bestFrom(int firstFree) {
        Move best = ranked[firstFree];
        long lowest = keyAfter(best);
        for (int rank = firstFree + 1; rank < RANKS && key + ranked[rank].change() < lowest; rank++) {
            Move move = ranked[rank];
            if (!tiles.isUsedUp(x + move.x(), y + move.y()) && keyAfter(move) < lowest) {
                best = move;
                lowest = keyAfter(move);
            }
        }
        return best;
    }

    /** Returns the move to the lowest free square, if there is one. This is the slow way, which needs no tiles. */
    private @Nullable Move chooseAnywhere() {
        Move best = null;
        for (Move move : ranked) {
            if ((best == null || keyAfter(move) < keyAfter(best)) && !visits.isUsedUp(x + move.x(), y + move.y())) {
                best = move;
            }
        }
        return best;
    }

    private long keyAfter(Move move) {
        return Side.key(x + move.x(), y + move.y());
    }

    /** Makes a move that may lead to another side. */
    private void jump(Move move) {
        x += move.x();
        y += move.y();
        key = Side.key(x, y);
        ranked = rankings[Side.ordinalOf(key)];
    }
}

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
 *
 * <p>{@link #choose} does that anywhere. {@link #crossTile} does it faster while all targets are in one {@link Tile}.
 */
final class SpiralWalker {
    private static final int SQUARES_PER_REPORT = 1 << 16;

    /** A leaper with four moves repeats its last, so that a loop over the ranks has a fixed length and is unrolled. */
    private static final int RANKS = 8;

    /** A move, with its index in {@link Leaper#moves()}, its {@link Tile#offset} and its {@link Side#change}. */
    private record Move(int index, int x, int y, int offset, long change) {}

    private final int limit;
    private final int reach;
    private final SpiralVisits visits;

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
                .map(leap -> new Move(
                        leaps.indexOf(leap), leap.x(), leap.y(), Tile.offset(leap.x(), leap.y()), side.change(leap)))
                .toArray(Move[]::new);
    }

    /** Returns whether these rules are ones that it can follow. */
    static boolean follows(Walker rules) {
        return rules.numbering() instanceof SpiralNumbering
                && rules.preference().isEmpty();
    }

    /** Does what {@link Piece#walk} does. */
    WalkSummary walk(IntConsumer path, LongConsumer progress) {
        int nextReport = 0;
        Move move = choose();
        for (; move != null && length < limit; move = choose()) {
            if (length >= nextReport) {
                progress.accept(length);
                nextReport = length + SQUARES_PER_REPORT;
            }
            jump(move);
            visits.visit(x, y, length++);
            path.accept(move.index());
            if (Tile.isClearOfEdges(Tile.place(x, y), reach) && visits.isTiled(x, y)) {
                crossTile(Math.min(limit, nextReport), path);
            }
        }
        return new WalkSummary(length, Numbering.SPIRAL.number(x, y), move == null ? Ending.TRAPPED : Ending.LIMIT);
    }

    /** Returns the move to the lowest free square, if there is one. */
    private @Nullable Move choose() {
        Move best = null;
        long lowest = Long.MAX_VALUE;
        for (int rank = 0; rank < RANKS && estimateAfter(ranked[rank]) < lowest; rank++) {
            Move move = ranked[rank];
            if (!visits.isUsedUp(x + move.x(), y + move.y()) && keyAfter(move) < lowest) {
                best = move;
                lowest = keyAfter(move);
            }
        }
        return best;
    }

    /** Walks until it has this length, is trapped, or could jump out of its tile. */
    private void crossTile(int stop, IntConsumer path) {
        Tile tile = visits.tiles().tileAt(x, y);
        int place = Tile.place(x, y);
        for (; length < stop && Tile.isClearOfEdges(place, reach); length++) {
            int rank = firstFree(tile, place);
            if (rank == RANKS) {
                break;
            }
            Move move = ranked[rank];
            if (keyAfter(move) == estimateAfter(move)) {
                jumpOnSameSide(move);
            } else {
                move = bestFrom(rank, tile, place);
                jump(move);
            }
            place += move.offset();
            tile.visit(place);
            path.accept(move.index());
        }
        visits.tiles().dropIfUsedUp(x, y);
    }

    /** Returns the first rank whose target is free, or {@link #RANKS} if none is. */
    private int firstFree(Tile tile, int place) {
        int rank = 0;
        while (rank < RANKS && tile.isUsedUp(place + ranked[rank].offset())) {
            rank++;
        }
        return rank;
    }

    /** Returns the move to the lowest free square, given the first free one in the ranking. */
    private Move bestFrom(int firstFree, Tile tile, int place) {
        Move best = ranked[firstFree];
        long lowest = keyAfter(best);
        for (int rank = firstFree + 1; rank < RANKS && estimateAfter(ranked[rank]) < lowest; rank++) {
            Move move = ranked[rank];
            if (!tile.isUsedUp(place + move.offset()) && keyAfter(move) < lowest) {
                best = move;
                lowest = keyAfter(move);
            }
        }
        return best;
    }

    private long estimateAfter(Move move) {
        return key + move.change();
    }

    private long keyAfter(Move move) {
        return Side.key(x + move.x(), y + move.y());
    }

    private void jumpOnSameSide(Move move) {
        key = estimateAfter(move);
        x += move.x();
        y += move.y();
    }

    private void jump(Move move) {
        key = keyAfter(move);
        x += move.x();
        y += move.y();
        ranked = rankings[Side.ordinalOf(key)];
    }
}

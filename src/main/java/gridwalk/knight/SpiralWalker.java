package gridwalk.knight;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A faster {@link Piece} for the spiral and the default rule, with any leaper, start, visits and limit.
 *
 * <p>The piece tries its moves in the order of one {@link Side}: by how far out they go, and then by how far along.
 * That order is fixed, so no number is worked out. If the first free target is on that side, it is the lowest of all:
 * any later target is at least as far out, so it is either in an outer ring, or in the same ring and further along the
 * same side. This holds wherever the piece stands. So it tries the side that served last, then the side of the target
 * that this found, and only if both fail, which is seldom, numbers its free targets and compares them.
 */
final class SpiralWalker {
    private static final int SQUARES_PER_REPORT = 1 << 16;

    /**
     * A leaper with four moves repeats its last, so that the loop over the ranks has a fixed length and is unrolled.
     */
    private static final int RANKS = 8;

    /** A move, and its place in {@link Leaper#moves()}. */
    private record Move(int index, int x, int y) {}

    private final int limit;
    private final int reach;
    private final SpiralVisits visits;
    private final TiledVisits tiles;

    /** The moves from each side, the one to the lowest number first. */
    private final Map<Side, Move[]> rankings = new EnumMap<>(Side.class);

    private final Move[] moves;

    private Side side;
    private Move[] ranked;
    private int x;
    private int y;
    private int length = 1;

    SpiralWalker(Walker rules) {
        List<Point> leaps = rules.leaper().moves();
        moves = leaps.stream()
                .map(leap -> new Move(leaps.indexOf(leap), leap.x(), leap.y()))
                .toArray(Move[]::new);
        for (Side side : Side.values()) {
            rankings.put(side, rank(leaps, side));
        }
        limit = rules.limit();
        reach = rules.leaper().reach();
        visits = new SpiralVisits(rules);
        tiles = visits.tiles();
        Point start = rules.start();
        x = start.x();
        y = start.y();
        side = Side.of(x, y);
        ranked = requireNonNull(rankings.get(side));
        visits.visit(x, y, 0);
    }

    private Move[] rank(List<Point> leaps, Side side) {
        List<Point> sorted = leaps.stream().sorted(side.order()).toList();
        return IntStream.range(0, RANKS)
                .mapToObj(rank -> moves[leaps.indexOf(sorted.get(Math.min(rank, sorted.size() - 1)))])
                .toArray(Move[]::new);
    }

    /** Returns whether these rules are ones that it can follow. */
    static boolean follows(Walker rules) {
        return rules.numbering() instanceof SpiralNumbering
                && rules.preference().isEmpty();
    }

    /** Does what {@link Piece#walk} does. */
    WalkSummary walk(IntConsumer path, LongConsumer progress) {
        while (length < limit && lowestFree() != null) {
            progress.accept(length);
            walkUntil(Math.min(limit, length + SQUARES_PER_REPORT), path);
        }
        return new WalkSummary(
                length, Numbering.SPIRAL.number(x, y), lowestFree() == null ? Ending.TRAPPED : Ending.LIMIT);
    }

    /** Walks until it has this length, or is trapped. */
    private void walkUntil(int stop, IntConsumer path) {
        for (; length < stop; length++) {
            boolean isTiled = Math.max(Math.abs(x), Math.abs(y)) + reach <= visits.lastTiledRing();
            Move move = isTiled ? choose() : lowestFree();
            if (move == null) {
                return;
            }
            x += move.x();
            y += move.y();
            if (isTiled) {
                tiles.visit(x, y);
            } else {
                visits.visit(x, y, length);
            }
            path.accept(move.index());
        }
    }

    /** Does what {@link #lowestFree} does, for a piece whose targets are all in tiled rings. */
    private @Nullable Move choose() {
        Move move = firstFree();
        if (move == null || side.contains(x + move.x(), y + move.y())) {
            return move;
        }
        return chooseFrom(Side.of(x + move.x(), y + move.y()));
    }

    private @Nullable Move chooseFrom(Side other) {
        side = other;
        ranked = requireNonNull(rankings.get(other));
        Move move = firstFree();
        return move != null && side.contains(x + move.x(), y + move.y()) ? move : lowestFree();
    }

    private @Nullable Move firstFree() {
        for (int rank = 0; rank < RANKS; rank++) {
            Move move = ranked[rank];
            if (!tiles.isUsedUp(x + move.x(), y + move.y())) {
                return move;
            }
        }
        return null;
    }

    /** Returns the move to the lowest free square, if there is one. This is the slow way, which is right everywhere. */
    private @Nullable Move lowestFree() {
        Move best = null;
        long lowest = Long.MAX_VALUE;
        for (Move move : moves) {
            if (!visits.isUsedUp(x + move.x(), y + move.y())) {
                long number = Numbering.SPIRAL.number(x + move.x(), y + move.y());
                if (number < lowest) {
                    best = move;
                    lowest = number;
                }
            }
        }
        return best;
    }
}

package gridwalk.knight.internal.fast;

import gridwalk.knight.internal.store.Chunk;
import gridwalk.knight.internal.store.MoveList;
import gridwalk.knight.internal.store.SpiralVisits;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Walks the spiral by the default rule, with any piece, start, visits and limit.
 *
 * <p>A square's <em>key</em> sorts as its number does. The formula of the {@link Side} that the piece stands on gives
 * an estimate of each target's key, which is a lower bound. The estimates rank the moves in an order that is fixed for
 * that side. So the piece tries its moves in that order, and stops when the next estimate cannot beat the best key
 * found. Away from the diagonals the estimates are exact, and the first free target wins at once.
 *
 * <p>{@link #choose} does that anywhere. {@link #crossChunk} does it faster while all targets are in one {@link Chunk}.
 */
public final class SpiralWalker {
    /**
     * Where a walk ended.
     *
     * @param length how many squares it stood on
     * @param x how far right of the origin its last square is
     * @param y how far below the origin its last square is
     * @param isTrapped whether no move was left; otherwise it reached its limit
     */
    public record End(int length, int x, int y, boolean isTrapped) {}

    private static final int SQUARES_PER_REPORT = 1 << 16;

    /** The JIT unrolls the fixed-length loop over this many ranks. A piece with fewer moves repeats its last. */
    private static final int FIRST_RANKS = 8;

    /** A move, with its index among the leaps, its {@link Chunk#offset} and its {@link Side#change}. */
    private record Move(int index, int x, int y, int offset, long change) {}

    private final List<Leap> leaps;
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

    /** Puts a piece that has these leaps on the square (x, y). */
    public SpiralWalker(List<Leap> leaps, int x, int y, int visitsAllowed, int limit) {
        this.leaps = leaps;
        this.x = x;
        this.y = y;
        this.limit = limit;
        rankings = Stream.of(Side.values()).map(side -> rank(leaps, side)).toArray(Move[][]::new);
        reach = leaps.stream().mapToInt(Leap::x).max().orElseThrow(); // Every leap also goes in every direction.
        visits = new SpiralVisits(visitsAllowed, leaps.stream().allMatch(leap -> (leap.x() + leap.y()) % 2 == 0));
        key = Side.key(x, y);
        ranked = rankings[Side.ordinalOf(key)];
        visits.visit(x, y, 0);
    }

    private static Move[] rank(List<Leap> leaps, Side side) {
        List<Leap> sorted =
                leaps.stream().sorted(Comparator.comparingLong(side::change)).toList();
        return IntStream.range(0, Math.max(FIRST_RANKS, leaps.size()))
                .mapToObj(rank -> sorted.get(Math.min(rank, sorted.size() - 1)))
                .map(leap -> new Move(
                        leaps.indexOf(leap), leap.x(), leap.y(), Chunk.offset(leap.x(), leap.y()), side.change(leap)))
                .toArray(Move[]::new);
    }

    /**
     * Jumps until no square is free or the limit is reached.
     *
     * @param path receives the index of each chosen leap, even a last one that the limit stops the piece from taking
     * @param progress receives the length so far, at intervals
     */
    public End walk(IntConsumer path, LongConsumer progress) {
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
            if (Chunk.isClearOfEdges(Chunk.place(x, y), reach) && visits.isChunked(x, y)) {
                crossChunk(Math.min(limit, nextReport), path);
            }
        }
        if (move != null) {
            path.accept(move.index());
        }
        return new End(length, x, y, move == null);
    }

    /** Like {@link #walk}, but goes back when it is stuck. Undoing leap i is reported as i + the count of leaps. */
    public End walkWithRetreat(IntConsumer path, LongConsumer progress) {
        MoveList wayBack = new MoveList(leaps.size());
        IntConsumer forward = path.andThen(wayBack::add);
        End end = walk(forward, progress);
        while (end.isTrapped() && !wayBack.isEmpty()) {
            int last = wayBack.removeLast();
            path.accept(leaps.size() + last);
            if (length == limit) {
                return new End(length, x, y, false);
            }
            standOn(x - leaps.get(last).x(), y - leaps.get(last).y());
            length++;
            end = walk(forward, progress);
        }
        return end;
    }

    /** Returns the move to the lowest free square, if there is one. */
    private @Nullable Move choose() {
        Move best = null;
        long lowest = Long.MAX_VALUE;
        for (int rank = 0; rank < ranked.length && estimateAfter(ranked[rank]) < lowest; rank++) {
            Move move = ranked[rank];
            if (!visits.isUsedUp(x + move.x(), y + move.y()) && keyAfter(move) < lowest) {
                best = move;
                lowest = keyAfter(move);
            }
        }
        return best;
    }

    /** Walks until it has this length, is trapped, or could jump out of its chunk. */
    private void crossChunk(int stop, IntConsumer path) {
        Chunk chunk = visits.chunks().chunkAt(x, y);
        int place = Chunk.place(x, y);
        for (; length < stop && Chunk.isClearOfEdges(place, reach); length++) {
            int rank = firstFree(chunk, place);
            if (rank == ranked.length) {
                break;
            }
            Move move = ranked[rank];
            if (keyAfter(move) == estimateAfter(move)) {
                jumpOnSameSide(move);
            } else {
                move = bestFrom(rank, chunk, place);
                jump(move);
            }
            place += move.offset();
            chunk.visit(place);
            path.accept(move.index());
        }
        visits.chunks().dropIfUsedUp(x, y);
    }

    /** Returns the first rank whose target is free, or the number of ranks if none is. */
    private int firstFree(Chunk chunk, int place) {
        int rank = 0;
        for (; rank < FIRST_RANKS; rank++) {
            if (!chunk.isUsedUp(place + ranked[rank].offset())) {
                return rank;
            }
        }
        while (rank < ranked.length && chunk.isUsedUp(place + ranked[rank].offset())) {
            rank++;
        }
        return rank;
    }

    /** Returns the move to the lowest free square, given the first free one in the ranking. */
    private Move bestFrom(int firstFree, Chunk chunk, int place) {
        Move best = ranked[firstFree];
        long lowest = keyAfter(best);
        for (int rank = firstFree + 1; rank < ranked.length && estimateAfter(ranked[rank]) < lowest; rank++) {
            Move move = ranked[rank];
            if (!chunk.isUsedUp(place + move.offset()) && keyAfter(move) < lowest) {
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
        standOn(x + move.x(), y + move.y());
    }

    private void standOn(int newX, int newY) {
        x = newX;
        y = newY;
        key = Side.key(x, y);
        ranked = rankings[Side.ordinalOf(key)];
    }
}

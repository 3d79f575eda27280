package gridwalk.knight.internal.tour;

import gridwalk.job.Job;
import gridwalk.job.internal.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Counts tours by backtracking, with each set of squares as a bitboard in a long. A square that the knight passes by,
 * and that has one exit left, can only be the tour's end. So the search turns back as soon as there are two of those.
 */
public final class TourCounter {
    /** The search is cut into tasks after this many jumps, for the cores to share. */
    private static final int JUMPS_IN_AN_OPENING = 3;

    /** With more free squares than this, a search is long enough to be worth checking for an interrupt. */
    private static final int LONG_SEARCH = 24;

    /**
     * The beginning of some tours.
     *
     * @param end the bit of the square where they must end, or 0 if they may end anywhere
     * @param weight how many openings it stands for, by symmetry
     */
    private record Opening(int square, long free, long end, int weight) {}

    private final Rectangle board;
    private final long everySquare;
    private final long[] targets;

    /** Makes a counter for a board of fewer than 64 squares. */
    public TourCounter(Rectangle board) {
        this.board = board;
        everySquare = bit(board.area()) - 1;
        targets = IntStream.range(0, board.area())
                .mapToLong(square -> IntStream.of(board.targets(square))
                        .mapToLong(TourCounter::bit)
                        .sum())
                .toArray();
    }

    /** Counts all tours. Of the starts that are symmetric to each other it searches one, and multiplies. */
    public long countAll() {
        return count(IntStream.range(0, board.area())
                .filter(start -> images(start).allMatch(image -> image >= start))
                .mapToObj(start -> new Opening(
                        start, everySquare ^ bit(start), 0, (int) images(start).count()))
                .toList());
    }

    /** A closed tour passes through the corner by both of its jumps, so each is counted once from there. */
    public long countClosed() {
        int[] beside = board.targets(0);
        return count(List.of(new Opening(beside[0], everySquare ^ bit(0) ^ bit(beside[0]), bit(beside[1]), 1)));
    }

    private IntStream images(int square) {
        IntStream.Builder images = IntStream.builder();
        for (int row : new int[] {board.row(square), board.rows() - 1 - board.row(square)}) {
            for (int column : new int[] {board.column(square), board.columns() - 1 - board.column(square)}) {
                images.add(board.square(row, column));
                if (board.rows() == board.columns()) {
                    images.add(column * board.columns() + row);
                }
            }
        }
        return images.build().distinct();
    }

    private long count(List<Opening> starts) {
        List<Opening> openings = new ArrayList<>();
        starts.forEach(start -> split(start, JUMPS_IN_AN_OPENING, openings));
        return Parallel.<Long>map("Counting tours", openings.size(), () -> task -> {
                    Opening opening = openings.get(task);
                    return opening.weight * finishes(opening.square, opening.free, opening.end);
                })
                .stream()
                .mapToLong(count -> count)
                .sum();
    }

    private void split(Opening opening, int jumps, List<Opening> openings) {
        if (jumps == 0 || opening.free == opening.end) {
            openings.add(opening);
            return;
        }
        for (int next : board.targets(opening.square)) {
            if ((opening.free & ~opening.end & bit(next)) != 0) {
                split(new Opening(next, opening.free ^ bit(next), opening.end, opening.weight), jumps - 1, openings);
            }
        }
    }

    /** Returns in how many ways a knight on this square can visit all the free ones. */
    private long finishes(int square, long free, long end) {
        long choices = targets[square] & free;
        if ((free & (free - 1)) == 0) {
            return choices == free ? 1 : 0;
        }
        if (Long.bitCount(free) > LONG_SEARCH) {
            Job.stopIfInterrupted();
        }
        long withOneExit = 0;
        for (long rest = choices; rest != 0; rest &= rest - 1) {
            long exits = targets[Long.numberOfTrailingZeros(rest)] & free;
            if (exits == 0) {
                return 0;
            }
            withOneExit |= (exits & (exits - 1)) == 0 ? Long.lowestOneBit(rest) : 0;
        }
        long total = 0;
        for (long rest = choices & ~end; rest != 0; rest &= rest - 1) {
            long next = Long.lowestOneBit(rest);
            long ends = end | (withOneExit & ~next);
            if ((ends & (ends - 1)) == 0) {
                total += finishes(Long.numberOfTrailingZeros(next), free ^ next, ends);
            }
        }
        return total;
    }

    private static long bit(int square) {
        return 1L << square;
    }
}

package gridwalk.knight.internal.fast;

import java.util.Optional;

/**
 * Takes many one-visit walks of one leaper on the spiral, each from another start. One thread uses it.
 *
 * <p>All the walks cross the same squares near the centre, so the targets of those are ranked once, in a
 * {@link TargetTable}, and a jump is a search of one row for its first free entry. A walk marks its squares with its
 * own generation number, {@code turn}, so the marks of earlier walks count as free and nothing is ever cleared.
 *
 * <p>A walk is given up when its best move leaves the table. Until then it has visited nothing outside, so {@link
 * TargetTable#OUTSIDE}, which is never marked, is rightly seen as free.
 */
public final class TableWalker {
    /**
     * Where a walk ended.
     *
     * @param length how many squares it stood on
     * @param last the number of its last square
     * @param isTrapped whether no move was left; otherwise it reached its limit
     */
    public record End(int length, int last, boolean isTrapped) {}

    private static final int NONE = -1;

    private final TargetTable table;
    private final int limit;
    private final int[] marks;
    private int turn;

    public TableWalker(TargetTable table, int limit) {
        this.table = table;
        this.limit = limit;
        marks = new int[table.size() + 1];
    }

    /** Returns how the walk from this number turns out, or nothing if it does not stay within the table. */
    public Optional<End> walkFrom(long start) {
        if (start > table.size()) {
            return Optional.empty();
        }
        turn++;
        int square = (int) start;
        for (int length = 1; square != TargetTable.OUTSIDE; length++) {
            marks[square] = turn;
            int next = firstFree(square);
            if (next == NONE || length == limit) {
                return Optional.of(new End(length, square, next == NONE));
            }
            square = next;
        }
        return Optional.empty();
    }

    private int firstFree(int square) {
        for (int rank = 0; rank < TargetTable.WIDTH; rank++) {
            int target = table.target(square, rank);
            if (marks[target] != turn) {
                return target;
            }
        }
        return NONE;
    }
}

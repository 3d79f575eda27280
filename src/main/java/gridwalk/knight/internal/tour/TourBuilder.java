package gridwalk.knight.internal.tour;

import gridwalk.job.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Builds a tour of any rectangle, in time that is proportional to its area. The board is cut into small blocks, and a
 * search finds a tour of the one that holds the start. Each other block is then spliced in: a jump from a to b becomes
 * a detour from a, through the whole block, to b.
 *
 * <p>The first block is large enough to have a tour whenever the board has one.
 */
public final class TourBuilder {
    private static final int NONE = -1;

    /** The rows or the columns from {@code first} up to but not including {@code end}. */
    private record Span(int first, int end) {
        int distanceTo(int line) {
            return Math.max(0, Math.max(first - line, line - (end - 1)));
        }
    }

    private record Block(Span rows, Span columns) {}

    private final Rectangle board;
    private final int start;
    private final Random random = new Random(0);

    /** For each square of the tour so far, the one after it. */
    private final int[] next;

    private TourBuilder(Rectangle board, int start) {
        this.board = board;
        this.start = start;
        next = new int[board.area()];
    }

    /**
     * Returns the squares of a tour in order, or nothing if there is none. The caller must first rule out the tours
     * that a colouring argument forbids, since the search would take far too long to fail on them.
     */
    public static Optional<int[]> find(Rectangle board, int start, boolean isClosed) {
        return new TourBuilder(board, start).find(isClosed);
    }

    private Optional<int[]> find(boolean isClosed) {
        List<Block> blocks = blocksFromTheStart();
        Patch core = patch(squaresOf(blocks.get(0)));
        while (true) {
            Optional<int[]> path = isClosed ? core.loop() : core.path(start, Patch.ANYWHERE);
            if (path.isEmpty()) {
                return path;
            }
            Arrays.fill(next, NONE);
            link(path.get(), isClosed ? path.get()[0] : NONE);
            // Now and then a block cannot be spliced in anywhere, so the loop tries another tour of the first block.
            if (spliceAll(blocks.subList(1, blocks.size()))) {
                return Optional.of(IntStream.iterate(start, square -> next[square])
                        .limit(board.area())
                        .toArray());
            }
        }
    }

    private List<Block> blocksFromTheStart() {
        int row = board.row(start);
        int column = board.column(start);
        List<Span> across = cut(board.columns(), column);
        return cut(board.rows(), row).stream()
                .flatMap(rows -> across.stream().map(columns -> new Block(rows, columns)))
                .sorted(Comparator.comparingInt(block -> block.rows.distanceTo(row) + block.columns.distanceTo(column)))
                .toList();
    }

    /** Cuts a side into equal spans of an even length, and one other that holds the line of the start. */
    private List<Span> cut(int length, int line) {
        // A board that is 3 wide has a path on 3×4 but none on 3×6, and lacks some tours below 3×9.
        int step = board.shorterSide() == 3 ? 4 : 6;
        int leastCore = board.shorterSide() == 3 ? 9 : 5;
        int before = Math.max(0, Math.min(line, length - leastCore)) / step * step;
        int after = Math.max(0, length - Math.max(before + leastCore, line + 1)) / step * step;
        List<Span> spans = new ArrayList<>();
        for (int first = 0; first < length; first = spans.get(spans.size() - 1).end) {
            spans.add(new Span(first, first == before ? length - after : first + step));
        }
        return spans;
    }

    private IntStream squaresOf(Block block) {
        return IntStream.range(block.rows.first, block.rows.end)
                .flatMap(row ->
                        IntStream.range(board.square(row, block.columns.first), board.square(row, block.columns.end)));
    }

    private Patch patch(IntStream squares) {
        return new Patch(board, squares.toArray(), random);
    }

    private boolean spliceAll(List<Block> blocks) {
        try (Job job = Job.start("Building a tour", blocks.size())) {
            for (int done = 0; done < blocks.size(); done++) {
                job.reach(done);
                if (!patchesOf(blocks.get(done)).stream().allMatch(this::splice)) {
                    return false;
                }
            }
            return true;
        }
    }

    /** A tour of a board that is 4 wide covers one half of it and then the other, so a block joins each separately. */
    private List<Patch> patchesOf(Block block) {
        return board.shorterSide() == 4
                ? List.of(half(block, true), half(block, false))
                : List.of(patch(squaresOf(block)));
    }

    private Patch half(Block block, boolean which) {
        return patch(squaresOf(block)
                .filter(square -> (board.hasCornersColour(square) ^ board.isOnMiddleLine(square)) == which));
    }

    private boolean splice(Patch patch) {
        return patch.squares()
                .anyMatch(entry -> IntStream.of(board.targets(entry))
                        .anyMatch(from -> next[from] != NONE && makeDetour(from, entry, patch)));
    }

    private boolean makeDetour(int from, int entry, Patch patch) {
        for (int exit : board.targets(next[from])) {
            Optional<int[]> detour = patch.contains(exit) ? patch.path(entry, exit) : Optional.empty();
            if (detour.isPresent()) {
                link(detour.get(), next[from]);
                next[from] = entry;
                return true;
            }
        }
        return false;
    }

    private void link(int[] path, int after) {
        for (int index = 0; index < path.length; index++) {
            next[path[index]] = index + 1 < path.length ? path[index + 1] : after;
        }
    }
}

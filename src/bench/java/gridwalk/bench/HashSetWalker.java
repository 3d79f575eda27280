package gridwalk.bench;

import gridwalk.knight.Leaper;
import gridwalk.knight.Point;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongConsumer;

/** The baseline for walks: a formula for the spiral, and the numbers visited in a {@code HashSet<Long>}. */
final class HashSetWalker {
    private final Point[] moves;

    HashSetWalker(Leaper leaper) {
        moves = leaper.moves().toArray(Point[]::new);
    }

    /** Walks until it is trapped or has {@code limit} squares, and tells {@code path} the number of each. */
    void walk(Point start, int limit, LongConsumer path) {
        Set<Long> visited = new HashSet<>();
        int x = start.x();
        int y = start.y();
        long here = number(x, y);
        while (true) {
            visited.add(here);
            path.accept(here);
            Point best = null;
            long lowest = Long.MAX_VALUE;
            for (Point move : moves) {
                long target = number(x + move.x(), y + move.y());
                if (target < lowest && !visited.contains(target)) {
                    best = move;
                    lowest = target;
                }
            }
            if (best == null || visited.size() == limit) {
                return;
            }
            x += best.x();
            y += best.y();
            here = lowest;
        }
    }

    static long number(int x, int y) {
        long ring = Math.max(Math.abs(x), Math.abs(y));
        long inside = (2 * ring - 1) * (2 * ring - 1);
        if (y == ring) {
            return inside + 7 * ring + x;
        }
        if (x == -ring) {
            return inside + 5 * ring + y;
        }
        return y == -ring ? inside + 3 * ring - x : inside + ring - y;
    }
}

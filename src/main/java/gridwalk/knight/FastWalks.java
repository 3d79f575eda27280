package gridwalk.knight;

import gridwalk.knight.internal.fast.Leap;
import gridwalk.knight.internal.fast.SpiralWalker;
import gridwalk.knight.internal.fast.TableWalker;
import gridwalk.knight.internal.fast.TargetTable;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** Adapts a {@link Walker} to the tuned walkers of {@code internal.fast}, whose results equal {@link Piece}'s. */
final class FastWalks {
    private FastWalks() {}

    /** Returns whether the tuned walkers can follow these rules. */
    static boolean canFollow(Walker rules) {
        return rules.numbering() instanceof SpiralNumbering
                && rules.preference().isEmpty();
    }

    /** Returns whether a {@link TableWalker} can follow them too. */
    static boolean canTabulate(Walker rules) {
        return canFollow(rules)
                && rules.visits() == 1
                && !rules.retreats()
                && rules.moves().size() <= TargetTable.WIDTH;
    }

    /** Does what {@link Piece#walk} does. */
    static WalkSummary walk(Walker rules, IntConsumer path, LongConsumer progress) {
        List<Leap> leaps =
                rules.moves().stream().map(move -> new Leap(move.x(), move.y())).toList();
        Point start = rules.start();
        SpiralWalker walker = new SpiralWalker(leaps, start.x(), start.y(), rules.visits(), rules.limit());
        SpiralWalker.End end = rules.retreats() ? walker.walkWithRetreat(path, progress) : walker.walk(path, progress);
        return summary(end.length(), Numbering.SPIRAL.number(end.x(), end.y()), end.isTrapped());
    }

    /** Returns the targets of these moves from the spiral's numbers 1 to {@code size}. */
    static TargetTable table(List<Point> moves, int size) {
        return new TargetTable(size, number -> {
            Point from = Numbering.SPIRAL.locate(number);
            long[] targets = new long[moves.size()];
            for (int move = 0; move < targets.length; move++) {
                Point to = from.plus(moves.get(move));
                targets[move] = Numbering.SPIRAL.number(to.x(), to.y());
            }
            return targets;
        });
    }

    /** Returns how the walk from this number turns out, or nothing if it does not stay within the walker's table. */
    static Optional<WalkSummary> walkFrom(long start, TableWalker walker) {
        return walker.walkFrom(start).map(end -> summary(end.length(), end.last(), end.isTrapped()));
    }

    private static WalkSummary summary(int length, long last, boolean isTrapped) {
        return new WalkSummary(length, last, isTrapped ? Ending.TRAPPED : Ending.LIMIT);
    }
}

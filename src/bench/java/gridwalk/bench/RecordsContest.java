package gridwalk.bench;

import gridwalk.knight.Ending;
import gridwalk.knight.Leaper;
import gridwalk.knight.WalkSummary;
import gridwalk.knight.Walker;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Follows the five compound pieces of lesson 06 that have no published ending, to a trap or to the limit. An ending is
 * confirmed by a walker that shares no code with Gridwalk's.
 */
final class RecordsContest implements Contest {
    private static final Leaper DIAGONAL = new Leaper(1, 1);
    private static final Leaper LONG_DIAGONAL = new Leaper(2, 2);
    private static final Leaper STRAIGHT = new Leaper(0, 2);
    private static final Leaper KNIGHT = new Leaper(1, 2);

    /** OEIS A398194, A396103, A399315, A399167 and A399160. */
    private static final List<List<Leaper>> PIECES = List.of(
            List.of(DIAGONAL, STRAIGHT, KNIGHT),
            List.of(DIAGONAL, LONG_DIAGONAL, STRAIGHT, KNIGHT),
            List.of(LONG_DIAGONAL, STRAIGHT, KNIGHT),
            List.of(DIAGONAL, LONG_DIAGONAL, KNIGHT),
            List.of(DIAGONAL, LONG_DIAGONAL));

    @Override
    public String name() {
        return "records";
    }

    @Override
    public List<Result> run() {
        for (List<Leaper> piece : PIECES) {
            Walker rules =
                    Walker.knight().withLeapers(piece.toArray(Leaper[]::new)).withLimit(2_000_000_000);
            WalkSummary ours = rules.summary();
            System.out.println("  " + rules + ": " + ours);
            if (ours.ending() == Ending.TRAPPED) {
                Contest.requireSame(rules.toString(), ours, walkToTheTrap(piece));
                System.out.println("    The second walker agrees.");
            }
        }
        return List.of();
    }

    private static WalkSummary walkToTheTrap(List<Leaper> piece) {
        List<int[]> moves = movesOf(piece);
        BitSet visited = new BitSet();
        int x = 0;
        int y = 0;
        for (int length = 1, here = 1; ; length++) {
            visited.set(here);
            int lowest = Integer.MAX_VALUE;
            int[] best = null;
            for (int[] move : moves) {
                int target = Math.toIntExact(HashSetWalker.number(x + move[0], y + move[1]));
                if (target < lowest && !visited.get(target)) {
                    lowest = target;
                    best = move;
                }
            }
            if (best == null) {
                return new WalkSummary(length, here, Ending.TRAPPED);
            }
            x += best[0];
            y += best[1];
            here = lowest;
        }
    }

    private static List<int[]> movesOf(List<Leaper> piece) {
        List<int[]> moves = new ArrayList<>();
        for (int x = -2; x <= 2; x++) {
            for (int y = -2; y <= 2; y++) {
                int shorter = Math.min(Math.abs(x), Math.abs(y));
                int longer = Math.max(Math.abs(x), Math.abs(y));
                if (piece.stream().anyMatch(leaper -> leaper.m() == shorter && leaper.n() == longer)) {
                    moves.add(new int[] {x, y});
                }
            }
        }
        return moves;
    }
}

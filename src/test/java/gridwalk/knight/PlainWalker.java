package gridwalk.knight;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The rules of a walk, written plainly and apart from the engine, to test it against. */
final class PlainWalker {
    private final Map<Point, Integer> stays = new HashMap<>();
    private final Numbering.Formula board;
    private final int m;
    private final int n;
    private final int visits;

    PlainWalker(Numbering.Formula board, int m, int n, int visits) {
        this.board = board;
        this.m = m;
        this.n = n;
        this.visits = visits;
    }

    List<Jump> walk(Point start, Comparator<Candidate> preference, int limit) {
        List<Jump> jumps = new ArrayList<>();
        Optional<Point> next = Optional.of(start);
        while (next.isPresent()) {
            Point here = next.get();
            stays.merge(here, 1, Integer::sum);
            List<Point> free = targets(here, this::isFree);
            Optional<Point> best = free.stream()
                    .map(to -> new Candidate(
                            to.x(),
                            to.y(),
                            number(to),
                            targets(to, this::isFree).size()))
                    .min(preference.thenComparingLong(Candidate::number))
                    .map(candidate -> new Point(candidate.x(), candidate.y()));
            next = jumps.size() + 1 < limit ? best : Optional.empty();
            List<Point> used = targets(here, to -> number(to) > 0 && !isFree(to));
            jumps.add(new Jump(jumps.size(), here, free, used, targets(here, to -> number(to) < 1), best, next));
        }
        return jumps;
    }

    long number(Point square) {
        return board.numberAt(square.x(), square.y());
    }

    private boolean isFree(Point square) {
        return number(square) > 0 && stays.getOrDefault(square, 0) < visits;
    }

    private List<Point> targets(Point from, Predicate<Point> test) {
        List<Point> targets = new ArrayList<>();
        for (int dx = -m - n; dx <= m + n; dx++) {
            for (int dy = -m - n; dy <= m + n; dy++) {
                if ((Math.abs(dx) == m && Math.abs(dy) == n) || (Math.abs(dx) == n && Math.abs(dy) == m)) {
                    targets.add(new Point(from.x() + dx, from.y() + dy));
                }
            }
        }
        return targets.stream()
                .filter(test)
                .sorted(Comparator.comparingLong(this::number))
                .toList();
    }
}

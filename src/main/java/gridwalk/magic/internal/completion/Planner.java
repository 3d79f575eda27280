package gridwalk.magic.internal.completion;

import gridwalk.job.Job;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Chooses the free cells, and their order. A forced cell seldom finds its number unused, so each one cuts off most of
 * the search below it, and the sooner the better. The planner is a beam search: it extends the few best orders by one
 * cell at a time.
 */
final class Planner {
    /** The beam's width. A large square gets a narrower beam, as each order costs more and it is seldom counted. */
    private static final int KEPT = 10;

    private static final int KEPT_IF_LARGE = 3;

    /**
     * An order of some free cells.
     *
     * @param promise higher if more rules are nearly complete
     * @param branches roughly how many ways there are to fill the known cells
     * @param cost roughly how many numbers are tried in finding those
     */
    private record Order(
            List<Integer> free, Equations equations, long known, double promise, double branches, double cost) {}

    private static final Comparator<Order> BEST_FIRST = Comparator.<Order>comparingInt(
                    order -> -Long.bitCount(order.known))
            .thenComparingDouble(Order::cost)
            .thenComparingDouble(order -> -order.promise);

    private final Puzzle puzzle;

    private Planner(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    static List<Integer> freeCells(Puzzle puzzle, Equations equations) {
        Planner planner = new Planner(puzzle);
        long everyCell = puzzle.everyCell();
        List<Order> best = List.of(new Order(List.of(), equations, equations.knownCells(), 0, 1, 0));
        while (best.get(0).known != everyCell) {
            Job.stopIfInterrupted();
            Set<Long> seen = new HashSet<>();
            best = best.stream()
                    .flatMap(order -> planner.extensions(order, everyCell))
                    .sorted(BEST_FIRST)
                    .filter(order -> seen.add(order.known))
                    .limit(puzzle.order() <= 5 ? KEPT : KEPT_IF_LARGE)
                    .toList();
        }
        return best.get(0).free;
    }

    private Stream<Order> extensions(Order order, long everyCell) {
        List<Order> extensions = new ArrayList<>();
        // Cells that force each other are one choice, so only the first of them is tried.
        for (long untried = everyCell & ~order.known; untried != 0; ) {
            Order extended = extend(order, Long.numberOfTrailingZeros(untried));
            extensions.add(extended);
            untried &= ~extended.known;
        }
        return extensions.stream();
    }

    private Order extend(Order order, int cell) {
        Equations equations = order.equations.choosing(cell);
        long known = equations.knownCells();
        int numbers = puzzle.numbers().size();
        double tries = order.branches * (numbers - Long.bitCount(order.known));
        double branches = tries;
        for (int filled = Long.bitCount(order.known) + 1; filled < Long.bitCount(known); filled++) {
            branches *= (numbers - filled) / (1.5 * numbers); // A forced number is often out of range, too.
        }
        double promise = 0;
        for (Rule rule : puzzle.rules()) {
            int open = Long.bitCount(rule.cells() & ~known);
            promise += open == 0 ? 0 : Math.scalb(1.0, -2 * open);
        }
        List<Integer> free = new ArrayList<>(order.free);
        free.add(cell);
        return new Order(free, equations, known, promise, branches, order.cost + tries);
    }
}

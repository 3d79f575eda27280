package gridwalk.magic.internal.completion;

import gridwalk.job.Job;
import gridwalk.job.internal.Parallel;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Runs searches to find one square, to count them, or to list them. A square is its numbers, row by row.
 *
 * @param plan the puzzle's plan
 */
public record Solver(Plan plan) {
    /** The search for one square gives up after so many tries. */
    public static final long MAX_TRIES = 300_000_000;

    private static final long TRIES_PER_TURN = 20_000;
    private static final int GUESSES = 300;

    /**
     * Returns a square, or nothing if there is none. An orderly search alone can prove that, but on a large square it
     * stays for ever under its first bad choice. So it takes turns with short searches in a random order.
     *
     * @param narrower the plans of stricter puzzles, in which a square may be easier to find
     * @param gaveUp makes what is thrown if there is no answer after {@link #MAX_TRIES}
     */
    public Optional<int[]> first(Supplier<List<Plan>> narrower, Supplier<RuntimeException> gaveUp) {
        Search orderly = new Search(plan);
        if (orderly.advance(TRIES_PER_TURN)) {
            return Optional.of(orderly.square());
        }
        List<Search> scouts = Stream.concat(Stream.of(plan), narrower.get().stream()).map(Search::new).toList();
        Random random = new Random(0);
        try (Job job = Job.start("Searching for a square", MAX_TRIES)) {
            for (long turn = 0; !orderly.isOver(); turn++) {
                if (2 * turn * TRIES_PER_TURN >= MAX_TRIES) {
                    throw gaveUp.get();
                }
                job.reach(2 * turn * TRIES_PER_TURN);
                Search scout = scouts.get((int) (turn % scouts.size()));
                scout.restart(random);
                for (Search search : List.of(orderly, scout)) {
                    if (search.advance(TRIES_PER_TURN)) {
                        return Optional.of(search.square());
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the squares, each found when it is asked for. */
    public Stream<int[]> squares() {
        Search search = new Search(plan);
        // An iteration is ordered, so even a parallel stream asks the search from one thread at a time.
        return Stream.iterate(Optional.<int[]>empty(), before -> search.nextSquare())
                .skip(1)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    /** Returns roughly how many tries {@link #count} takes. */
    public double triesToCount() {
        Search search = new Search(plan);
        Random random = new Random(0);
        return DoubleStream.generate(() -> search.guessTries(random)).limit(GUESSES).sum() / GUESSES;
    }

    /** Counts the squares, on every core. */
    public long count() {
        if (plan.freeCells().isEmpty()) {
            return squares().count();
        }
        List<Integer> numbers = plan.puzzle().numbers();
        return Parallel.<Long>map("Counting squares", numbers.size(), () -> {
                    Search search = new Search(plan);
                    return index -> search.countWith(numbers.get(index));
                })
                .stream()
                .mapToLong(count -> count)
                .sum();
    }
}

package gridwalk.magic.internal.completion;

import gridwalk.job.Job;
import gridwalk.job.internal.Parallel;
import java.util.ArrayList;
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
    private static final long TRIES_PER_TURN = 20_000;
    private static final int GUESSES = 300;

    /**
     * Returns a square, or nothing if there is none. Only the exhaustive search can prove that there is none, but on a
     * large square it never gets out of the subtree of a bad early choice. So it alternates with short randomised
     * searches that restart.
     *
     * @param narrower gives the plan of a stricter puzzle, in which a square may be easier to find
     * @param gaveUp makes what is thrown if there is no answer after {@code maxTries}
     */
    public Optional<int[]> first(long maxTries, Supplier<Optional<Plan>> narrower, Supplier<RuntimeException> gaveUp) {
        Search orderly = new Search(plan);
        if (orderly.advance(TRIES_PER_TURN)) {
            return Optional.of(orderly.square());
        }
        Search scout = new Search(plan);
        List<Search> searches = new ArrayList<>(List.of(orderly, scout));
        narrower.get().map(Search::new).ifPresent(searches::add);
        Random random = new Random(0);
        try (Job job = Job.start("Searching for a square", maxTries)) {
            for (long tries = 0; !orderly.isOver(); tries += searches.size() * TRIES_PER_TURN) {
                if (tries >= maxTries) {
                    throw gaveUp.get();
                }
                job.reach(tries);
                scout.restart(random);
                for (Search search : searches) {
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
        return Stream.iterate(Optional.of(new int[0]), Optional::isPresent, before -> search.nextSquare())
                .skip(1)
                .map(Optional::orElseThrow);
    }

    /** Returns roughly how many tries {@link #count} takes. */
    public double triesToCount() {
        Search search = new Search(plan);
        Random random = new Random(0);
        return DoubleStream.generate(() -> search.guessTries(random))
                        .limit(GUESSES)
                        .sum()
                / GUESSES;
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
